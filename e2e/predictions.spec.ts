import { readFileSync } from 'node:fs';
import type { Question } from '../src/catalog/questions.ts';
import { DIST } from '../tooling/static-server.js';
import { expect, figureOn, ready, test, visit } from './support/test.ts';

/** What the questions speak of, as their figures then show it. */
const ASSUMED: Record<string, (figure: ReturnType<typeof figureOn>) => ReturnType<typeof figureOn>> = {
  'predict.cycle.planted': (figure) => figure.getByRole('switch', { name: /^Plant/, checked: true }),
  'predict.planact.calm': (figure) => figure.getByRole('radio', { name: 'Calm', checked: true }),
  'predict.real.lock': (figure) => figure.getByRole('radio', { name: 'The write', checked: true }),
  'predict.real.receipt': (figure) => figure.getByText(/twice|second receipt|two receipts/i).first(),
  'predict.react.limit': (figure) => figure.getByText('2029').first(),
};

test('every embedded prediction covers its figure until it is answered, and plays what it asks about', async ({
  page,
}) => {
  test.slow();
  const parsed = (file: string, selector: string, attribute: string) =>
    page.evaluate(
      ([html, where, name]) =>
        JSON.parse(
          new DOMParser().parseFromString(html!, 'text/html').querySelector(where!)!.getAttribute(name!)!,
        ),
      [readFileSync(`${DIST}/${file}`, 'utf8'), selector, attribute],
    );
  const questions: Record<string, Question[]> = await parsed('embed.html', '#embed', 'data-predictions');
  const { listings } = await parsed('teach.html', '[data-widget="builder"]', 'data-props');
  const asking = (listings as { id: string; quiz?: string }[]).filter(({ quiz }) =>
    quiz?.startsWith('predict.'),
  );
  expect(asking).toHaveLength(Object.values(questions).flat().length);
  expect(asking.map(({ quiz }) => quiz)).toEqual(expect.arrayContaining(Object.keys(ASSUMED)));

  for (const { id, quiz } of asking.filter((listing) => listing.id)) {
    await visit(page, `embed.html?figure=${id}&quiz=${quiz}`);
    await expect(page.getByRole('button', { name: 'Skip the question' }), quiz).toBeVisible();
    await expect(page.locator('[data-figure]'), quiz).toHaveCount(0);
    await page.getByRole('radio').first().check();
    await expect(figureOn(page, id)).toBeVisible();
    await ready(page);
    if (ASSUMED[quiz!]) await expect(ASSUMED[quiz!]!(figureOn(page, id))).toBeAttached();
  }
});

test('Skip or a clicker uncovers the figure at its first view, and answers nothing', async ({ page }) => {
  for (const skip of [
    () => page.getByText('Skip the question').click(),
    () => page.keyboard.press('PageDown'),
  ]) {
    await visit(page, 'embed.html?figure=cycle-gates&quiz=predict.cycle.planted&planted=false');
    await skip();
    await expect(page.getByText(/^Step 1 of/)).toBeVisible();
    await expect(page.getByRole('switch', { name: /^Plant/ })).not.toBeChecked();
    await expect(page.locator('.question :checked')).toHaveCount(0);
  }
});
