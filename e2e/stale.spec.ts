import { readFile } from 'node:fs/promises';
import { expectAccessible } from './support/audit.ts';
import { expect, figureOn, test, visit, pressTool } from './support/test.ts';

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport, hasTouch: true });

    test('in the game of the bins, one tap shows the stale one', async ({ page }) => {
      await visit(page, 'embed.html?figure=inspector&ask=true');
      const inspector = figureOn(page, 'inspector');
      await expect(inspector.getByText('= 0')).toBeHidden();
      await expect(inspector.getByRole('button', { name: /^Take A/ })).toBeInViewport({ ratio: 1 });
      await inspector.getByRole('button', { name: /^Take A/ }).tap();
      await expect(inspector.getByRole('status')).toContainText('Invalid. You remember 1 notebook in A');
      await expect(inspector.getByRole('status')).toBeInViewport();
      await expect(inspector.getByText('= 0')).toBeInViewport();
    });

    test('a cell opens its race in an inspector in view', async ({ page }) => {
      await visit(page, '');
      const races = figureOn(page, 'races');
      await races.getByRole('gridcell', { name: 'Observed 0, 1, found 1, 0: invalid' }).tap();
      await expect(races.getByRole('status')).toBeInViewport();
      await page.keyboard.press('End');
      await expect(races.getByRole('status')).toContainText('Invalid. The agent remembers 1 notebook in B');
      await expectAccessible(page);
    });
  });
}

test('on a phone, the menu of chapters opens and closes by keyboard', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, '');
  const menu = page.getByRole('navigation', { name: 'Chapters' });
  await menu.getByText('Chapters').press('Enter');
  await menu.getByRole('link', { name: 'Guards' }).press('Escape');
  await expect(menu.getByRole('link')).toHaveCount(0);
  await expect(menu.getByText('Chapters')).toBeFocused();
});

test('the prose carries the simulation’s numbers, and the fold its real source', async ({ page }) => {
  await visit(page, '');
  await expect(page.getByText('canceled 25 takes, and 10 of those would have worked')).toBeVisible();
  await expect(page.getByText('always takes A completes 18')).toBeAttached();
  await page.getByText('The experiment’s source').click();
  expect(await page.locator('.code code').first().textContent()).toBe(
    await readFile('src/sim/inventory/experiment.ts', 'utf8'),
  );
});

test('a folded figure loads when it opens, with what the page has set, and a link unfolds it', async ({
  page,
}) => {
  await visit(page, '');
  const editor = figureOn(page, 'own-cases');
  await figureOn(page, 'totals').getByRole('gridcell', { name: 'Cached, stock 0, 0: invalid' }).click();
  await expect(editor).not.toHaveAttribute('data-ready');
  await page.getByText('Run your own cases').click();
  await expect(editor.getByRole('gridcell', { selected: true })).toHaveAccessibleName(
    'Cached, stock 0, 0: invalid',
  );
  for (const address of ['index.html#levers', 'index.html?figure=levers']) {
    await page.goto('about:blank');
    await visit(page, address);
    await expect(figureOn(page, 'levers')).toBeInViewport();
  }
});

test('the Next links follow the route, no chapter takes over ten minutes, and the course ends once', async ({
  page,
}) => {
  await page.goto('');
  const stops = page.getByRole('navigation', { name: 'The route' }).getByRole('link');
  for (const text of await stops.allTextContents()) expect(text).toMatch(/ ([1-9]|10) min$/);
  const route = 'index guards build real cycle react planact cost trace fix'
    .split(' ')
    .map((name) => `${name}.html`);
  expect(await stops.evaluateAll((all) => all.map((stop) => stop.getAttribute('href')))).toEqual(route);
  for (const [at, file] of route.entries()) {
    const html = await (await page.request.get(file)).text();
    expect(/<nav class="contents".*?href="(.*?)"/.exec(html)![1]).toBe(route[at + 1] ?? 'teach.html');
    expect(html.includes('That ends the course'), file).toBe(file === 'fix.html');
  }
});

