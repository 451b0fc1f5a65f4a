import { expectAccessible, expectFits } from './support/audit.ts';
import { expect, figureOn, test, visit } from './support/test.ts';

test('the recorded calls load only when a cell is opened, and play on a phone', async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const callsLoaded = async () => (await Promise.all(scripts)).some((text) => text.includes('affected_rows'));
  await page.setViewportSize({ width: 320, height: 640 });
  await visit(page, 'real.html');
  const figure = figureOn(page, 'race-servers');
  expect(await callsLoaded()).toBe(false);

  await figure.getByRole('gridcell', { name: 'Filesystem, edit_file, parallel' }).click();
  await expect(figure.getByLabel('The server’s data')).toContainText('not yet known');
  expect(await callsLoaded()).toBe(true);
  await expect(figure.locator('.inspector')).toBeFocused();
  await page.keyboard.press('End');
  await expect(figure.getByLabel('The server’s data')).toContainText('lost');
  await expectFits(page);
  await expectAccessible(page);
});
