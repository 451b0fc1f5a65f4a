import type { Page } from '@playwright/test';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expectAccessible, expectFits } from './support/audit.ts';
import { expect, figureOn, pressTool, ready, test, visit } from './support/test.ts';

/** A read and an edit of each of many files. The last edit is refused. */
function longLog(files: number) {
  const lines = Array.from({ length: files * 2 }, (_, id) => {
    const called = {
      name: id % 2 ? 'edit_secret' : 'read_secret',
      arguments: `{"path":"secret-${id >> 1}.py"}`,
    };
    const content = id === files * 2 - 1 ? '409 Conflict' : 'ok';
    return `${JSON.stringify({ role: 'assistant', tool_calls: [{ id, function: called }] })}\n${JSON.stringify({ role: 'tool', tool_call_id: id, content })}\n`;
  });
  return lines.join('');
}

function choose(page: Page, text: string) {
  return page
    .getByLabel('Open your log')
    .setInputFiles({ name: 'mine.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('the reader’s log enters no address, request or storage', async ({ page }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url() + request.postData()));
  await visit(page, 'strict/trace.html');
  const figure = figureOn(page, 'trace');
  await choose(page, longLog(2));
  await expect(figure.getByRole('status')).toContainText('secret-1.py');
  await figure.getByLabel('Search').fill('secret');
  await figure.getByLabel('Filter by tool').selectOption('edit_secret');
  await figure.getByLabel('What read_secret does').selectOption('none');
  // This one is a setting, so the address is written after all the rest.
  await figure.getByRole('button', { name: 'Paste' }).click();
  await expect(page).toHaveURL(/paste=true/);
  const kept = await page.evaluate(() => [
    location.href,
    { ...localStorage },
    { ...sessionStorage },
    [...document.links].map(({ href }) => href),
  ]);
  expect(JSON.stringify([kept, requests])).not.toMatch(/secret|mine/);
});

test('a long log draws only what is in view, zooms, and keeps the focus on its step', async ({ page }) => {
  await visit(page, 'strict/embed.html?figure=trace');
  const figure = figureOn(page, 'trace');
  await choose(page, longLog(5000));
  await expect(figure.getByText('Step 19,999 of 20,000')).toBeVisible();
  await ready(page);
  expect(await figure.locator('*').count()).toBeLessThan(700);
  await expect(figure.getByText('Steps 19,922 to 20,000')).toBeVisible();
  await figure.getByRole('button', { name: 'Zoom in' }).click();
  await expect(figure.getByText('Steps 19,961 to 20,000')).toBeVisible();
  await figure.locator('[aria-current="step"]').focus();
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowDown');
  await expect(figure.locator('[data-step="1"]')).toBeFocused();
  await figure.getByLabel('Search').fill('secret-77.');
  await expect(figure.getByText('2 steps', { exact: true })).toBeVisible();
  await page.setViewportSize({ width: 320, height: 640 });
  await expectFits(page);
  await expectAccessible(page);
});

test('a long read shows progress, and canceling it leaves the open log', async ({ page }) => {
  await visit(page, 'embed.html?figure=trace');
  // Pressed as soon as the read is under way, however fast the machine.
  const canceled = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          const progress = document.querySelector('progress');
          if (!progress?.value) return;
          (progress.nextElementSibling as HTMLElement).click();
          resolve(progress.value);
        }).observe(document.body, { subtree: true, attributes: true });
      }),
  );
  await choose(page, longLog(20_000));
  expect(await canceled).toBeLessThan(1);
  await ready(page);
  await expect(page.getByText('A scripted sample')).toBeVisible();
});

test('a dropped file is read, and a click on a lane goes to its mark', async ({ page }) => {
  await visit(page, 'trace.html');
  const figure = figureOn(page, 'trace');
  await expect(figure.getByRole('button', { name: 'Next', exact: true })).toBeInViewport();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.jsonl'));
    return transfer;
  }, longLog(2));
  await figure.locator('.file-drop').dispatchEvent('drop', { dataTransfer });
  await expect(figure.getByText('dropped.jsonl')).toBeVisible();
  await figure.locator('.log-lanes .log-look').first().click();
  await expect(figure.getByRole('status')).toContainText('holds a copy of secret-0.py');
});

test('a dropped folder gets one summary and a report, and Full size keeps it', async ({ page }, {
  outputDir,
}) => {
  const folder = path.join(outputDir, 'logs');
  mkdirSync(path.join(folder, 'older'), { recursive: true });
  const files = { 'a.jsonl': longLog(1), 'older/b.jsonl': longLog(3), 'c.json': '{', 'notes.md': '' };
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  await visit(page, 'strict/trace.html');
  const figure = figureOn(page, 'trace');
  const summary = figure.getByText(
    '3 files, 2 runs, 2 findings (2 refused). 1 file could not be read. Passed over 1',
  );
  const session = await page.context().newCDPSession(page);
  const { x, y } = (await figure.locator('.log-summary').boundingBox())!;
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: x + 5, y: y + 5, data });
  await expect(summary).toBeVisible();
  await figure.getByRole('button', { name: /^Open .*b.jsonl/ }).click();
  await expect(figure.getByRole('status')).toContainText('secret-2.py');
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await figure.getByRole('button', { name: 'Download report' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(
    'refusal (step 12, line 12): 409 Conflict',
  );
  await pressTool(figure, 'Full size');
  await expect(page.locator(':fullscreen').getByRole('status')).toContainText('secret-2.py');

  await figure.getByRole('button', { name: 'Close your logs' }).click();
  await figure.getByLabel('Open a folder').setInputFiles(path.join(folder, 'older'));
  await expect(figure.getByText('“b.jsonl”')).toBeVisible();
  await expect(figure.locator('.log-runs')).toHaveCount(0);
});

test('a file that has grown replaces itself, and the page asks before it is left', async ({ page }, {
  outputDir,
}) => {
  const file = path.join(outputDir, 'live.jsonl');
  mkdirSync(outputDir, { recursive: true });
  await visit(page, 'trace.html');
  const figure = figureOn(page, 'trace');
  for (const files of [1, 3]) {
    writeFileSync(file, longLog(files));
    await figure.getByLabel('Open your log').setInputFiles(file);
    await expect(figure.getByRole('status')).toContainText(`secret-${files - 1}.py`);
  }
  await expect(figure.locator('.log-runs')).toHaveCount(0);
  // A browser asks only a reader who has pressed something.
  await figure.getByRole('button', { name: 'Next finding' }).click();
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await expect(figure.getByText('“live.jsonl”')).toBeVisible();
});
