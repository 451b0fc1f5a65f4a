import type { Page } from '@playwright/test';
import { pathToFileURL } from 'node:url';
import type { FigureDefinition } from '../src/catalog/figure.ts';
import { DIST } from '../tooling/static-server.js';
import { expectAccessible, expectChartsHeard, expectFits } from './support/audit.ts';
import { FIGURES, FIGURES_BY_CHAPTER, PAGES } from './support/site.ts';
import { expect, figureOn, test, visit, pressTool } from './support/test.ts';

for (const file of PAGES) {
  test(`${file} runs from a file and a sub-path, and is accessible and fits, wide and narrow`, async ({
    page,
  }) => {
    for (const root of [`${pathToFileURL(DIST)}/`, 'strict/']) {
      await visit(page, root + file);
      await expect(page.locator('#load-failure')).toHaveAttribute('hidden');
    }
    for (const frame of await page.locator('iframe').all())
      await expect(frame.contentFrame().locator('[data-ready]')).toBeAttached();
    await expectFits(page);
    await expectAccessible(page);
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectFits(page);
    await expectAccessible(page);
  });
}

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('every figure shows in its chapter, under its number', async ({ page }) => {
    const shown = [];
    for (const file of PAGES) {
      await page.goto(file);
      await expect(page.locator('#load-failure')).toHaveCSS('display', 'none');
      const figures = await page.locator('[data-figure]').evaluateAll((all) =>
        all.map((figure) => ({
          id: figure.id,
          text: figure.querySelector('.figure-card')!.textContent,
          caption: figure.querySelector('.figure-caption')!.textContent,
          charts: figure.querySelectorAll('svg.chart').length,
        })),
      );
      for (const [at, { id, text, caption, charts }] of figures.entries()) {
        shown.push(id);
        expect(text, id).toMatch(/\w{3}/);
        expect(caption.split('.')[0]).toBe(`Figure ${at + 1}`);
        if (FIGURES.find((figure) => figure.id === id)?.chart) expect(charts, id).toBeGreaterThan(0);
      }
    }
    // A figure that has moved also stays in a fold of its old chapter, for the links that lead there.
    expect([...new Set(shown)].sort()).toEqual(FIGURES.map(({ id }) => id).sort());
  });
});

/** Runs in the page: plays a trace from its start, and gives Next's place and the page's height before and at each step. */
async function stepThrough(next: HTMLElement) {
  const measure = () =>
    `Next at ${next.getBoundingClientRect().top + scrollY} of ${document.body.offsetHeight}`;
  const press = (button: HTMLElement) => {
    button.click();
    return new Promise((resolve) => setTimeout(resolve));
  };
  const places = [measure()];
  await press(
    [...next.parentElement!.querySelectorAll('button')].find(({ textContent }) => textContent === 'Replay')!,
  );
  while (places.length <= 200 && !next.ariaDisabled) {
    await press(next);
    places.push(measure());
  }
  return places;
}

async function expectToStandAlone(page: Page, { id, title, height }: FigureDefinition) {
  const figure = figureOn(page, id);
  const contentHeight = () =>
    page.locator('#embed').evaluate((root) => Math.ceil(root.getBoundingClientRect().height));
  await page.setViewportSize({ width: 800, height });
  await visit(page, `strict/embed.html?figure=${id}&theme=dark`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  expect(
    await figure.locator('[aria-live], [role="status"], output').count(),
    'live regions',
  ).toBeLessThanOrEqual(1);
  await expectFits(page);
  await expectChartsHeard(page);
  const wide = await contentHeight();

  await page.setViewportSize({ width: 360, height });
  await expectFits(page);
  const narrow = await contentHeight();
  expect.soft(Math.max(wide, narrow), `the declared height holds ${id}`).toBeLessThanOrEqual(height);
  expect
    .soft(Math.max(wide, narrow), `the declared height of ${id} wastes little`)
    .toBeGreaterThan(height - 180);

  const next = figure.getByRole('button', { name: 'Next', exact: true }).first();
  if (await next.count()) {
    const places = await next.evaluate(stepThrough);
    await expect(next, 'Next leads to the last step').toBeDisabled();
    expect(places, 'stepping moves no control and changes no height').toEqual(places.map(() => places[0]));
  }

  await pressTool(figure, 'Rows');
  await expect(figure.locator('.figure-panel table')).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);
}

for (const [chapter, figures] of FIGURES_BY_CHAPTER) {
  test(`the figures of ${chapter} stand alone`, async ({ page }) => {
    test.slow();
    for (const figure of figures) await test.step(figure.id, () => expectToStandAlone(page, figure));
  });

  test(`the figures of ${chapter} run in a sandbox, with their controls locked`, async ({ page, site }) => {
    for (const { id } of figures) {
      await page.setContent(
        `<iframe sandbox="allow-scripts" width="800" height="700" src="${site}embed.html?figure=${id}&controls=lock"></iframe>`,
      );
      const figure = page.frameLocator('iframe').locator(`[data-figure="${id}"][data-ready]`);
      await expect(figure).toBeVisible();
      // An editor's language is the reader's, as their code is.
      await expect(
        figure.locator(
          '.control :is(input, select, textarea):enabled:not(.editor-tools *), .switch input:enabled',
        ),
        id,
      ).toHaveCount(0);
    }
  });
}
