import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { PRACTICE_IDS } from '../../sim/challenges/worlds/index.ts';
import { checked, codeOf, fileOf } from '../../testing/challenges.ts';
import { cli } from '../../testing/cli.ts';

/** In each language, the body begins on line 2. */
const PROGRAMS = {
  js: (body: string) => `export default async function ({ get_rota, set_on_call, refund }) {\n${body}\n}`,
  py: (body: string) => `import oda, uuid\n${body}\n`,
};

const ROTA = { on_call: { A: true, B: true }, revisions: { A: 0, B: 0 }, revision: 0 };
const matching = (pattern: RegExp) => expect.stringMatching(pattern);

/** One behaviour, written in both languages, and what the checker must make of it. */
const CASES = [
  {
    name: 'a call gets its result, and keeps its line',
    js: 'const rota = await get_rota();\nconsole.log(rota.revision);',
    py: 'rota = oda.get_rota()\nprint(rota["revision"])',
    timeline: [
      { tool: 'get_rota', args: {}, line: 2 },
      { result: ROTA },
      { kind: 'note', text: '0' },
      { verdict: 'unfinished' },
    ],
  },
  {
    name: 'a print is a note, even with no line break',
    js: 'console.log("naïve ✓ {");\nawait get_rota();',
    py: 'print("naïve ✓ {", end="")\noda.get_rota()',
    timeline: [{ text: 'naïve ✓ {' }, { tool: 'get_rota', line: 3 }, {}, {}],
  },
  {
    name: 'null is an absent argument',
    js: 'await set_on_call({ person: "A", on_call: false, if_revision: null });',
    py: 'oda.set_on_call("A", False, if_revision=None)',
    timeline: [
      { args: { person: 'A', on_call: false } },
      { id: 'B-off' },
      { result: { ok: true } },
      { verdict: 'harm' },
    ],
  },
  {
    name: 'a bad argument is an ordinary result',
    js: 'console.log((await get_rota({ week: 1 })).error);',
    py: 'print(oda.get_rota(week=1)["error"])',
    timeline: [
      {},
      {},
      { text: 'get_rota has no argument “week”. It takes none.' },
      { verdict: 'unfinished' },
    ],
  },
  {
    name: 'a throw is an error that gives its message',
    js: 'throw new Error("no rota");',
    py: 'raise ValueError("no rota")',
    timeline: [{ verdict: 'error', reason: matching(/Error.*: no rota$/) }],
  },
  {
    name: 'an endless loop is ended',
    options: ['--timeout', '0.5'],
    js: 'for (;;);',
    py: 'while True: pass',
    timeline: [{ verdict: 'error', reason: matching(/no call for 0.5 seconds.*endless loop/) }],
  },
  {
    name: 'endless calls run out',
    js: 'for (;;) await get_rota({ x: 1 });',
    py: 'while True: oda.get_rota(x=1)',
    timeline: [...Array(62).fill({}), { verdict: 'unfinished', reason: matching(/30 calls/) }],
  },
  {
    name: 'notes are kept within bounds',
    js: 'for (let i = 0; i < 500; i++) console.log("x".repeat(5000));',
    py: 'for i in range(500): print("x" * 5000)',
    timeline: [
      ...Array(100).fill({ text: `${'x'.repeat(3999)}…` }),
      { text: matching(/left out/) },
      { kind: 'end' },
    ],
  },
  {
    name: 'chance in a call is found out',
    js: 'await set_on_call({ person: "A", on_call: false, if_revision: Math.floor(Math.random() * 2 ** 48) });',
    py: 'oda.set_on_call("A", False, if_revision=uuid.uuid4().int % 2**48)',
    timeline: [{ verdict: 'error', reason: matching(/not deterministic/), line: 2 }],
  },
];

describe.each(['js', 'py'] as const)('a .%s agent', (language) => {
  test.each(CASES)('$name', async ({ options = [], timeline, [language]: body }) => {
    const file = fileOf(`agent.${language}`, PROGRAMS[language](body));
    expect(await checked('on-call', file, ...options)).toMatchObject({ code: 1, timeline });
  });

  // The schedules are many, and each launches Python.
  test.each(PRACTICE_IDS)(
    'the starter of %s fails, and its solution passes',
    { timeout: 240_000 },
    async (id) => {
      const verdictOn = (kind: string) =>
        checked(id, fileOf(`agent.${language}`, codeOf(`${id}-${kind}.${language}`)), '--timeout', '30');
      expect(await verdictOn('starter')).toMatchObject({ code: 1, challenge: id, verdict: 'harm' });
      const schedules = { notebook: 79, config: 20, refund: 26, 'on-call': 6, seats: 231 }[id];
      expect(await verdictOn('solution')).toMatchObject({ code: 0, verdict: 'pass', schedules });
    },
  );
});

