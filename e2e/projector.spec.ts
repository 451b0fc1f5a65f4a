import type { Page } from '@playwright/test';
import { FIGURES_BY_CHAPTER } from './support/site.ts';
import { expect, figureOn, ready, test, visit } from './support/test.ts';

const SCREENS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

/** A game has a run to step through only once it has been played. */
const OPENED: Record<string, string> = { 'live-edit': '&replay=check' };

/** Runs in the page: plays the trace from its start, and says what the room could not see, at the first such step. */
async function faultsInPlaying(inspector: HTMLElement) {
  const press = (key: string) => {
    inspector.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
    return new Promise((resolve) => setTimeout(resolve));
  };
  const inView = (element: Element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    const box = element.closest('.scroller')?.getBoundingClientRect();
    const inBox = !box || (top > box.top - 2 && top + Math.min(height, box.height * 0.8) < box.bottom + 2);
    return (
      height > 0 &&
      inBox &&
      top + scrollY >= 0 &&
      Math.min(bottom, box?.bottom ?? bottom) + scrollY <= innerHeight + 1
    );
  };
  // The smallest text is 1/45 of the screen's height: 16 px at 720.
  const tooSmall = (element: Element) =>
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim()) &&
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('title, .visually-hidden') &&
    parseFloat(getComputedStyle(element).fontSize) * element.currentCSSZoom < innerHeight / 45;

  await press('Home');
  for (let step = 1; ; step += 1) {
    const parts = '.inspector-picture, [role="status"], .transport-buttons, .step[aria-current]';
    const faults = [
      ...[...inspector.querySelectorAll(parts)]
        .filter((part) => !inView(part))
        .map(({ className, role }) => `${className || role} is out of view`),
      ...[...inspector.querySelectorAll('*')]
        .filter(tooSmall)
        .slice(0, 3)
        .map(({ textContent }) => `“${textContent.slice(0, 30)}” is small`),
    ];
    if (faults.length > 0)
      return faults.map((fault) => `step ${step}: ${fault}, in ${document.body.offsetHeight} px`);
    const before = inspector.innerHTML;
    await press('ArrowRight');
    if (inspector.innerHTML !== before) continue;
    // A game has no count of steps, and starts with none played.
    const [, steps = step] = /Step \d+ of (\d+)/.exec(inspector.innerText) ?? [];
    return Number(steps) === step ? [] : [`only ${step} of ${steps} steps were checked`];
  }
}

/** A chart or table steps only once one of its marks is opened, and a challenge once it has run. */
async function inspectorOf(page: Page, id: string) {
  const figure = figureOn(page, id);
  const inspector = figure.locator('.inspector');
  const tile = figure.locator('[role="gridcell"], svg [role="button"]').first();
  const opener = (await tile.count()) ? tile : figure.locator('tbody button').first();
  if (!(await inspector.count()) && (await opener.count())) await opener.dispatchEvent('click');
  await ready(page);
  return inspector.first();
}

for (const [chapter, figures] of FIGURES_BY_CHAPTER) {
  test(`the figures of ${chapter} that step fit a projector`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const { id } of figures.filter(({ settings }) => 'step' in settings)) {
      await visit(page, `embed.html?figure=${id}&size=present${OPENED[id] ?? ''}`);
      const inspector = await inspectorOf(page, id);
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        expect.soft(await inspector.evaluate(faultsInPlaying), `${id} at ${screen.width}`).toEqual([]);
      }
    }
  });
}
