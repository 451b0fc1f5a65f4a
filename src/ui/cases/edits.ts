import { FIRST_LOOK, readBins, readCount, readName, namedCase } from '../../formats/cases/rules.ts';
import { binLetter, type CaseSet } from '../../sim/inventory/cases.ts';
import type { Stock } from '../../sim/inventory/world.ts';
import { itemAt } from '../../sim/lists.ts';

/** A case by its index, or the first observation. */
export type RowKey = number | 'first';

export function rowName(row: RowKey): string {
  return row === 'first' ? FIRST_LOOK : `Case ${row}`;
}

function everyStock(set: CaseSet, change: (stock: Stock, row: RowKey) => Stock): CaseSet {
  const cases = set.cases.map((each, row) => {
    const stock = change(each.stock, row);
    return stock === each.stock ? each : { ...each, stock };
  });
  return { ...set, first: change(set.first, 'first'), cases };
}

export function withCount(set: CaseSet, row: RowKey, bin: number, text: string): CaseSet {
  const count = readCount(
    text,
    `${(row !== 'first' && set.cases[row]?.name) || rowName(row)}, bin ${set.bins[bin]}`,
    // Nobody types one as `1,000`.
    { thousands: true },
  );
  return everyStock(set, (stock, at) => (at === row ? stock.with(bin, count) : stock));
}

export function withBinName(set: CaseSet, bin: number, text: string): CaseSet {
  return { ...set, bins: readBins(set.bins.with(bin, text), () => `Bin ${bin + 1}`) };
}

export function withCaseName(set: CaseSet, row: number, text: string): CaseSet {
  return {
    ...set,
    cases: set.cases.with(row, namedCase(readName(text, rowName(row)), itemAt(set.cases, row).stock)),
  };
}

export function withNewBin(set: CaseSet): CaseSet {
  let letter = set.bins.length;
  while (set.bins.some((name) => name.toUpperCase() === binLetter(letter))) letter += 1;
  return everyStock({ ...set, bins: [...set.bins, binLetter(letter)] }, (stock) => [...stock, 1]);
}

export function withoutBin(set: CaseSet, bin: number): CaseSet {
  return everyStock({ ...set, bins: set.bins.toSpliced(bin, 1) }, (stock) => stock.toSpliced(bin, 1));
}

export function withNewCase(set: CaseSet): CaseSet {
  return { ...set, cases: [...set.cases, { stock: set.first }] };
}

export function withoutCase(set: CaseSet, row: number): CaseSet {
  return { ...set, cases: set.cases.toSpliced(row, 1) };
}

/** A table, and the settings that point into it. */
export type Opened = {
  readonly cases: CaseSet;
  readonly case?: number;
  readonly final?: number | null;
  readonly pick?: number | null;
  readonly open?: string;
};

/** Where an item stands after an edit, or -1 if it is gone. Typing over one keeps its place. */
function placeOf<Item>(before: readonly Item[], after: readonly Item[], at: number): number {
  return before.length === after.length ? at : after.indexOf(before[at] as Item);
}

/** Turns to `cases`, where an open episode keeps its own cases and bin. It closes if they are gone, or the table is another. */
export function keepingOpen(now: Opened, cases: CaseSet, inPlace: boolean): Opened {
  if (!inPlace) return { cases, open: '', pick: null };
  const moved = (at: number): number => placeOf(now.cases.cases, cases.cases, at);
  const [first, final] = [moved(now.case ?? 0), typeof now.final === 'number' ? moved(now.final) : null];
  const pick = typeof now.pick === 'number' ? placeOf(now.cases.bins, cases.bins, now.pick) : -1;
  const kept = first < 0 || final === -1 ? { open: '', final: null } : { case: first, final };
  return { cases, ...kept, pick: pick < 0 ? null : pick };
}
