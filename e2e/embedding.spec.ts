import type { Locator } from '@playwright/test';
import { test } from './support/host.ts';
import { expect } from './support/test.ts';

const element = (site: string, attributes: string) =>
  `<script src="${site}oda-figure.js" defer></script><oda-figure ${attributes}></oda-figure>`;

const heightOf = async (frame: Locator) => Number(await frame.getAttribute('height'));

/** The frame is exactly as tall as its content. */
async function expectFitted(frame: Locator) {
  const content = frame.contentFrame().locator('#embed:has([data-ready])');
  await expect
    .poll(
      async () =>
        (await content.evaluate((root) => Math.ceil(root.getBoundingClientRect().height))) -
        (await heightOf(frame)),
    )
    .toBe(0);
}

test('ten frames keep separate state, and leave the host’s focus, scroll and history alone', async ({
  page,
  host,
  site,
}) => {
  const frames = Array.from(
    { length: 10 },
    (_, index) =>
      `<iframe title="Figure" width="800" height="700" src="${site}embed.html?figure=inspector&case=${index % 6}"></iframe>`,
  );
  await host(`<input autofocus>${frames.join('<br>')}`);
  const hostState = () => page.evaluate(() => ({ history: history.length, scroll: scrollY }));
  const before = await hostState();
  const frame = (index: number) => page.locator('iframe').nth(index).contentFrame();
  for (const index of frames.keys())
    await expect(frame(index).locator('[data-ready]')).toBeAttached({ timeout: 60_000 });
  expect(await page.evaluate(() => document.activeElement?.localName)).not.toBe('iframe');

  await frame(1).getByRole('button', { name: 'Next' }).dispatchEvent('click');
  await expect(frame(1).getByRole('status')).toContainText('empties A');
  await expect
    .poll(() =>
      frame(1)
        .locator('body')
        .evaluate(() => location.search),
    )
    .toContain('step=2');
  await expect(frame(7).getByText('Step 1 of 4')).toBeAttached();
  expect(await hostState()).toEqual({ ...before, scroll: 0 });
});

test('a frame posts each host’s resize message, even from far down the page', async ({
  page,
  host,
  site,
}) => {
  await host(`<script>seen = []; onmessage = ({ data }) => seen.push(data)</script><div style="height:5000px"></div>
    <iframe title="Figure" width="800" height="200" src="${site}embed.html?figure=totals"></iframe>`);
  await page.waitForFunction('seen.length >= 3');
  const [lti, h5p, embedly] = await page.evaluate<[{ height: number }, object, string]>('seen');
  expect(lti).toEqual({ subject: 'lti.frameResize', height: expect.any(Number) });
  expect(lti.height).toBeGreaterThan(300);
  expect(h5p).toEqual({ context: 'h5p', action: 'resize', scrollHeight: lti.height });
  expect(JSON.parse(embedly)).toEqual({
    src: `${site}embed.html?figure=totals`,
    context: 'iframe.resize',
    height: lti.height,
  });
});

test('the element grows, shrinks and settles, and trusts only its own frame', async ({
  page,
  host,
  site,
}) => {
  await host(
    `<script>posts = 0; onmessage = () => (posts += 1)</script>${element(site, 'figure="totals" never="true" title="Totals"')}`,
  );
  const frame = page.locator('iframe[title="Totals"]');
  const toggle = frame.contentFrame().getByRole('switch');
  await expectFitted(frame);
  const tall = await heightOf(frame);
  await toggle.dispatchEvent('click');
  await expect.poll(() => heightOf(frame)).toBeLessThan(tall - 100);
  await toggle.dispatchEvent('click');
  await expect.poll(() => heightOf(frame)).toBe(tall);
  await expectFitted(frame);

  const frames = () =>
    frame
      .contentFrame()
      .locator('body')
      .evaluate(async () => {
        for (let count = 0; count < 15; count += 1) await new Promise(requestAnimationFrame);
      });
  await frames();
  const posts = await page.evaluate<number>('posts');
  await page.evaluate(() => postMessage({ subject: 'lti.frameResize', height: 5 }, '*'));
  await frames();
  expect([await page.evaluate('posts'), await heightOf(frame)]).toEqual([posts + 1, tall]);

  const history = await page.evaluate('history.length');
  await page.locator('oda-figure').evaluate((figure) => figure.setAttribute('never', 'false'));
  await expect(toggle).not.toBeChecked();
  expect(await page.evaluate('history.length')).toBe(history);
});

test('the element takes its page’s colour scheme', async ({ page, host, site }) => {
  // An emulated scheme would overrule the page's.
  await page.emulateMedia({ colorScheme: null });
  await host(`<html style="color-scheme:dark">${element(site, 'figure="totals"')}`);
  const heading = page.frameLocator('iframe').getByRole('heading', { level: 1 });
  const redOfInk = () => heading.evaluate((text) => parseInt(getComputedStyle(text).color.slice(4)));
  await expect.poll(redOfInk).toBeGreaterThan(200);
  await page.evaluate(() => (document.documentElement.style.colorScheme = 'light'));
  await expect.poll(redOfInk).toBeLessThan(60);
});

test('a frame opened from a hidden tab lays out', async ({ page, host, site }) => {
  await host(`<div id="tab" hidden>${element(site, 'figure="races"')}</div>`);
  await page.locator('#tab').evaluate((tab) => tab.removeAttribute('hidden'));
  await expectFitted(page.locator('iframe'));
  const cell = page.locator('iframe').contentFrame().getByRole('gridcell').first();
  expect(await cell.evaluate((tile) => tile.getBoundingClientRect().width)).toBeGreaterThan(40);
});

test('with storage, clipboard and downloads blocked, the text is there to copy', async ({
  page,
  host,
  site,
  allowedErrors,
  browserName,
}) => {
  allowedErrors.push(/download|clipboard/i);
  await host(
    `<iframe title="Figure" sandbox="allow-scripts" allow="clipboard-write 'none'" width="800" height="1500" src="${site}embed.html?figure=cases"></iframe>`,
  );
  const frame = page.locator('iframe').contentFrame();
  const press = (name: string) =>
    frame.getByRole('button', { name, exact: true, includeHidden: true }).dispatchEvent('click');
  await press('Download CSV');
  await expect(frame.getByLabel('If no download appears')).toHaveValue(/^case,stock,policy/);
  // Firefox has no clipboard policy, so there the page goes without a clipboard, as it does on plain http.
  if (browserName === 'firefox')
    await frame.locator('body').evaluate(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  await press('Copy link');
  await expect(frame.getByLabel('The clipboard is blocked')).toHaveValue(`${site}embed.html?figure=cases`);
  await press('Embed');
  await frame.getByLabel('Your course page is in').selectOption('Jupyter');
  await expect(frame.getByLabel('Snippet')).toHaveValue(/^from IPython/);
  await expect(frame.getByText('Storage is blocked')).toBeVisible();
});