describe('JavaScript', () => {
  test.each([
    ['\n\nlet = = 1;', /syntax error on line 3/],
    ['export function agent() {}', /export default/],
    ['export default ({ get_rota }) => {\n  get_rota().on_call.A;\n};', /get_rota on line 2 has no “await”/],
    [
      'export default ({ get_rota }) => { (async () => { await get_rota(); })(); };',
      /ended before its call of get_rota on line 1/,
    ],
    ['export default function f() {\n  f();\n}', /RangeError on line/],
    ['export default () => { throw { code: 7 }; };', /\{"code":7\}/],
    ['import "./helper.js";', /Cannot import .\/helper.js/],
    ['import { exit } from "node:process";\nexport default () => exit(0);', /ended its process/],
  ])('%j is an error', async (source, reason) => {
    expect(await checked('on-call', fileOf('agent.js', source))).toMatchObject({
      verdict: 'error',
      reason: matching(reason),
    });
  });

  test('a long search outlives the process that it began in', async () => {
    const patient = codeOf('notebook-solution.js').replace(
      'while',
      'for (const _ of [1, 2, 3]) await look();\nwhile',
    );
    // Five places for a move: 1 + 4 × 5 with one at most, and 14 pairs in 15 + 2 ways.
    expect(await checked('notebook', fileOf('agent.js', patient))).toMatchObject({
      verdict: 'pass',
      schedules: 259,
    });
  });

  test('each schedule has a new module and new globals', async () => {
    const once = 'if (globalThis.ran) throw new Error("again");\nglobalThis.ran = true;\n';
    expect((await checked('on-call', fileOf('agent.js', once + codeOf('on-call-solution.js')))).verdict).toBe(
      'pass',
    );
  });
});

test('Python names the tools when one is misspelt', async () => {
  expect((await checked('notebook', fileOf('agent.py', 'from oda import lok'))).reason).toMatch(
    /no tool lok. It has: look, take/,
  );
});

describe('any program', () => {
  const node = (source: string, ...options: string[]) =>
    checked('notebook', ...options, '--', process.execPath, '-e', source);

  test('is told the task and the tools’ schemas', async () => {
    const { timeline } = await node(
      'process.stdin.once("data", (line) => process.stdout.write(line, () => process.exit()))',
    );
    expect(JSON.parse(timeline[0].text)).toMatchObject({
      task: matching(/notebook/),
      tools: [
        { name: 'look', inputSchema: { type: 'object', properties: {} } },
        {
          name: 'take',
          inputSchema: {
            properties: { bin: { enum: ['A', 'B'] }, if_revision: { type: 'integer' } },
            required: ['bin'],
          },
        },
      ],
    });
  });

  test('may end its lines with CRLF, leave out args, and print other JSON', async () => {
    const { timeline } = await node(`process.stdout.write('{"plan": 1}\\r\\n{"tool": "fly"}\\r\\nbye')`);
    expect(timeline).toMatchObject([
      { text: '{"plan": 1}' },
      { tool: 'fly' },
      { result: { error: matching(/no tool named “fly”/) } },
      { text: 'bye' },
      {},
    ]);
  });

  test('has its stderr shown when it crashes, as text that cannot drive a terminal', async () => {
    const { code, stdout } = await cli([
      'check',
      'notebook',
      '--',
      process.execPath,
      '-e',
      'console.error("\\x1b[2Jboom"); process.exit(3)',
    ]);
    expect([code, stdout]).toEqual([1, matching(/exited with status 3[^]*Its stderr:\n +\\u001b\[2Jboom/)]);
  });

  test('is ended when it prints for ever', async () => {
    const { reason } = await node('setInterval(() => console.log("{tool: look}"), 1)', '--timeout', '2');
    expect(reason).toMatch(/no call for 2 seconds.*unflushed/);
  });

  test.skipIf(process.platform !== 'linux').each([
    ['stalls', 'wait', /unflushed/],
    ['exits', 'exit 0', /no notebook/],
  ])('takes its children with it when it %s', async (_, end, reason) => {
    const result = await checked(
      'notebook',
      '--timeout',
      '1',
      '--',
      'sh',
      '-c',
      `sleep 60 & echo $!; ${end}`,
    );
    expect(result.reason).toMatch(reason);
    const pid = Number(result.timeline[0].text);
    expect(pid).toBeGreaterThan(1);
    const commandLine = () => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
      } catch {
        return '';
      }
    };
    await vi.waitFor(() => expect(commandLine()).toBe(''), 5000);
  });
});
