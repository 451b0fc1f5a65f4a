import { itemAt } from '../../sim/lists.ts';
import { isNameHeading } from './headings.ts';

/** A row of a table that is not blank, with its number as a spreadsheet shows it. */
export interface Line {
  readonly row: number;
  readonly cells: readonly string[];
}

/** A header and the rows under it, whatever kind of file they came from. */
export interface Table {
  readonly header: Line;
  readonly lines: readonly Line[];
}

export const cellAt = ({ cells }: Line, column: number): string => cells[column] ?? '';

export const looksNumeric = (cell: string): boolean => /^[+\-−]?[\d.,]*\d[\d.,]*$/.test(cell.slice(0, 40));

export function filled({ cells }: Line): number {
  return cells.filter(Boolean).length;
}

/** A blank corner counts, since a header may leave one over the cases' names. */
const widthOf = (line: Line): number => filled(line) + (line.cells[0] === '' ? 1 : 0);
const isNamed = ({ cells }: Line): boolean => cells.some(isNameHeading);
const numbersIn = (line: Line | undefined): number =>
  !line || isNamed(line) ? 0 : line.cells.filter(looksNumeric).length;

/** Counts, with at most one word to name them. */
const isCase = (line: Line): boolean => numbersIn(line) > 0 && numbersIn(line) >= filled(line) - 1;

/**
 * The index of the header, or -1. It has a cell “name”, or has no number and stands over a row that has one.
 * A row above it that is no title is the header instead, so that the words under that row are refused as counts.
 */
export function findHeader(lines: readonly Line[]): number {
  // A lone cell can head only a table of one bin.
  const bottom = lines.at(-1)?.cells.filter(Boolean).length ?? 0;
  const mayHead = (line: Line): boolean => filled(line) > 1 || widthOf(line) >= bottom;
  const found = lines.findIndex(
    (line, at) => mayHead(line) && (isNamed(line) || (numbersIn(line) === 0 && numbersIn(lines[at + 1]) > 0)),
  );
  const last = found < 0 ? lines.findIndex(mayHead) : found;
  const header = lines[last];
  if (!header) return -1;
  const isTitle = (line: Line, at: number): boolean =>
    at < last &&
    numbersIn(line) <= 1 &&
    (widthOf(line) < widthOf(header) || header.row - line.row > last - at);
  const first = lines.findIndex((line, at) => !isTitle(line, at));
  return isCase(itemAt(lines, first)) ? first - 1 : first;
}
