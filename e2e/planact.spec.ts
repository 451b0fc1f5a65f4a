import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, figureOn, ready, test, unfoldAll, visit, pressTool } from './support/test.ts';

test('the browser and the command give the same rows', async ({ page }) => {
  const settings = ['slip=0.37', 'change=0.13', 'max_steps=12', 'runs=60', 'seed=99'];
  await visit(page, `embed.html?figure=planact&${settings.join('&')}`);
  await pressTool(page, 'Rows');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download JSON' }).click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toBe(
    execFileSync(process.execPath, ['lib/cli.js', 'rows', 'planact', ...settings, '--json'], {
      encoding: 'utf8',
    }),
  );
});

test('a long sweep shows its progress, and a new setting cancels it', async ({ page }) => {
  await page.goto('embed.html?figure=planact&runs=100000');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.locator('[aria-busy="true"]')).toBeVisible();
  await page.getByRole('radio', { name: 'Calm' }).check();
  await page.getByText('Budget, runs and seed').click();
  await page.getByRole('slider', { name: 'Runs' }).press('Home');
  await ready(page);
  await expect(page.getByText('100% succeed')).toHaveCount(3);
});

test('a hypothesis survives a reload, and a tile of the map sets its verdict', async ({ page }) => {
  await visit(page, 'planact.html');
  await page.getByRole('link', { name: 'write down your hypothesis' }).click();
  await ready(page);
  await page.getByLabel('Why, in your own words').fill('The cursor remembers.');
  await page.reload();
  await unfoldAll(page);
  const report = figureOn(page, 'planact-report');
  await page.getByRole('gridcell', { name: /^Forgetfulness 1, change 0: PlanAct by/ }).click();
  await expect(report.getByRole('status')).toContainText('As you expected');
  await page
    .getByRole('gridcell', { name: /^Forgetfulness 0, change 0.2: ReAct by/ })
    .first()
    .click();
  await expect(report.getByRole('status')).toContainText('You expected the opposite');
  const saving = page.waitForEvent('download');
  await report.getByRole('button', { name: 'Save the lab report' }).click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toMatch(
    /The cursor remembers.*slip=0 change=0.2/s,
  );
});

test('the bug parts reported success from true success', async ({ page }) => {
  await visit(page, 'embed.html?figure=planact-verify&change=0&runs=20');
  await page.getByRole('switch').check();
  await expect(page.getByRole('group', { name: 'Reported success' }).getByText('100%')).toHaveCount(3);
  await expect(
    page.getByRole('group', { name: 'True success' }).getByText('0%', { exact: true }),
  ).toHaveCount(3);
});

test('a failure opens by keyboard, and its link opens it again', async ({ page }) => {
  await visit(page, 'embed.html?figure=planact&runs=20');
  await page.getByRole('button', { name: /^Lost track.* of ReAct/ }).press('Enter');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await expect(page).toHaveURL(/open=react.lost_track&step=9/);
  const sentence = await page.getByRole('status').textContent();
  await page.reload();
  await expect(page.getByRole('status')).toHaveText(sentence!);
});

test('on a phone, the picture and Next are on the first screen', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await visit(page, 'planact.html');
  const figure = figureOn(page, 'planact-duel');
  await expect(figure.getByRole('button', { name: 'Next' })).toBeInViewport({ ratio: 1 });
  await expect(figure.getByRole('group', { name: 'The world' }).last()).toBeInViewport({ ratio: 1 });
});

test('the embedded parser sets its steps beside the reply', async ({ page }) => {
  await visit(page, 'embed.html?figure=plan-parser');
  const reply = (await page.getByRole('textbox').boundingBox())!;
  const verdict = (await page.getByRole('status').boundingBox())!;
  expect(verdict.x).toBeGreaterThan(reply.x + reply.width);
});
