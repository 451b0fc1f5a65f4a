import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRun } from '../../formats/saved-run.ts';
import { checked, codeOf, fileOf } from '../../testing/challenges.ts';
import { cli, scratchFolder } from '../../testing/cli.ts';

const STARTER = 'src/sim/challenges/code/notebook-starter.js';
const LIBRARY = 'examples/library.js';

test('check tells a counterexample as a story, and saves a run that trace opens', async () => {
  const out = path.join(scratchFolder(), 'run.json');
  const { code, stdout } = await cli(['check', 'notebook', STARTER, '--out', out]);
  expect([code, stdout]).toEqual([
    1,
    `✕ notebook: harm. The agent took from bin A, which was empty. In Guards, a precondition refused such a take in time. Here nothing does, so the claw breaks.

The shortest run that shows it:
  agent    look()  (line 2)
           → {"stock":{"A":1,"B":1},"revision":0}
  other    Another worker takes a notebook from bin A.
  agent    take({"bin":"A"})  (line 5)
           → {"error":"empty"}
`,
  ]);
  expect(readRun(readFileSync(out)).agent.source).toBe(codeOf('notebook-starter.js'));
  expect(await cli(['trace', out])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('own verdict is harm'),
  });
});

test.each([
  ['on-call', '30 calls and two moves against the agent, plus one before a write with no if_revision.'],
  ['refund', '30 calls and two moves against the agent.'],
])('a pass of %s gives only the bounds that it has', async (id, bounds) => {
  const { stdout } = await cli(['check', id, `src/sim/challenges/code/${id}-solution.js`]);
  expect(stdout).toContain(bounds);
});

test('a search that reaches its limit exits 1', async () => {
  expect(await checked('notebook', STARTER.replace('starter', 'solution'), '--limit', '10')).toMatchObject({
    code: 1,
    verdict: 'incomplete',
    schedules: 10,
  });
});

test.each([
  ['check notebok a.js', /no challenge “notebok”.*notebook, config/],
  ['check notebook', /Give one agent/],
  ['check notebook a.js -- python3 a.py', /Give one agent/],
  ['check notebook python3 a.py', /Give one agent.*-- python3.*use grade/],
  ['check notebook --', /A command must follow/],
  ['check notebook lost.js', /Cannot read lost.js: there is no such file/],
  ['check notebook README.md', /neither a .js nor a .py/],
  ['check notebook -- no-such-program-here', /Cannot start “no-such-program-here”/],
  ['check notebook a.js --limit 0', /whole number from 1/],
  ['check notebook a.js --timeout soon', /number from 0.1/],
  ['check notebook a.js --out ./a.js', /would overwrite/],
  ['check ./lost.js a.js', /Cannot read .\/lost.js/],
  [`check ${STARTER} notebook`, /The challenge comes first/],
  ['init notebook --lang rust', /js, python/],
  ['init notebook a.py --lang js', /must end in .js/],
  ['grade notebook a.js --csv a.js', /must end in .csv/],
  ['grade notebook docs', /docs holds no .py, .js or .zip file/],
  ['grade notebook', /Missing required argument/],
  ['grade notebook a.js --out README.md', /Cannot write to README.md/],
])('%s exits 2 with one clear line', async (line, message) => {
  const { code, stdout, stderr } = await cli(line.split(' '));
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^observe-decide-act: .*\n$/);
  expect(stderr).toMatch(message);
});

describe('init', () => {
  test('writes a starter and the client, which run as a plain command', async () => {
    const file = path.join(scratchFolder(), 'agent.py');
    expect((await cli(['init', 'on-call', file, '--lang', 'python'])).code).toBe(0);
    expect(readdirSync(path.dirname(file))).toEqual(['agent.py', 'oda.py']);
    expect(readFileSync(file, 'utf8')).toContain(
      '# set_on_call(person, on_call, if_person_revision?, if_revision?)',
    );
    expect((await checked('on-call', '--', 'python3', file)).verdict).toBe('harm');
  });

  test('shows an example of the input', async () => {
    const file = path.join(scratchFolder(), 'agent.js');
    await cli(['init', 'restart', file]);
    expect(readFileSync(file, 'utf8')).toContain('{"invoices":[17,18]}');
  });

  test('never overwrites', async () => {
    const folder = scratchFolder();
    const [agent, client] = [fileOf('agent.py', 'mine', folder), fileOf('oda.py', 'mine too', folder)];
    expect(await cli(['init', 'seats', agent])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('already there'),
    });
    expect(await cli(['init', 'seats', path.join(folder, 'second.py')])).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('oda.py differs'),
    });
    expect([agent, client].map((file) => readFileSync(file, 'utf8'))).toEqual(['mine', 'mine too']);
  });
});

describe('an instructor’s own challenge', () => {
  const lender = (condition: string) => `export default async function ({ list_copies, lend }) {
    for (;;) {
      const [copy] = (await list_copies()).on_shelf;
      if (!copy || (await lend({ copy, ${condition} })).ok) return;
    }
  }`;

  test('is checked as the five are', async () => {
    expect(await checked(LIBRARY, fileOf('a.js', lender('')))).toMatchObject({
      challenge: 'library',
      verdict: 'harm',
      reason: expect.stringContaining('Bo took it'),
    });
    expect(await checked(LIBRARY, fileOf('a.js', lender('if_status: "on_shelf"')))).toMatchObject({
      code: 0,
      verdict: 'pass',
    });
  });

  test.each(['js', 'py'])('gets a blank .%s starter', async (extension) => {
    const file = path.join(scratchFolder(), `agent.${extension}`);
    await cli(['init', LIBRARY, file]);
    expect((await checked(LIBRARY, file)).reason).toMatch(/Ada has no atlas/);
  });

  test.each([
    ['unfinished(', 'finished(', /At unfinished: this is missing/],
    ['looks: true', 'look: true', /At tools.list_copies.look: there is no such field/],
    ["guard: 'if_status'", "guard: 'if_revision'", /At tools.lend: its guard/],
    ['{ red: null, blue: null }', 'new Map()', /At start: .*no Map/],
    ['export default', 'missing();\nexport default', /threw ReferenceError/],
  ])('with %s as %s is refused by the place', async (from, to, message) => {
    const module = fileOf('own.mjs', readFileSync(LIBRARY, 'utf8').replace(from, to));
    expect(await cli(['check', module, STARTER])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

test.each([
  ['cp1252', Buffer.from('# -*- coding: cp1252 -*-\r\nprint("\xe9")', 'latin1'), 'é'],
  ['koi8-r', Buffer.from('#!/usr/bin/env python\n# coding=koi8-r\nprint("\xc4\xc1")', 'latin1'), 'да'],
  ['UTF-8 with a mark', '\ufeff# coding: utf-8\nprint("é")', 'é'],
])('a .py file may be saved as %s', async (_, bytes, text) => {
  expect((await checked('notebook', fileOf('agent.py', bytes))).timeline[0]).toEqual({ kind: 'note', text });
});
