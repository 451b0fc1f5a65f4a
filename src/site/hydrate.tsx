import { startTransition, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { pairsIn } from '../catalog/links.ts';
import { LAST_STEP, type AnyValues } from '../catalog/setting.ts';
import type { Pairs } from '../catalog/values.ts';
import { VIEWS, WIDGETS, type Entry } from '../chapters/registry.ts';
import { quote } from '../sim/input-error.ts';
import { followInAddressBar, readAddress } from '../store/address.ts';
import { createPage, type Page } from '../store/page.ts';
import { FigureFrame } from '../ui/figure/FigureFrame.tsx';
import { arriveAt, unfoldTarget } from './arrival.ts';
import { enableCopying } from './prose/copying.ts';
import { WidgetRoot } from './WidgetRoot.tsx';

interface Island<Module> {
  readonly element: HTMLElement;
  readonly module: Module;
  readonly props: AnyValues;
}

/** Loads each island's code. One that fails stays as it was prerendered, and its error joins `failures`. */
async function loadIslands<Module>(
  elements: readonly HTMLElement[],
  kind: 'view' | 'widget',
  registry: ReadonlyMap<string, Entry<Module>>,
  failures: unknown[],
): Promise<Island<Module>[]> {
  const loading = elements.map(async (element) => {
    const module = await registry
      .get(element.dataset[kind] ?? '')
      ?.load()
      .catch((error: unknown) => void failures.push(error));
    return module ? [{ element, module, props: JSON.parse(element.dataset.props ?? '{}') as AnyValues }] : [];
  });
  return (await Promise.all(loading)).flat();
}

function hydrate(element: HTMLElement, content: ReactElement): void {
  const identifierPrefix = element.dataset.prefix ?? '';
  startTransition(() => void hydrateRoot(element, content, { identifierPrefix }));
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

/** Starts the page on its address, once its first figures are placed. */
function follow(page: Page, pairs: Pairs, allLoaded: boolean): void {
  const unknown = readAddress(page, pairs);
  if (unknown !== undefined && allLoaded) reportUnknownFigure(unknown, page);
  arriveAt(page);
  // The address may hold the settings of a figure that failed to load, which a reload should find there.
  if (allLoaded || pairs.length === 0) followInAddressBar(page);
  printInTellingState(page);
}

async function wake(
  elements: readonly HTMLElement[],
  page: Page,
  onPlaced?: (allLoaded: boolean) => void,
): Promise<void> {
  const failures: unknown[] = [];
  const [figures, widgets] = await Promise.all([
    loadIslands(elements, 'view', VIEWS, failures),
    loadIslands(elements, 'widget', WIDGETS, failures),
  ]);
  for (const { module, props } of figures) page.placeAndStart({ figure: module.figure, ...props });
  onPlaced?.(failures.length === 0);
  for (const { element, module, props } of figures)
    hydrate(element, <FigureFrame module={module} page={page} number={props.number as number} />);
  for (const { element, module: Widget, props } of widgets)
    hydrate(element, <WidgetRoot Widget={Widget} props={props} element={element} />);
  if (failures.length > 0) throw failures[0];
}

/** A part in a closed fold loads when that opens, unless the address holds settings, which may be for any figure. */
export function hydratePage(onFailure: (error: unknown) => void): void {
  closeMenuOnEscape();
  enableCopying();
  unfoldTarget();
  window.addEventListener('hashchange', unfoldTarget);
  const [page, pairs] = [createPage([]), pairsIn(location)];
  const asleep = new Set(document.querySelectorAll<HTMLElement>('[data-view], [data-widget]'));
  const take = (all: boolean): HTMLElement[] =>
    [...asleep].filter(
      (element) => (all || !element.closest('details:not([open])')) && asleep.delete(element),
    );

  const started = wake(take(pairs.length > 0), page, (allLoaded) => {
    if (document.querySelector('[data-view]')) follow(page, pairs, allLoaded);
  }).catch(onFailure);
  document.addEventListener(
    'toggle',
    () => void started.then(() => wake(take(false), page)).catch(onFailure),
    true,
  );
}
