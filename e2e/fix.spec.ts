import type { Locator, Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, figureOn, test, visit } from './support/test.ts';

const source = (file: string) => readFileSync(`examples/recipes/${file}`, 'utf8');
const listing = (page: Page, title: RegExp) => page.locator('.code:visible', { hasText: title });

async function download(page: Page, link: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), link.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test('a link chooses the recipe, Copy gives its file, and a new choice is in the address', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, 'strict/fix.html?store=http&lang=typescript');
  await expect(figureOn(page, 'recipe')).toBeInViewport();
  await listing(page, /^after\.ts/)
    .getByRole('button', { name: 'Copy' })
    .click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(source('http/after.ts'));
  await expect(page.getByText('A server that ignores If-Match')).toBeVisible();
  await expect(page.getByText('An editor that saves in the instant')).toBeHidden();

  await page.getByRole('radio', { name: 'Files' }).check();
  await page.getByRole('radio', { name: 'A lost reply' }).check();
  await expect(page).toHaveURL(/trouble=reply.*store=files.*lang=typescript/);
  await visit(page, page.url());
  expect(
    await listing(page, /^after\./)
      .locator('code')
      .textContent(),
  ).toBe(source('files/after.ts'));
});

test('a link to the lost edit still shows the loss', async ({ page }) => {
  await visit(page, 'fix.html?figure=lost-edit');
  await expect(figureOn(page, 'lost-edit').locator('.list-lost')).toContainText('eggs');
});

test.describe('on a phone with scripts off', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } });

  test('each recipe can be chosen and read, beside its own verdicts', async ({ page }) => {
    await page.goto('fix.html');
    for (const [lang, extension] of [
      ['python', 'py'],
      ['typescript', 'ts'],
    ]) {
      for (const store of ['sql', 'postgres', 'http', 'files', 'pay']) {
        for (const value of [lang, store]) await page.locator(`input[value="${value}"]`).check();
        const printed = await page.locator('.code:visible code').allTextContents();
        expect(printed.filter((text) => /STALE|KEY_SECONDS/.test(text))).toEqual([
          source(`${store}/after.${extension}`),
        ]);
        const row = page.getByRole('row', { name: store === 'pay' ? /retry/ : /stale/ });
        await expect(row).toHaveText(store === 'pay' ? /doubled.*held/ : /lost.*held/);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      }
    }
  });

  test('the downloads are the files that the tests run', async ({ page }) => {
    await page.goto('fix.html');
    const one = await download(page, listing(page, /^after\.py/).getByRole('link', { name: 'Download' }));
    expect([one.name, String(one.bytes)]).toEqual(['after.py', source('sql/after.py')]);
    const { bytes } = await download(page, page.getByRole('link', { name: 'Download the recipe' }));
    const files = Object.entries(unzipSync(bytes)).map(([name, file]) => [name, strFromU8(file)]);
    expect(Object.fromEntries(files)).toEqual({
      'probe.mjs': source('sql/probe.mjs'),
      'before.py': source('sql/before.py'),
      'after.py': source('sql/after.py'),
      'mcp_server.py': source('sql/mcp_server.py'),
      'schema.sql': source('sql/schema.sql'),
    });
  });
});
