import type { FrameLocator, Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { DIST } from '../tooling/static-server.js';
import { expectAccessible, expectFits } from './support/audit.ts';
import { test } from './support/host.ts';
import { expect, figureOn, visit } from './support/test.ts';

const SOLUTION = readFileSync('src/sim/challenges/code/notebook-solution.js', 'utf8');
/** The first Run loads and starts the interpreter. */
const SLOW = { timeout: 60_000 };

async function run(scope: Page | FrameLocator, verdict: string | RegExp) {
  await scope.locator('#challenge[data-ready]').getByRole('button', { name: 'Run', exact: true }).click();
  await expect(scope.locator('#challenge .run-verdict')).toContainText(verdict, SLOW);
}

/** `fill` selects behind the editor's back, and can type before the editor has heard of it. */
async function overtype(editor: Locator, code: string) {
  await editor.press('ControlOrMeta+a');
  await editor.page().keyboard.insertText(code);
}

test('under a strict policy, the starter breaks, an endless loop is stopped, and a mended agent passes', async ({
  page,
}) => {
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(request.url()));
  await visit(page, 'strict/build.html?language=js');
  expect(loaded.filter((url) => /interpreter|code-mirror/.test(url))).toEqual([]);
  const figure = figureOn(page, 'challenge');
  await run(page, 'Harm. The agent took from bin A, which was empty.');

  await figure.getByRole('textbox').focus();
  const editor = figure.locator('.cm-content');
  await expect(editor).toBeFocused();
  await expect(editor.locator('[data-lit]')).toHaveText('await take({ bin });');
  await expect(editor).toHaveCSS('white-space', 'break-spaces');

  await overtype(editor, 'for (const long = new Array(1e6).fill(0); ; ) long.indexOf(1);');
  await page.keyboard.press('ControlOrMeta+Enter');
  const ended = page.workers()[0]!.waitForEvent('close');
  await figure.getByRole('button', { name: 'Stop' }).dispatchEvent('click');
  await ended;

  await overtype(editor, SOLUTION);
  await page.keyboard.press('Tab');
  await expect(figure.getByRole('button', { name: 'Run', exact: true })).toBeFocused();
  await run(page, 'All 79 schedules');
  await figure
    .locator('.schedules svg')
    .first()
    .click({ position: { x: 1, y: 50 } });
  await page.keyboard.press('ArrowRight');
  await expect(figure.getByText('Schedule 2 of 79')).toBeVisible();
  await page.setViewportSize({ width: 320, height: 640 });
  await expectFits(page);
  await expectAccessible(page);

  await visit(page, 'strict/build.html');
  await expect(figure.getByRole('radio', { name: '✓Notebook' })).toBeChecked();
  await expect(figure.getByRole('textbox')).toHaveValue(SOLUTION);
});

test('Undo brings no borrowed code into the reader’s own, and a quick reload shows their latest', async ({
  page,
}) => {
  const figure = figureOn(page, 'challenge');
  const editor = figure.locator('.cm-content');
  const enter = async (address: string) => {
    await visit(page, address);
    await figure.getByRole('textbox').focus();
    await expect(editor).toBeFocused();
  };
  await enter('build.html?figure=challenge&code=//old');
  await overtype(editor, '//mine');
  await page.reload();
  await expect(figure.getByRole('textbox')).toHaveValue('//mine');
  expect(page.url()).not.toMatch(/code=/);

  await enter('build.html?figure=challenge&code=//theirs');
  await overtype(editor, '//theirs, edited');
  await figure.getByRole('button', { name: 'Back to mine' }).click();
  await editor.press('ControlOrMeta+z');
  await expect(editor).toHaveText('//mine');
  await figure.getByRole('button', { name: 'Start over' }).click();
  await editor.press('ControlOrMeta+z');
  await expect(editor).toHaveText('//mine');
});

test('Tab indents Python, and never traps the keyboard', async ({ page }) => {
  await visit(page, 'build.html?figure=challenge&language=python&code=pass');
  const figure = figureOn(page, 'challenge');
  const [editor, next] = [
    figure.locator('.cm-content'),
    figure.getByRole('button', { name: 'Run', exact: true }),
  ];
  await figure.getByRole('textbox').focus();
  await editor.press('Tab');
  await expect(next).toBeFocused();
  for (const key of ['Shift+Tab', 'Home', 'Tab', 'Escape', 'Tab']) await page.keyboard.press(key);
  await expect(next).toBeFocused();
  expect(await editor.textContent()).toBe('    pass');
});

test('the lecture’s live coding follows the switch, and its solution fits the slide', async ({ page }) => {
  await visit(page, 'slides.html#/challenge');
  const slide = page.frameLocator('#challenge iframe');
  const starter = (language: string) => page.locator(`.slide-code[data-language="${language}"]`);
  const zoom = () =>
    slide.locator('body').evaluate(async (body) => {
      for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
      return body.style.zoom;
    });
  for (const name of [/^Hint/, /^Next hint/, /^Next hint/, /^Show the solution/, /^Hide the solution/]) {
    await slide.getByRole('button', { name }).click();
    await expect(slide.locator('.hint:visible, .solution')).toHaveCount(1);
    expect(await zoom()).toBe('100%');
  }
  await expect(starter('js')).toHaveCSS('display', 'none');
  await slide.getByLabel('JavaScript').check();
  await expect(slide.getByRole('textbox')).toHaveValue(/^export default/);
  await expect(starter('python')).toHaveCSS('display', 'none');
});

test('code runs in a worker from a file and in a sandbox, and in the page where no worker is allowed', async ({
  page,
  site,
  host,
  allowedErrors,
}) => {
  test.slow();
  await visit(page, `${pathToFileURL(DIST)}/embed.html?figure=challenge&language=js`);
  await run(page, 'Harm');
  expect(page.workers()).toHaveLength(1);

  const sandboxed = (root: string) =>
    host(
      `<iframe sandbox="allow-scripts" width="900" height="700" src="${root}embed.html?figure=challenge&language=js"></iframe>`,
    );
  const frame = page.frameLocator('iframe');
  const ranInPage = () => frame.locator('body').evaluate(() => 'checkHere' in window);
  await sandboxed(site);
  await run(frame, 'Harm');
  expect(await ranInPage()).toBe(false);

  allowedErrors.push(/worker.*Content Security Policy/s);
  await sandboxed(`${site}strict/`);
  await run(frame, 'Harm');
  expect(await ranInPage()).toBe(true);
});
