// A real model never repeats itself, so these check that its calls arrive and are judged, and not what it chooses.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, figureOn, test, visit } from '../support/test.ts';
import { llamaCpp, MODEL, ollama, python } from './servers.js';

const CLI = path.resolve('lib/cli.js');
const KEY = 'key-of-this-test';
const PROMPT = readFileSync('examples/smollm3/prompt.txt', 'utf8').trim();
const run = promisify(execFile);
const saved = (file: string) => JSON.parse(readFileSync(file, 'utf8'));
const mcp = (out: string) => [process.execPath, CLI, 'mcp', 'notebook', '--out', out];

async function tried(url: string, key: string, model = MODEL) {
  const line = `try notebook --url ${url} --model ${model} --key-env MODEL_KEY --trials 1 --json --timeout 3000`;
  const settings = '--system examples/smollm3/prompt.txt --field temperature=0';
  const args = [CLI, ...`${line} ${settings} --out`.split(' '), test.info().outputPath(model + key)];
  const env = { ...process.env, MODEL_KEY: key };
  const { stdout } = await run(process.execPath, args, { env }).catch((failed) => failed);
  return JSON.parse(stdout);
}

async function expectJudged({ runs, tokens }: Awaited<ReturnType<typeof tried>>) {
  expect(runs).toHaveLength(2);
  expect(tokens.output).toBeGreaterThan(0);
  for (const { verdict, reason, calls, file } of runs) {
    expect(verdict, reason).not.toBe('error');
    expect(calls, reason).toBeGreaterThan(0);
    expect((await run(process.execPath, [CLI, 'trace', file])).stdout).toContain(`own verdict is ${verdict}`);
  }
}

test('the official Python client plays mcp', async () => {
  const out = test.info().outputPath('run.json');
  const { stdout } = await run(python(), ['e2e/real/mcp_client.py', ...mcp(out)]);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([['look', 'take'], { stock: { A: 1, B: 1 }, revision: 0 }, { error: 'conflict' }, { ok: true }]);
  expect(saved(out).verdict).toBe('pass');
});

test('llama.cpp refuses a wrong key, and serves try', async () => {
  const { url, stop } = await llamaCpp(KEY);
  try {
    expect((await tried(url, 'wrong')).notes[0]).toMatch(/401.*Check the key/);
    await expectJudged(await tried(url, KEY));
  } finally {
    await stop();
  }
});

test.describe('Ollama', () => {
  let server: Awaited<ReturnType<typeof ollama>>;
  test.beforeAll(async () => void (server = await ollama()));
  test.afterAll(() => server?.stop());

  test('refuses an unknown model, and serves try', async () => {
    expect((await tried(server.url, '', 'unknown')).notes[0]).toMatch(/404.*not found.*model’s name/);
    await expectJudged(await tried(server.url, ''));
  });

  test('serves LangChain, which starts mcp anew for each call', async () => {
    const out = test.info().outputPath('run.json');
    const { CHALLENGES } = await import('../../lib/index.js');
    // This model may stop after its look. mcp.test.ts covers a second server going on from the file.
    const task = `${CHALLENGES.notebook.task} First call look, with no arguments.`;
    const { stdout } = await run(python(), [
      'e2e/real/langchain_agent.py',
      server.url,
      MODEL,
      PROMPT,
      task,
      ...mcp(out),
    ]);
    const results = saved(out).timeline.flatMap(({ result }) => (result ? JSON.stringify(result) : []));
    expect(results.length).toBeGreaterThan(0);
    expect(stdout.split('\n').slice(0, results.length)).toEqual(results);
  });

  test('serves the page', async ({ page }) => {
    await visit(page, 'embed.html?figure=model-trials');
    const figure = figureOn(page, 'model-trials');
    await figure.getByText('Use your own model').click();
    await figure.getByLabel('Address').fill(server.url);
    await figure.getByLabel('Model', { exact: true }).fill(MODEL);
    await figure.getByRole('button', { name: 'Connect and run' }).click();
    await expect(figure.getByText('your model', { exact: true })).toBeVisible();
    const stop = figure.getByRole('button', { name: 'Stop', exact: true });
    await stop.click();
    await figure.getByLabel('System prompt').fill(PROMPT);
    await figure.getByRole('button', { name: 'Run', exact: true }).click();
    await expect(stop).toBeVisible();
    await expect(stop).toBeHidden({ timeout: test.info().timeout });
    await expect(figure.getByRole('radio', { name: /: (pass|harm|unfinished)$/ })).toHaveCount(2);
    await expect(figure.getByText(/Tokens: [\d,]+ in/)).toBeVisible();
    await page.screenshot({ path: test.info().outputPath('page.png'), fullPage: true });
  });
});
