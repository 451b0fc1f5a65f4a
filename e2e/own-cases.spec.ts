import { readFile } from 'node:fs/promises';
import { expectAccessible, expectFits } from './support/audit.ts';
import { expect, figureOn, ready, test, visit, pressTool, unfoldAll } from './support/test.ts';

const file = (text: string) => ({ name: 'mine.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

test('edited cases reach every figure and a link, while the prose keeps the standard six', async ({
  page,
}) => {
  await visit(page, '');
  await unfoldAll(page);
  const editor = figureOn(page, 'own-cases');
  await editor.getByRole('button', { name: 'Add bin' }).click();
  await editor.getByLabel('Bin 3, name').fill('<Store>');
  await editor.getByRole('button', { name: 'Add case' }).click();
  await editor.getByLabel('First look, bin A').fill('0');
  await editor.getByLabel('Case 6, bin B').fill('-2');
  await expect(editor.getByRole('alert')).toContainText('Case 6, bin B: “-2” is negative');
  await editor.getByLabel('Case 6, bin B').fill('0');
  await expect(page).toHaveURL(/1\.0\.1$/);

  await page.reload();
  await expect(figureOn(page, 'totals').getByRole('group', { name: 'Cached agent' })).toContainText(
    '3 completed · 4 invalid',
  );
  await expect(figureOn(page, 'races').getByRole('gridcell')).toHaveCount(98);
  await expect(figureOn(page, 'cases').getByRole('cell', { name: '<Store>' })).toBeVisible();
  await expect(figureOn(page, 'inspector')).toContainText('This shows your own cases');
  await expect(page.getByText('15 of the 36 races')).toBeVisible();
});

test('files are dropped, pasted and saved, and a bad one leaves the cases alone', async ({ page }) => {
  await visit(page, 'strict/embed.html?figure=own-cases');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['name;=X;Y\r\n</text>;0;2,0\r\n'], 'dropped.csv'));
    return transfer;
  });
  await page.getByRole('table').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText('dropped.csv: read 1 case of 2 bins');
  await page.getByLabel('Open file').setInputFiles(file('A,B\n1,x'));
  await expect(page.getByRole('alert')).toContainText('mine.csv: row 2, column 2 (B): “x” is not a number');
  await expect(page.getByLabel('Case 0, bin Y')).toHaveValue('2');

  await pressTool(page, 'SVG');
  await expect(page.getByLabel('Saving own-cases.svg')).toHaveValue(/>&lt;\/text&gt;</);
  const download = page.waitForEvent('download', (saving) => saving.suggestedFilename() === 'my-cases.json');
  await page.getByRole('button', { name: 'Save JSON' }).click();
  const saved = await readFile(await (await download).path(), 'utf8');

  await page.getByRole('button', { name: 'Standard cases' }).click();
  await page.getByLabel('Case 0, name').evaluate((cell, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, saved);
  await expect(page.getByRole('button', { name: 'Use these cases' })).toBeInViewport();
  await page.getByRole('button', { name: 'Use these cases' }).click();
  await expect(page.getByRole('region', { name: 'The cases' })).toBeFocused();
  await expect(page.getByLabel('Bin 1, name')).toHaveValue('=X');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByLabel('Bin 1, name')).toHaveValue('A');

  await visit(page, 'embed.html?figure=own-cases');
  await page.getByRole('button', { name: 'My last cases' }).click();
  await expect(page.getByLabel('Bin 1, name')).toHaveValue('=X');
});

test('at the limit, the races are all there, open by pointer and key, and travel in a link', async ({
  page,
}) => {
  const bins = Array.from({ length: 12 }, (_, bin) => `Long bin name ${bin}`);
  const rows = Array.from({ length: 100 }, (_, row) => [
    `A case with a long and winding name, number ${row}`,
    ...bins.map((_, bin) => (bin === 11 ? row + 1 : 0)),
  ]);
  await visit(page, '');
  await unfoldAll(page);
  await page
    .getByLabel('Open file')
    .setInputFiles(file([['name', ...bins], ...rows].map((row) => row.join(';')).join('\n')));
  await expect(page).toHaveURL(/#\?figure=own-cases/);
  const address = page.url();
  await page.getByRole('link', { name: 'Sources' }).click();
  await expect(page.locator('#sources')).toBeInViewport();
  await expect(page).toHaveURL(address);
  await page.goto(page.url().replace('#?figure=own-cases', 'embed.html#?figure=races'));
  await page.setViewportSize({ width: 360, height: 640 });
  await ready(page);
  await expect(page.getByText('9,900 canceled, 9,900 of them needless')).toBeVisible();
  await page
    .locator('.painted rect')
    .last()
    .click({ position: { x: 1, y: 200 } });
  await expect(page.getByRole('status')).toContainText('Canceled.');
  await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName(
    /number 58, found .*number 0:/,
  );
  for (const key of ['Escape', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName(
    /number 58, found .*number 1:/,
  );
  await expectFits(page);
  await expectAccessible(page);
});
