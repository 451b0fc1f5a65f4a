/** The reader has begun. A pointer that leaves the page may be on its way to Print. */
const SIGNS = ['pointerdown', 'click', 'keydown', 'focusin', 'dragenter', 'pointerleave'];

/**
 * Calls `wake` once for each of a page's interactive parts: for the first at once, for any other as it nears the screen,
 * and for the rest once the reader has begun. A part in a closed fold waits until that opens.
 */
export function wakeWhenWanted(islands: readonly HTMLElement[], wake: (island: HTMLElement) => void): void {
  const asleep = new Set(islands);

  function wakeAll(wanted: Iterable<HTMLElement>): void {
    for (const island of wanted)
      if (!island.closest('details:not([open])') && asleep.delete(island)) wake(island);
  }

  const near = new IntersectionObserver(
    (entries) =>
      wakeAll(entries.filter((entry) => entry.isIntersecting).map(({ target }) => target as HTMLElement)),
    { rootMargin: '10% 0%' },
  );
  for (const island of islands) near.observe(island);
  wakeAll(window.scrollY > 0 ? islands : islands.slice(0, 1));

  const begin = (): void => wakeAll(asleep);
  for (const type of ['scroll', 'beforeprint']) window.addEventListener(type, begin);
  for (const type of SIGNS) document.documentElement.addEventListener(type, begin);
  for (const fold of document.querySelectorAll('.fold')) fold.addEventListener('toggle', begin);
}
