import { noteOriginals, restoreOriginals } from './originals.ts';
import { REACT_WRITES } from './writes.ts';

/**
 * Lets a browser translate whatever React renders. Just before React changes an element, its original children are
 * put back. The translator then finds new text there, and translates that. The function returned puts back all of
 * an element that React is about to hydrate.
 */
export function allowTranslation(): (root: Element) => void {
  const observer = new MutationObserver(noteOriginals);
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });

  function write<Result>(node: Node, change: () => Result): Result {
    const unseen = observer.takeRecords();
    if (unseen.length > 0) noteOriginals(unseen);
    restoreOriginals(node);
    const result = change();
    // These are React's, and ours. All others are taken for a translator's.
    observer.takeRecords();
    return result;
  }

  const { prefix, methods, properties } = REACT_WRITES;
  for (const name of methods) {
    Object.defineProperty(Node.prototype, prefix + name, {
      value(this: Node, child: Node, before: Node | null) {
        return write(this, () => this[name](child, before));
      },
    });
  }
  for (const name of properties) {
    Object.defineProperty(Node.prototype, prefix + name, {
      set(this: Node, text: string) {
        write(this, () => (this[name] = text));
      },
    });
  }

  function untranslate(element: Element): void {
    write(element, () => undefined);
    for (const child of element.children) untranslate(child);
  }
  return untranslate;
}
