import { HOSTS } from '../src/formats/snippet.ts';
import { test } from './support/host.ts';
import { expect, figureOn, visit, pressTool } from './support/test.ts';

test('what is set up in the preview is what the course page shows', async ({ page, host, site }) => {
  await visit(page, 'teach.html');
  const preview = page.frameLocator('iframe');
  const snippet = page.getByLabel('Snippet');
  await page.getByRole('combobox', { name: 'Figure' }).selectOption('inspector');
  await expect(snippet).toHaveValue(/<oda-figure figure="inspector"/);
  await preview.getByRole('button', { name: 'Next' }).click();
  await preview.getByRole('radio', { name: '0, 2' }).check();
  await preview.getByRole('button', { name: 'Next' }).click();
  await expect(snippet).toHaveValue(/case=5&amp;step=2/);
  await page.getByRole('radio', { name: 'Lock' }).check();
  await page.getByText('All settings').click();
  await page.getByRole('radio', { name: 'Refreshed look' }).check();
  await expect(preview.getByText('Step 2 of 5')).toBeVisible();

  await expect(page).toHaveURL(/case=5&policy=refreshed&step=2&controls=lock$/);
  await page.reload();
  await expect(preview.getByText('Step 2 of 5')).toBeVisible();

  await expect(page.getByText('This address is localhost')).toBeVisible();
  await page.getByLabel('This site is hosted at').fill('example.edu/agents/teach.html');
  await page.getByLabel('Your course page is in').selectOption('Canvas');
  await expect(page.getByText('This address is localhost')).toBeHidden();

  await expect(snippet).toHaveValue(/^<iframe/);
  await host((await snippet.inputValue()).replace('https://example.edu/agents/', site));
  const frame = page.getByTitle('A stale observation, step by step').contentFrame();
  await expect(frame.getByRole('radio', { name: '0, 2' })).toBeDisabled();
  await frame.getByRole('button', { name: 'Next' }).click();
  await expect(frame.getByRole('status')).toContainText('looks again');
});

test('Embed gives the state on screen, at a height that holds it, and hands it to the builder', async ({
  page,
  host,
}) => {
  const cases = `v1_${[...'ABCDEFGHIJKL'].join('.')}${`_${Array(12).fill(1).join('.')}`.repeat(3)}`;
  await visit(page, `index.html?figure=inspector&cases=${cases}&step=3`);
  const inspector = figureOn(page, 'inspector');
  await pressTool(inspector, 'Embed');
  await inspector.getByLabel('Your course page is in').selectOption('Moodle');
  // The first snippet to appear is the one that a quick hand would copy.
  await expect(inspector.getByLabel('Snippet')).toHaveValue(/^<iframe/);
  await expect(inspector.getByLabel('Snippet')).toHaveValue(/step=3".* height="1\d{3}"/);
  const snippet = await inspector.getByLabel('Snippet').inputValue();

  await inspector.getByRole('link', { name: 'open it in the builder' }).click();
  await expect(page.frameLocator('iframe').getByText('Step 3 of 4')).toBeVisible();
  await page.getByRole('radio', { name: 'Hide' }).check();
  await page.getByRole('combobox', { name: 'Figure' }).selectOption('totals');
  await expect(page.frameLocator('iframe').getByRole('gridcell')).toHaveCount(4);
  await expect(page.frameLocator('iframe').getByRole('switch')).toHaveCount(0);

  await host(`<div style="width:360px">${snippet}</div>`);
  const content = page.frameLocator('iframe').locator('#embed:has([data-ready])');
  expect(await content.evaluate((root) => root.scrollHeight <= innerHeight)).toBe(true);
});

test('the height holds a run that opens only once the figure has computed', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await visit(page, 'embed.html?figure=planact&runs=40&open=planact.stuck');
  await expect(page.getByRole('button', { name: 'Replay' })).toBeVisible();
  const needed = (await page.locator('#embed').boundingBox())!.height;
  await pressTool(page, 'Embed');
  await page.getByLabel('Your course page is in').selectOption('Moodle');
  await expect(page.getByRole('button', { name: 'Measuring…' })).toBeDisabled();
  await page.getByRole('button', { name: 'Copy snippet' }).click();
  const height = /height="(\d+)"/.exec(await page.getByLabel('Snippet').inputValue())![1];
  expect(Number(height)).toBeGreaterThanOrEqual(needed);
});

