import type { Page } from '@playwright/test';
import { QUIET_MS } from '../src/store/address.ts';
import { expectAccessible } from './support/audit.ts';
import { expect, figureOn, ready, test, visit, pressTool } from './support/test.ts';

const notice = (page: Page) => page.getByRole('alert').filter({ hasText: 'Part of this page could not' });
const lose = (page: Page, files: RegExp) => page.route(files, (route) => route.abort());

test.beforeEach(({ allowedErrors }) => void allowedErrors.push(/ERR_FAILED|SystemJS|Unexpected token/));

test('whichever first script fails, the page says so, and a reload keeps its settings', async ({ page }) => {
  for (const [address, files] of [
    ['embed.html#?figure=inspector&step=2', /system-/],
    ['embed.html?figure=inspector&step=2', /inspector\.view-/],
    ['index.html?figure=inspector&step=2', /early-.*\.js/],
    // A kept page, after a new build has replaced every file.
    ['index.html?figure=inspector&step=2', /assets/],
    ['index.html?figure=inspector&step=2', /\.js$/],
  ] as const) {
    await lose(page, files);
    await page.goto(`strict/${address}`);
    await expect(notice(page), String(files)).toBeVisible();
    await expect(notice(page)).toBeInViewport();
    await page.unrouteAll();
    await notice(page).getByText('Reload', { exact: true }).filter({ visible: true }).click();
    await expect(figureOn(page, 'inspector').getByText('Step 2 of')).toBeVisible();
    await expect(notice(page)).toBeHidden();
  }
});

test('a host that answers for a missing script with a page is noticed too', async ({ page }) => {
  await page.route(/system-/, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }),
  );
  await page.goto('embed.html?figure=inspector');
  await expect(notice(page)).toBeVisible();
});

test('a chapter does without one figure, whose settings stay', async ({ page }) => {
  await lose(page, /totals\.view-/);
  await page.goto('index.html?figure=totals&never=true#totals');
  await expect(notice(page)).toBeInViewport();
  await expect(figureOn(page, 'inspector')).toHaveAttribute('data-ready');
  await expect(page.getByText('This page has no figure')).toHaveCount(0);
  await figureOn(page, 'inspector').getByRole('button', { name: 'Next' }).click();
  await expect(figureOn(page, 'inspector').getByText('Step 2 of')).toBeVisible();
  await page.waitForTimeout(2 * QUIET_MS);
  await expect(page).toHaveURL(/figure=totals&never=true/);
});

test('what fails to load later says so in its place, and the open log stays', async ({ page }) => {
  await visit(page, 'strict/embed.html?figure=trace');
  const buffer = Buffer.from('Thought: Look\nAction: read[a.py]\nObservation: Mine alone');
  await page.getByLabel('Open your log').setInputFiles({ name: 'own.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByText('Own.txt')).toBeVisible();
  await ready(page);

  await lose(page, /assets/);
  await page.getByRole('button', { name: 'Paste' }).click();
  await expect(notice(page)).toContainText('will need opening again', { useInnerText: true });
  await expectAccessible(page);
  await notice(page).getByRole('button', { name: 'Dismiss' }).click();
  await expect(notice(page)).toBeHidden();
  await pressTool(page, 'Rows');
  await expect(page.getByText('The code for this could not be loaded')).toHaveCount(2);
  await expect(page.getByText('Own.txt')).toBeVisible();
});
