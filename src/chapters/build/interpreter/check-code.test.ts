import { expect, test } from 'vitest';
import { openSchedule } from '../../../sim/challenges/check.ts';
import { PRACTICE_IDS, CHALLENGES } from '../../../sim/challenges/worlds/index.ts';
import { check, codeOf, shipped } from '../../../testing/challenges.ts';
import { checkCode } from './check-code.ts';

const agent = (...lines: string[]) =>
  ['export default async function agent({ look, take }) {', ...lines.map((line) => `  ${line}`), '}'].join(
    '\n',
  );

/** A busy machine must not look like a stall. */
const PATIENT = 60;

async function checked(code: string, seconds = PATIENT) {
  const result = await checkCode({ challenge: 'notebook', code }, {}, seconds);
  const { timeline, ending } = openSchedule(CHALLENGES.notebook, result);
  const notes = timeline.flatMap((entry) => (entry.kind === 'note' ? entry.text : []));
  return { ...result, notes, line: ending?.line };
}

test.each(PRACTICE_IDS)('the starter of %s breaks as it does outside the interpreter', async (challenge) => {
  const inside = await checkCode({ challenge, code: codeOf(`${challenge}-starter.js`) }, {}, PATIENT);
  const outside = await check(challenge, await shipped(challenge, 'starter'));
  expect(inside).toMatchObject({ verdict: 'harm', reason: outside.reason });
  expect(inside.played.map(({ schedule }) => schedule)).toEqual(
    outside.played.map(({ schedule }) => schedule),
  );
});

test('each schedule gets a new agent, which may pause, and sees no page or network', async () => {
  const code = `let runs = 0;\n${codeOf('notebook-solution.js').replace(
    '  while',
    `globalThis.left = (globalThis.left ?? 0) + 1;
    await new Promise((resolve) => setTimeout(resolve, 60_000));
    console.log((runs += 1), left, { a: 1 }, typeof fetch, typeof document, typeof process, crypto.randomUUID().length);
    while`,
  )}`;
  const { verdict, played, notes } = await checked(code);
  expect([verdict, played.length]).toEqual(['pass', 79]);
  expect(notes).toEqual(['1 1 {"a":1} undefined undefined undefined 36']);
});

test.each([
  ['a syntax error', agent('await look();', 'const = 1;'), /syntax error on line 3/, 3],
  [
    'await outside async',
    'export default function agent({ look }) {\n await look();\n}',
    /line 2.*“async”/,
    2,
  ],
  ['a throw', agent('await look();', 'throw new Error("no");'), /threw Error on line 3: no/, 3],
  ['a throw outside the agent', '\nnothing();', /ReferenceError on line 2/, 2],
  [
    'a throw in a timer',
    agent('await new Promise(() => setTimeout(() => null.x));'),
    /TypeError on line 2/,
    2,
  ],
  [
    'a forgotten await',
    agent('', 'const { stock } = look();', 'stock.A;'),
    /look on line 3 has no “await”/,
    3,
  ],
  [
    'a misspelt tool',
    'export default async function agent({ lok }) {\n await lok();\n}',
    /line 2.*no tool lok\. It has: look, take\.$/,
    2,
  ],
  ['a call of what is no tool', agent('await (5)();'), /line 2: not a function$/, 2],
  ['no export', 'async function agent() {}', /export default/, undefined],
  ['an import', 'import fs from "node:fs";', /cannot import/, undefined],
  ['endless recursion', agent('const dive = () => dive() + 1;', 'dive();'), /stack overflow|too deeply/, 2],
  [
    'a promise that never settles',
    agent('await new Promise(() => {});'),
    /nothing will ever settle/,
    undefined,
  ],
  [
    'endless memory',
    agent('const all = [];', 'for (;;) all.push(new ArrayBuffer(1e7));'),
    /128 MB of memory/,
    undefined,
  ],
])('%s gets a plain message', async (_, code, reason, line) => {
  expect(await checked(code)).toMatchObject({
    verdict: 'error',
    reason: expect.stringMatching(reason),
    line,
  });
});

test.each([
  ['an idle loop', agent('await look();', 'let turns = 0;', 'while (true) {', '  turns += 1;', '}'), [4, 5]],
  ['a loop in a loop', agent('while (true) {', '  await look();', '  for (;;) {}', '}'), [4]],
  ['a loop outside the agent', 'const a = 1;\n\nwhile (a) {}', [3]],
  ['a loop that awaits no tool', agent('', 'while (true) await 0;'), [3]],
  ['a loop of pauses', agent('for (;;) await new Promise((go) => setTimeout(go, 9));'), [2]],
])('%s is stopped', async (_, code, lines) => {
  const { reason, line, played } = await checked(code, 0.4);
  expect([reason, played.length]).toEqual([expect.stringContaining('endless loop'), 1]);
  expect(lines).toContain(line);
});

test('a loop of calls is named by its line, after few of its schedules', async () => {
  const { verdict, reason, played, reachedLimit } = await checked(agent('', 'while (true) await look();'));
  expect([verdict, reachedLimit, played.length]).toEqual(['unfinished', true, 21]);
  expect(reason).toContain('endless loop, around line 3');
});