test('the route shows how far the reader has come', async ({ page }) => {
  await visit(page, '');
  const stop = page.getByRole('navigation', { name: 'The route' }).getByRole('link').first();
  await expect(stop).toHaveText(/\d min$/);
  await page.getByLabel('A later look').check();
  await expect(stop).toHaveText(/1 of 3 answered$/);
});

test('a copied link restores the settings and the step', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, 'index.html?figure=inspector');
  const inspector = figureOn(page, 'inspector');
  await inspector.getByRole('radio', { name: '0, 2' }).check();
  await inspector.getByRole('radio', { name: 'Refreshed look' }).check();
  await inspector.getByRole('button', { name: /^4 Decide/ }).click();
  await inspector.getByRole('button', { name: 'Copy link' }).click();
  await expect(inspector.getByLabel('Link copied.')).toBeVisible();
  const other = await context.newPage();
  await visit(other, await page.evaluate(() => navigator.clipboard.readText()));
  await expect(figureOn(other, 'inspector').getByRole('status')).toHaveText(
    'Memory shows 2 notebooks in B, so the model proposes take(B).',
  );
  await pressTool(figureOn(other, 'inspector'), 'Full size');
  await expect(other).toHaveURL(/embed\.html\?figure=inspector&case=5&policy=refreshed&step=4$/);
});

test('a bad setting falls back with a note, and an unknown figure lists the valid ones', async ({ page }) => {
  await visit(page, 'embed.html?figure=inspector&case=<b>&theme=pink&step=99');
  await expect(page.getByRole('note')).toHaveText([/theme: “pink”/, /case: “<b>”/]);
  await expect(page.getByRole('status')).toContainText('Invalid.');
  await visit(page, 'embed.html?figure=nope');
  await expect(page.getByRole('link', { name: 'races', exact: true })).toBeVisible();
  await visit(page, 'index.html?figure=nope');
  await expect(page.getByRole('note')).toContainText('inspector, totals');
});

test('charts and rows save as files that stand alone', async ({ page }) => {
  async function saved(id: string, name: string) {
    const download = page.waitForEvent('download');
    if (name === 'SVG' || name === 'PNG') await pressTool(figureOn(page, id), name);
    else await figureOn(page, id).getByRole('button', { name }).click();
    return readFile(await (await download).path());
  }
  await page.emulateMedia({ colorScheme: 'dark' });
  await visit(page, '');
  const svg = String(await saved('races', 'SVG'));
  expect(svg).toContain('>25 canceled<');
  expect(svg).toContain('fill="rgb(0, 114, 178)"');
  expect(svg).not.toMatch(/var\(|class=/);
  expect((await saved('totals', 'PNG')).subarray(1, 4).toString()).toBe('PNG');
  await figureOn(page, 'cases').getByRole('searchbox').fill('abstained');
  expect(String(await saved('cases', 'CSV'))).toBe(
    'case,stock,policy,observation,choice,outcome\n3,"[0,0]",refreshed,"[0,0]",,abstained\n',
  );
  expect(JSON.parse(String(await saved('cases', 'JSON')))).toHaveLength(1);
});

test('where a content policy blocks PNG, the figure says so', async ({ page, allowedErrors }) => {
  allowedErrors.push(/Content Security Policy/);
  await visit(page, 'strict/embed.html?figure=totals');
  await pressTool(page, 'PNG');
  await expect(page.getByText('security policy blocks making a PNG')).toBeVisible();
});

test('the page prints light, with the episode played out', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await visit(page, '');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(figureOn(page, 'inspector').getByRole('status')).toContainText('Invalid.');
  await expect(page.getByRole('button', { name: 'Copy link' })).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(figureOn(page, 'inspector').getByText('Step 1 of 4')).toBeVisible();
});

test('a chart of faulty totals says so when saved', async ({ page }) => {
  await visit(page, 'embed.html?figure=mistakes&trust=true');
  await pressTool(page, 'SVG');
  await expect(page.getByLabel('Saving mistakes.svg')).toHaveValue(/with faulty code/);
});
