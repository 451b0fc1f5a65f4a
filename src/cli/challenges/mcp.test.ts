// The SDK's own client. e2e/package.check.js runs the same server over stdio, and kills it.
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { readRun } from '../../formats/saved-run.ts';
import { CHALLENGES, type ChallengeId } from '../../sim/challenges/worlds/index.ts';
import { fileOf } from '../../testing/challenges.ts';
import { cli, scratchFolder } from '../../testing/cli.ts';
import { challengeServer } from './mcp-server.ts';
import { openTrialFile } from './trial-file.ts';

const newFile = () => path.join(scratchFolder(), 'runs/run.json');
const saved = (file: string) => readRun(readFileSync(file));

async function connected(id: ChallengeId, file: string, trial?: number) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'an-agent', version: '1' });
  await challengeServer(CHALLENGES[id], openTrialFile(CHALLENGES[id], file, trial)).connect(far);
  await client.connect(near);
  onTestFinished(() => client.close());
  async function call(name: string, args?: Record<string, unknown>) {
    const { content, isError } = await client.callTool({ name, arguments: args });
    expect(isError).toBeFalsy();
    return JSON.parse((content[0] as { text: string }).text);
  }
  return { client, call };
}

test('it lists the tools and the task, and writes nothing before the first call', async () => {
  const file = newFile();
  const { client } = await connected('notebook', file);
  expect(client.getInstructions()).toMatch(/^Fetch exactly one notebook/);
  expect((await client.listTools()).tools).toMatchObject([
    { name: 'look', inputSchema: { properties: {} }, annotations: { readOnlyHint: true } },
    {
      name: 'take',
      inputSchema: { required: ['bin'] },
      annotations: { readOnlyHint: false, destructiveHint: false },
    },
  ]);
  expect(existsSync(file)).toBe(false);
});

test('the file holds the verdict after each call, and opens in trace', async () => {
  const file = newFile();
  const { call } = await connected('notebook', file);
  expect(await call('look')).toEqual({ stock: { A: 1, B: 1 }, revision: 0 });
  expect(saved(file)).toMatchObject({ verdict: 'unfinished', agent: { name: 'an-agent' } });
  expect((await cli(['trace', file])).stdout).toContain('own verdict is unfinished');
  expect(await call('take', { bin: 'A', if_revision: '0' })).toEqual({ error: 'conflict' });
  expect(await call('grab')).toEqual({ error: expect.stringContaining('no tool named') });
  expect(await call('take', { bin: 'C' })).toEqual({ error: expect.stringContaining('"A" or "B"') });
  expect(await call('take', { bin: 'B', if_revision: '' })).toEqual({ ok: true });
  expect(saved(file).verdict).toBe('pass');
  await call('take', { bin: 'A' });
  expect(await call('look')).toEqual({ error: 'The run is over.' });
  expect((await cli(['trace', file])).stdout).toContain('own verdict is harm');
  expect(readdirSync(path.dirname(file))).toEqual(['run.json']);
});

test.each([
  [1, 'harm'],
  [2, 'pass'],
])('trial %i of refund goes on across servers, old and new, and ends in %s', async (trial, verdict) => {
  const file = newFile();
  const refund = { order: '4172', amount: 80 };
  const idle = await connected('refund', file, trial);
  expect(await (await connected('refund', file, trial)).call('refund', refund)).toEqual({ error: 'timeout' });
  await (await connected('refund', file)).call('get_order', { order: '4172' });
  expect(await idle.call('refund', refund)).toEqual({ ok: true });
  expect(saved(file).verdict).toBe(verdict);
});

test('a call waits for another server’s lock, but not for a dead one’s', async () => {
  const file = newFile();
  const { call } = await connected('notebook', file);
  mkdirSync(`${file}.lock`);
  const waiting = call('look');
  await pause(100);
  expect(existsSync(file)).toBe(false);
  rmdirSync(`${file}.lock`);
  await waiting;
  mkdirSync(`${file}.lock`);
  utimesSync(`${file}.lock`, 0, 0);
  await call('look');
  expect(saved(file).timeline).toHaveLength(4);
});

test('a --trial that is not the file’s is refused', async () => {
  const file = newFile();
  await (await connected('refund', file, 2)).call('get_order', { order: '4172' });
  expect(await cli(['mcp', 'refund', '--out', file, '--trial', '1'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(
      /holds disturbed trial 2, and not disturbed trial 1\. Give --out a new file/,
    ),
  });
});

test('calls that are sent together are played in the order in which they came', async () => {
  const file = newFile();
  const { call } = await connected('notebook', file);
  const names = [...'abcdefgh'];
  await Promise.all(names.map((name) => call(name)));
  expect(saved(file).timeline.flatMap((entry) => (entry.kind === 'call' ? entry.tool : []))).toEqual(names);
});

test('an empty file is a new trial, and any other is refused and left as it is', async () => {
  const run = fileOf('run.json', '');
  await (await connected('notebook', run)).call('look');
  for (const [file, message] of [
    [run, /of the challenge “notebook”, and not of “config”/],
    [fileOf('notes.txt', 'my notes'), /not a saved run.*Give --out a new file/],
  ] as const) {
    const before = readFileSync(file, 'utf8');
    expect(await cli(['mcp', 'config', '--out', file])).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(readFileSync(file, 'utf8')).toBe(before);
  }
});

test.each([
  ['mcp notebook', /Required option '--out/],
  ['mcp notebook --out src', /not a saved run/],
  ['mcp notebook --out README.md/run.json', /Cannot write .*part of that path is a file|it is a file/],
])('%s exits 2', async (line, message) => {
  expect(await cli(line.split(' '))).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});
