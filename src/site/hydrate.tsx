import { useEffect, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { pairsIn } from '../catalog/links.ts';
import { LAST_STEP, type AnyValues } from '../catalog/setting.ts';
import type { Widget } from '../chapters/registry.ts';
import { quote } from '../sim/input-error.ts';
import { followInAddressBar, onFragmentChange, readAddress } from '../store/address.ts';
import { createPage, type Page } from '../store/page.ts';
import type { FigureModule } from '../ui/figure/context.ts';
import { FigureFrame } from '../ui/figure/FigureFrame.tsx';
import { arriveAt, unfoldTarget } from './arrival.ts';
import { ISLANDS } from './early-input.ts';
import { enableCopying } from './prose/copying.ts';
import { wakeWhenWanted } from './waking.ts';
import { WidgetRoot } from './WidgetRoot.tsx';

/** What `main.ts` set going before this code came. */
interface Early {
  readonly untranslate: (island: Element) => void;
  readonly replayInput: (island: Element) => Promise<void>;
  readonly showFailure: (error: unknown) => void;
}

/** Loads an island's code. The function that it gives puts a figure on the page, and returns what to draw. */
async function load(element: HTMLElement): Promise<(page: Page) => ReactElement> {
  const { widget, module: address = '', props: json = '{}' } = element.dataset;
  const props = JSON.parse(json) as AnyValues;
  // The page names each part's script, so that no chapter needs the list of them all.
  const { default: code } = await import(/* @vite-ignore */ new URL(address, document.baseURI).href);
  if (widget) return () => <WidgetRoot Widget={code as Widget} props={props} element={element} />;
  const module = code as FigureModule;
  return (page) => {
    page.placeAndStart({ figure: module.figure, ...props });
    return <FigureFrame module={module} page={page} number={props.number as number} />;
  };
}

function Hydrated({ onDone, children }: { onDone: () => unknown; children: ReactNode }): ReactNode {
  useEffect(() => void onDone(), [onDone]);
  return children;
}

function hydrate(element: HTMLElement, content: ReactElement, { untranslate, replayInput }: Early): void {
  const root = <Hydrated onDone={() => replayInput(element)}>{content}</Hydrated>;
  const identifierPrefix = element.dataset.prefix ?? '';
  // React hydrates only the text that it wrote, and must be done before a translator comes back to it.
  untranslate(element);
  flushSync(() => hydrateRoot(element, root, { identifierPrefix }));
}

function reportUnknownFigure(id: string, { placements }: Page): void {
  const note = document.createElement('p');
  note.className = 'note';
  note.role = 'note';
  note.textContent = `This page has no figure ${quote(id)}. Its figures are: ${placements.map(({ figure }) => figure.id).join(', ')}.`;
  document.querySelector('main > header')?.after(note);
}

/** On paper nobody can step, so a figure that the reader has left alone prints in a telling state. */
function printInTellingState(page: Page): void {
  window.addEventListener('beforeprint', () => {
    const before = page.store.getState();
    flushSync(() => {
      for (const { figure } of page.placements.filter(({ figure }) => !before.touched.includes(figure.id))) {
        const unstepped = page.stateOf(figure.id).values.step === figure.settings.step?.default;
        page.set(figure.id, { ...(unstepped && { step: LAST_STEP }), ...figure.printed });
      }
    });
    window.addEventListener('afterprint', () => page.restore(before), { once: true });
  });
}

function closeMenuOnEscape(): void {
  const menu = document.querySelector<HTMLDetailsElement>('.site-header details');
  menu?.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    menu.open = false;
    menu.querySelector('summary')?.focus();
  });
}

export function hydratePage(early: Early): void {
  closeMenuOnEscape();
  enableCopying();
  unfoldTarget();
  window.addEventListener('hashchange', unfoldTarget);
  window.addEventListener('hashchange', onFragmentChange);
  const [page, pairs] = [createPage([]), pairsIn(location)];
  const islands = [...document.querySelectorAll<HTMLElement>(ISLANDS)];

  /** Starts the page on its address. */
  function follow(allLoaded: boolean): void {
    if (!document.querySelector('[data-view]')) return;
    const unknown = readAddress(page, pairs);
    if (unknown !== undefined && allLoaded) reportUnknownFigure(unknown, page);
    arriveAt(page);
    // The address may hold the settings of a figure that failed to load, which a reload should find there.
    if (allLoaded) followInAddressBar(page);
    printInTellingState(page);
  }

  /** One that fails to load stays as it was prerendered. */
  async function wake(elements: readonly HTMLElement[], onPlaced?: typeof follow): Promise<void> {
    const loaded = await Promise.all(elements.map((element) => load(element).catch(early.showFailure)));
    const contents = loaded.map((place) => place?.(page));
    onPlaced?.(contents.every(Boolean));
    for (const [at, element] of elements.entries()) {
      const content = contents[at];
      // Each has a task of its own, so that input waits for one at most.
      if (content) window.setTimeout(() => hydrate(element, content, early));
      else void early.replayInput(element);
    }
  }

  // Settings may be for any figure, and may be shared among several.
  if (pairs.length > 0) return void wake(islands, follow).catch(early.showFailure);
  follow(true);
  wakeWhenWanted(islands, (element) => void wake([element]).catch(early.showFailure));
}
