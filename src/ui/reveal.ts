import { useEffect, useRef, type RefObject } from 'react';

export function prefersStillness(): boolean {
  return window.matchMedia('(prefers-reduced-motion: reduce)').matches;
}

const MARGIN = 12;
/** Long enough for another figure to close its drawer, and for what opened to load and be drawn. */
const SETTLING_MS = 1000;
const READER_MOVES = ['wheel', 'pointerdown', 'keydown'];

let following: { element: Element; stop: AbortController } | undefined;

/**
 * Scrolls this window just enough to show an element, or its top if it is too tall. `scrollIntoView` would scroll a
 * host page too. While the page settles it aims again, unless the reader takes over.
 */
export function reveal(element: Element | null | undefined): void {
  // A panel that is coming into view brings its parts along.
  if (!element || (following?.element.contains(element.parentElement) && !following.stop.signal.aborted))
    return;
  following?.stop.abort();
  const { stop } = (following = { element, stop: new AbortController() });
  const still = prefersStillness() || element.closest('.figure:not([data-touched])');
  let until = performance.now() + SETTLING_MS;
  let aimedAt = '';

  const follow = (): void => {
    if (stop.signal.aborted || !element.isConnected || performance.now() > until) return stop.abort();
    const { top, bottom, height } = element.getBoundingClientRect();
    const place = `${Math.round(top + window.scrollY)} ${Math.round(height)}`;
    if (place !== aimedAt) {
      const under = parseFloat(getComputedStyle(element).scrollMarginBottom) || MARGIN;
      const below = Math.max(0, bottom + under - window.innerHeight);
      window.scrollBy({ top: Math.min(below, top - MARGIN), behavior: still ? 'instant' : 'smooth' });
    }
    aimedAt = place;
    if (element.querySelector('[aria-busy="true"]')) until = performance.now() + SETTLING_MS;
    requestAnimationFrame(follow);
  };
  for (const type of READER_MOVES)
    window.addEventListener(type, () => stop.abort(), { capture: true, passive: true, signal: stop.signal });
  // By the next frame, every figure has answered the press.
  requestAnimationFrame(follow);
}

/** Moves the focus, and brings it into view without scrolling a host page. */
export function focusOn(element: HTMLElement | SVGElement | null | undefined): void {
  element?.focus({ preventScroll: true });
  reveal(element);
}

/** A ref whose element is brought into view each time that there is a new `cause`. */
export function useReveal<Shown extends Element>(cause: unknown): RefObject<Shown | null> {
  const ref = useRef<Shown>(null);
  useEffect(() => {
    if (cause) reveal(ref.current);
  }, [cause]);
  return ref;
}

/** Brings a figure's answer to a press into view: its live region, which on a phone may be far from the button. */
export function revealAnswer({ currentTarget }: { currentTarget: Element }): void {
  reveal(currentTarget.closest('.figure')?.querySelector('[role="status"]'));
}
