import { expect, figureOn, test, visit } from './support/test.ts';

interface TraceEvent {
  name: string;
  args?: { elementCount?: number; beginData?: { dirtyObjects: number } };
}

// One selector such as `body:has(…) span` is enough to have every element restyled, which doubles a step's time.
test('a step lays out once, and restyles a small part of its page', async ({ browser, page }) => {
  for (const [file, id] of [
    ['index.html', 'inspector'],
    ['guards.html', 'double-refund'],
    ['cycle.html', 'cycle'],
    ['react.html', 'react-steps'],
    ['planact.html', 'planact-duel'],
    ['trace.html', 'trace'],
    ['fix.html', 'lost-edit'],
  ] as const) {
    await visit(page, `${file}?figure=${id}&step=1`);
    const next = figureOn(page, id).getByRole('button', { name: 'Next', exact: true });
    await next.click();
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await next.evaluate((button: HTMLElement) => {
      button.click();
      return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    });
    const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
    const layouts = events.filter(({ name }) => name === 'Layout');
    expect.soft(layouts.length, `layouts in ${file}`).toBe(1);
    expect.soft(layouts[0]?.args?.beginData?.dirtyObjects, `boxes laid out in ${file}`).toBeLessThan(150);
    const restyled = Math.max(...events.map(({ args }) => args?.elementCount ?? 0));
    expect.soft(restyled, `elements restyled in ${file}`).toBeLessThan(300);
  }
});
