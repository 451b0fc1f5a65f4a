import type { Page } from '@playwright/test';
import { QUIET_MS } from '../src/store/address.ts';
import { translate } from '../src/testing/translator.ts';
import { expect, figureOn, ready, test } from './support/test.ts';

/** Opens a page while some files are kept back. The function returned lets them come. */
async function openWithout(page: Page, address: string, files: RegExp) {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: 'commit' });
  await page.waitForFunction(() => 'react_appendChild' in Node.prototype);
  return async () => {
    release();
    await ready(page);
  };
}

test('a figure far below loads once the reader has begun, and the address keeps its anchor', async ({
  page,
}) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto('cycle.html', { waitUntil: 'networkidle' });
  await expect(figureOn(page, 'cycle')).toHaveAttribute('data-ready');
  expect(requested.filter((url) => url.includes('cycle-fault.view'))).toEqual([]);
  await page.evaluate(() => history.replaceState(null, '', '#content'));
  await page.mouse.wheel(0, 10);
  await expect(figureOn(page, 'cycle-fault')).toHaveAttribute('data-ready');
  await page.waitForTimeout(2 * QUIET_MS);
  await expect(page).toHaveURL(/#content$/);
});

test('presses and keys that come before React are each played once, in order', async ({ page }) => {
  const letCome = await openWithout(page, 'cycle.html', /assets\/react-[\w-]{8}\.js/);
  const figure = figureOn(page, 'cycle');
  await page.keyboard.press('ArrowRight');
  const next = figure.getByRole('button', { name: 'Next' });
  await next.click();
  await next.press('Enter');
  await next.press('ArrowRight');
  await expect(next).toHaveCSS('cursor', 'progress');
  await expect(figure.getByText('Step 1 of')).toBeVisible();
  await letCome();
  await expect(figure.getByText('Step 5 of')).toBeVisible();
});

test('what is typed, chosen or slid in a figure that is loading takes effect', async ({ page }) => {
  const letCome = await openWithout(page, 'cost.html', /\.view-/);
  const seed = figureOn(page, 'cost').getByLabel('Seed');
  await figureOn(page, 'flicker').getByRole('radio').last().check();
  await figureOn(page, 'flicker').getByRole('slider').press('Home');
  await page.getByText('Compare the guards at any window').click();
  await seed.selectText();
  await seed.pressSequentially('123');
  await letCome();
  await page.keyboard.type('4');
  await expect(seed).toHaveValue('1234');
  await expect(figureOn(page, 'flicker').getByRole('radio').last()).toBeChecked();
  await expect(page).toHaveURL(/seed=1234.*flicker\.window=10&flicker\.guard=\w+$/);
});

test('a figure that was translated before its code came responds, and logs no error', async ({ page }) => {
  const letCome = await openWithout(page, 'cycle.html', /\.view-/);
  const figure = figureOn(page, 'cycle');
  await figure.evaluate(translate);
  await figure.getByRole('button', { name: 'Néxt' }).click();
  await letCome();
  await expect(figure.getByText('Stép 2 of')).toBeVisible();
});
