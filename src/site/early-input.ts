export const ISLANDS = '[data-view], [data-widget]';

/** The browser answers a press on these by itself. What that changes arrives as another event. */
const NATIVE = 'a[href], input, label, select, summary, textarea';

type Field = HTMLInputElement;

/** React reports a change only from the last value that it saw being set, and it sees no use of the prototype's setter. */
function enterAgain(field: Field, { value, checked, selectionStart }: Partial<Field>): void {
  if (field.type === 'checkbox' || field.type === 'radio') {
    field.checked = !checked;
    return field.click();
  }
  if (field.type !== 'file') {
    field.value = field.type === 'range' ? (value === field.min ? field.max : field.min) : `${value}_`;
    Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
    if (typeof selectionStart === 'number') field.setSelectionRange(selectionStart, selectionStart);
  }
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

function replayOf(event: Event): () => void {
  const target = event.target as Field;
  if (event.type !== 'input') {
    const Kind = event.constructor as typeof Event;
    return () => target.dispatchEvent(new Kind(event.type, event));
  }
  const { value, checked, selectionStart } = target;
  return () => enterAgain(target, { value, checked, selectionStart });
}

function inView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < window.innerHeight;
}

/**
 * Holds what the reader does to a prerendered part until its code has come. The function returned plays that to a part
 * which now responds, and holds no more for it.
 */
export function holdEarlyInput(): (island: Element) => Promise<void> {
  const held = new Map(
    [...document.querySelectorAll(ISLANDS)].map((island) => [island, [] as (() => void)[]]),
  );

  let replaying = false;

  function hold(event: Event, island: Element | null | undefined): void {
    const waiting = island && held.get(island);
    if (!waiting || replaying) return;
    event.stopPropagation();
    const native = (event.target as Element).closest(NATIVE);
    if (event.type === 'change' || (native && event.type === 'click')) return;
    waiting.push(replayOf(event));
    island.ariaBusy = 'true';
  }

  for (const type of ['click', 'keydown', 'input', 'change', 'toggle'])
    window.addEventListener(type, (event) => hold(event, (event.target as Element).closest?.(ISLANDS)), true);
  // With nothing focused, left and right are for the first figure in view.
  window.addEventListener('keydown', (event) => {
    if (event.target === document.body && /^Arrow(Left|Right)$/.test(event.key) && !event.defaultPrevented)
      hold(event, [...held.keys()].find(inView));
  });

  return async (island) => {
    // Each waits for React to draw the one before, and the list may grow meanwhile.
    for (const replay of held.get(island) ?? []) {
      await Promise.resolve();
      replaying = true;
      replay();
      replaying = false;
    }
    held.delete(island);
    island.ariaBusy = null;
  };
}
