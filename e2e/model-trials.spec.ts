import { readFileSync } from 'node:fs';
import { naive } from '../src/testing/chat-agents.ts';
import { chatServer } from '../src/testing/chat-server.ts';
import { expectAccessible, expectFits } from './support/audit.ts';
import { expect, figureOn, test, unfoldAll, visit } from './support/test.ts';

const KEY = 'sk-very-secret-1234';

test('a reader’s model plays trials step by step, and its run can be saved and opened', async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const server = await chatServer(async (request, index) => {
    if (index === 1) await held;
    return naive(request);
  });
  try {
    await page.setViewportSize({ width: 320, height: 640 });
    await visit(page, 'build.html?figure=model-trials');
    const figure = figureOn(page, 'model-trials');
    await figure.getByText('Use your own model').click();
    await figure.getByLabel('Address').fill(server.url);
    await figure.getByLabel('Model', { exact: true }).fill('tiny-1b');
    await figure.getByLabel('Key').fill(KEY);
    expect(server.requests).toEqual([]);
    await page.keyboard.press('Enter');

    const steps = figure.getByRole('list', { name: 'Steps' }).getByRole('button');
    await expect(steps).toHaveText([/Fetch exactly/, /tiny-1b look/, /stock/]);
    release();
    await expect(figure.getByRole('radio', { name: 'Disturbed trial 1: harm' })).toBeVisible();
    await expectFits(page);
    await expectAccessible(page);

    const download = page.waitForEvent('download');
    await figure.getByRole('button', { name: 'Download the open run' }).click();
    const file = await (await download).path();
    const kept = await page.evaluate(() =>
      JSON.stringify([location.href, history.state, localStorage, sessionStorage]),
    );
    expect(kept + readFileSync(file, 'utf8')).not.toMatch(new RegExp(`${KEY}|${server.url}`));
    await unfoldAll(page);
    await figureOn(page, 'saved-run').locator('input[type="file"]').setInputFiles(file);
    await expect(
      figureOn(page, 'saved-run').getByText('tiny-1b').filter({ visible: true }).first(),
    ).toBeVisible();
  } finally {
    await server.close();
  }
});
