import type { FrameLocator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { DIST } from '../tooling/static-server.js';
import { test } from './support/host.ts';
import { expect, figureOn, visit } from './support/test.ts';

const EMBED = 'embed.html?figure=challenge&language=python';

async function run(scope: Page | FrameLocator, answer: string | RegExp) {
  await scope.locator('[data-ready]').getByRole('button', { name: 'Run', exact: true }).click();
  await expect(scope.locator('[data-figure]')).toContainText(answer, { timeout: 100_000 });
}

test('Python is fetched once, on first use, and reaches no page, storage or network', async ({
  page,
  context,
}) => {
  test.slow();
  const fetched: string[] = [];
  context.on('request', (request) =>
    fetched.push(...(/\/python\/[^?]+|\/reached/.exec(request.url()) ?? [])),
  );
  await visit(page, EMBED);
  expect(fetched).toEqual([]);
  await run(page, 'Harm. The agent took from bin A');

  async function runInstead(code: string, answer: string | RegExp) {
    await figureOn(page, 'challenge').getByRole('textbox').focus();
    await page.locator('.cm-content').press('ControlOrMeta+a');
    await page.keyboard.insertText(code);
    await run(page, answer);
  }
  await runInstead('import js; js.fetch("/reached")', "No module named 'js'");
  await runInstead(
    `import ctypes; ctypes.pythonapi.emscripten_run_script(b"fetch('/reached')")`,
    'reached outside',
  );
  await runInstead('while True: pass', 'endless loop, near line 1');
  await runInstead(readFileSync('src/sim/challenges/code/notebook-solution.py', 'utf8'), 'All 79 schedules');
  expect(fetched.sort()).toEqual(
    ['pyodide.asm.js', 'pyodide.asm.wasm', 'python_stdlib.zip'].map((file) => `/python/${file}`),
  );
  await runInstead('sum(range(10**15))', 'computed for too long');
});

test('a host that cannot run Python says why', async ({ page, context, site, host, allowedErrors }) => {
  allowedErrors.push(/Content Security|CORS|ERR_FAILED/);
  await visit(page, `${pathToFileURL(DIST)}/${EMBED}`);
  await run(page, 'opened from a file');
  await visit(page, `strict/${EMBED}`);
  await run(page, 'forbids WebAssembly');
  await host(`<iframe sandbox="allow-scripts" width="900" height="700" src="${site}${EMBED}"></iframe>`);
  await run(page.frameLocator('iframe'), 'sandboxed frame');
  await context.route('**/python/*', (route) => route.abort());
  await visit(page, EMBED);
  await run(page, 'could not be fetched');
});
