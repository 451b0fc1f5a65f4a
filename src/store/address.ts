import { addressOf, figurePairs } from '../catalog/links.ts';
import { writeValues, type Pairs } from '../catalog/values.ts';
import type { Page } from './page.ts';

// An address names one figure and gives its settings: `?figure=races&case=2`.
// Other figures that the reader has set follow with a prefix: `&totals.never=true`.

/** Sets the page from its address. Returns the figure's id where the page has no such figure. */
export function readAddress(page: Page, pairs: Pairs): string | undefined {
  const figures = page.placements.map(({ figure }) => figure);
  const named = pairs.find(([key]) => key === 'figure')?.[1];
  const plain = pairs.filter(
    ([key]) => key !== 'figure' && !figures.some(({ id }) => key.startsWith(`${id}.`)),
  );
  for (const { id } of figures) {
    const own = pairs.filter(([key]) => key.startsWith(`${id}.`));
    if (own.length > 0)
      page.load(
        id,
        own.map(([key, text]) => [key.slice(id.length + 1), text]),
      );
  }
  if (named !== undefined) {
    if (!figures.some(({ id }) => id === named)) return named;
    page.load(named, plain);
    return undefined;
  }
  // With no figure named, other keys are someone else's: mail and course systems add their own.
  const owner = figures.find(({ settings }) => plain.some(([key]) => Object.hasOwn(settings, key)));
  if (owner)
    page.load(
      owner.id,
      plain.filter(([key]) => Object.hasOwn(owner.settings, key)),
    );
  return undefined;
}

export function writeAddress({ store, placements }: Page): Pairs {
  const { figures, touched } = store.getState();
  const placed = touched.flatMap((id) => placements.filter(({ figure }) => figure.id === id));
  const lead = placed[0]?.figure;
  // Each figure would repeat what they share. The lead is read last, so what it holds need stand only there.
  return placed.flatMap(({ figure }): Pairs => {
    const values = figures[figure.id]?.values ?? {};
    if (figure === lead) return figurePairs(figure, values);
    return writeValues(figure.settings, values)
      .filter(([key]) => !(figure.settings[key]?.shared && lead?.settings[key] === figure.settings[key]))
      .map(([key, text]) => [`${figure.id}.${key}`, text]);
  });
}

/** Browsers limit how often an address may be replaced, and a dragged slider would pass that. */
export const QUIET_MS = 250;

/** Unlike a new address, this adds nothing to the history, which in a frame would be the host's. */
export function replaceAddress(address: string): void {
  try {
    history.replaceState(history.state, '', address);
  } catch {
    // A sandbox may forbid it. Copy link still works.
  }
}

let pending: { timer: number; write: () => void } | undefined;

/** Writes the address now, where a reload must not find what it last held. */
export function settleAddress(): void {
  window.clearTimeout(pending?.timer);
  pending?.write();
  pending = undefined;
}

/** Keeps the address bar on the page's state. */
export function followInAddressBar(page: Page, kept: Pairs = []): void {
  function write(): void {
    const pairs = [...writeAddress(page), ...kept];
    replaceAddress(pairs.length > 0 ? addressOf(location.pathname, pairs) : location.pathname);
  }
  page.store.subscribe((now, before) => {
    // A figure that loads late changes no setting. Nor does a job's progress, which would put the address off until its end.
    if (
      Object.keys(before.figures).every((id) => now.figures[id]?.values === before.figures[id]?.values) &&
      now.touched === before.touched
    )
      return;
    window.clearTimeout(pending?.timer);
    pending = { timer: window.setTimeout(settleAddress, QUIET_MS), write };
  });
}

/**
 * Long settings travel in the fragment. A new one loads nothing by itself, and a link within the page, such as a
 * footnote's, would take its place.
 */
export function onFragmentChange({ oldURL }: HashChangeEvent): void {
  if (location.hash.startsWith('#?')) location.reload();
  else if (new URL(oldURL).hash.startsWith('#?')) replaceAddress(oldURL);
}