test('a figure that asks first in its chapter asks first in its snippet', async ({ page, host }) => {
  await visit(page, 'guards.html#double-refund');
  const refund = figureOn(page, 'double-refund');
  await pressTool(refund, 'Embed');
  const snippet = await refund.getByLabel('Snippet').inputValue();

  await visit(page, 'teach.html');
  await page.getByRole('combobox', { name: 'Figure' }).selectOption('double-refund');
  await expect(page.getByLabel('Snippet')).toHaveValue(snippet);
  await page.getByRole('switch', { name: 'Ask for a prediction first' }).uncheck();
  await expect(page.getByLabel('Snippet')).not.toHaveValue(/quiz/);

  await host(snippet);
  const frame = page.frameLocator('iframe');
  await frame.getByRole('radio', { name: 'looks again first' }).check();
  await expect(frame.getByRole('status')).toContainText('The reply is lost');
  await expect(frame.getByText('Right.')).toBeVisible();
  await expect(page.locator('[data-fallback]')).toHaveCount(0);
});

test('a quick check embeds alone, in a frame that holds its answers', async ({ page, host }) => {
  await visit(page, 'index.html');
  await page.getByRole('group', { name: 'Quick check' }).getByRole('link', { name: 'Embed' }).click();
  await expect(page.frameLocator('iframe').getByText('0 of 3 answered')).toBeVisible();
  await page.getByLabel('Your course page is in').selectOption('Canvas');
  await expect(page.getByLabel('Snippet')).toHaveValue(/^<iframe src="[^"]*embed.html\?quiz=check.stale"/);

  await host(`<div style="width:360px">${await page.getByLabel('Snippet').inputValue()}</div>`);
  const frame = page.frameLocator('iframe');
  for (const index of [0, 1, 2])
    await frame.locator('fieldset').nth(index).getByRole('radio').first().check();
  await expect(frame.getByText('3 of 3 answered, 1 right')).toBeVisible();
  // Another machine's text is a little wider, and wraps sooner.
  await frame.locator('body').evaluate((body) => (body.style.letterSpacing = '0.1px'));
  expect(await frame.locator('#embed').evaluate((root) => root.scrollHeight <= innerHeight)).toBe(true);
});

test('a fixed frame fits a phone or a laptop, and the builder says what each costs', async ({
  page,
  host,
}) => {
  await visit(page, 'teach.html?figure=cost&episodes=10');
  await page.getByLabel('Your course page is in').selectOption('Canvas');
  for (const [screen, fits, other] of [
    ['laptop', 800, 360],
    ['phone', 360, 800],
  ] as const) {
    const choice = page.getByRole('radio', { name: `A ${screen}:` });
    await choice.check();
    const said = await choice.locator('..').innerText();
    const cost = Number(/, ([\d,]+) px/.exec(said)![1]!.replace(',', '')) * (/blank/.test(said) ? 1 : -1);
    await host(`<body style="margin:0">${await page.getByLabel('Snippet').inputValue()}`);
    const content = page
      .frameLocator('iframe')
      .locator('#embed:has([data-ready]):not(:has([aria-busy="true"]))');
    const spareAt = async (width: number) => {
      await page
        .locator('iframe')
        .evaluate((frame, wanted) => frame.setAttribute('width', `${wanted}`), width);
      await expect.poll(() => content.evaluate(() => innerWidth)).toBe(width);
      return content.evaluate((root) => innerHeight - root.scrollHeight);
    };
    const spare = await spareAt(fits);
    expect([spare >= 0, spare < 150], `${spare} px`).toEqual([true, true]);
    expect(Math.abs((await spareAt(other)) - cost), said).toBeLessThan(40);
    await page.goBack();
  }
});

test('Full size keeps the lock, the theme and the size', async ({ page }) => {
  await visit(page, 'embed.html?figure=totals&theme=dark&controls=lock&size=present');
  await expect(page.getByText('Full size')).toHaveAttribute(
    'href',
    /&theme=dark&controls=lock&size=present$/,
  );
});

test('a plain frame’s spare height shows the host’s page, light or dark', async ({ page, host, site }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const link = 'embed.html?figure=totals';
  for (const scheme of ['normal', 'dark']) {
    await host(
      `<html style="color-scheme:${scheme};background:teal">${HOSTS.html.snippet({ site, link, pairs: [], title: 'Figure', height: 700 })}<div style="height:50px"></div>`,
    );
    await page.frameLocator('iframe').locator('[data-ready]').waitFor();
    const patchAt = (x: number) => page.screenshot({ clip: { x, y: 690, width: 4, height: 4 } });
    expect((await patchAt(600)).equals(await patchAt(0)), scheme).toBe(true);
  }
});

test('the lecture-hall size enlarges the text', async ({ page }) => {
  const heights = [];
  for (const size of ['normal', 'present']) {
    await visit(page, `embed.html?figure=inspector&size=${size}`);
    heights.push((await page.getByText('The world', { exact: true }).boundingBox())!.height);
  }
  expect(heights[1]! / heights[0]!).toBeGreaterThan(1.25);
  await expect(page.getByRole('list', { name: 'Steps' })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('button', { name: 'Next' })).toBeInViewport();
});
