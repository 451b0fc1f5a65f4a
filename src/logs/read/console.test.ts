import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../sim/job.ts';
import { callsIn, chat, jsonLines } from '../../testing/logs.ts';
import { pythonAsJson } from '../python.ts';
import { readLog } from './read.ts';

const open = (text: string | Uint8Array) => finish(readLog(text));
const MESSAGES = chat(['Go', ['find', { q: 'x' }, 'A']]);
const CALLS = [[['find', { q: 'x' }, 'A']]];
const LINES = jsonLines(MESSAGES);
const PRETTY = JSON.stringify(MESSAGES, null, 2);
const REACT = 'Thought: Look.\nAction: find\nAction Input: {"q": "x"}\nObservation: A';
const prefixed = (prefix: string, text: string) => text.replace(/^/gm, prefix);

describe.each([
  'agent-1  | ',
  '2026-01-02T10:00:00.123456789Z ',
  'agent_1  | 2026-01-02T10:00:00Z ',
  '2026-01-02T10:00:00.1+01:00 stdout F ',
])('a container’s prefix, %j, is dropped', (prefix) => {
  test.each([LINES, PRETTY, REACT])('from %#', (text) => {
    expect(callsIn(prefixed(prefix, text))).toEqual(CALLS);
    expect(open(prefixed(prefix, text)).skipped).toBe(0);
  });
});

test.each(['INFO:root:', '[10:00:01] [main] ', '2026-01-02 10:00:00,123 - agent - DEBUG - '])(
  'a logger’s prefix, %j, is dropped',
  (prefix) => {
    for (const text of [prefixed(prefix, LINES), prefixed(prefix, REACT), prefix + PRETTY, prefix + REACT])
      expect(callsIn(text)).toEqual(CALLS);
  },
);

test('a result may quote a server’s log', () => {
  const quoted = 'A\n2026-01-02 10:00:00 INFO Action: delete[all]';
  expect(callsIn(`Action: find[x]\nObservation: ${quoted}`)).toEqual([[['find', 'x', quoted]]]);
});

test('Docker’s own file is read, with a long line in pieces', () => {
  const pieces = [LINES.slice(0, 50), ...LINES.slice(50).split(/(?<=\n)/)];
  expect(callsIn(jsonLines(pieces.map((log) => ({ log, stream: 'stdout', time: '' }))))).toEqual(CALLS);
});

test.each([LINES, PRETTY])('banners are skipped and counted (%#)', (text) => {
  const source = `== agent {v2} ==\n[INFO] ready\n${text}\nDone in 3 s (ok)`;
  expect(callsIn(source)).toEqual(CALLS);
  expect(open(source)).toMatchObject({
    skipped: 3,
    unread: ['Skipped 3 lines of other text (first: line 1).'],
  });
});

describe('a torn line', () => {
  const [first, ...rest] = LINES.split('\n');
  const around = (line: string) => [first, line, ...rest].join('\n');

  test.each(['{"role":"us', '{"role":"user", ', '{"role":', '{"role":"user","content":[', '\0'.repeat(50)])(
    '%j is skipped and counted',
    (line) => {
      expect(callsIn(Buffer.from(around(line)))).toEqual(CALLS);
      expect(open(around(line))).toMatchObject({ skipped: 1, unread: [expect.stringContaining('(line 2)')] });
    },
  );

  test('wherever it is cut, the other lines are read, and know their numbers', () => {
    const line = JSON.stringify({ role: 'user', content: [{ type: 'text', text: 'a "b" {c}' }], n: [1] });
    for (let length = 1; length < line.length; length += 1) {
      const { runs, skipped } = open(around(line.slice(0, length)));
      expect([length, skipped, runs[0]!.steps.map((step) => step.line)]).toEqual([length, 1, [1, 3, 4]]);
    }
  });

  test('too many are refused by name', () => {
    expect(() => open(`${first}\n{"a":"b\n`.repeat(1002))).toThrow(
      'limit of 1,000 broken lines, from line 2',
    );
  });
});

describe('what Python prints', () => {
  test.each([
    [String.raw`['\x1b\u2028\U0001f600\\n', "it's", '\'"']`, ['\x1b\u2028😀\\n', "it's", `'"`]],
    [`{'a': ('one '\n 'two'), 'b': (1,), 'c': (), 2: nan}`, { a: 'one two', b: [1], c: [], 2: null }],
    [`A(b=<Role.USER: 'user'>, c=date(2026, 1), d="""x\ny""",)`, { b: 'user', c: [2026, 1], d: 'x\ny' }],
  ])('%s is data', (printed, data) => expect(JSON.parse(pythonAsJson(printed))).toEqual(data));

  test('any text gives text', () => {
    const scrap = fc.constantFrom(...`' " \\ ( ) [ ] { } , : A( a= 1 None <a> \\U000fffff`.split(' '));
    fc.assert(fc.property(fc.array(scrap), (scraps) => typeof pythonAsJson(scraps.join('')) === 'string'));
  });

  test('a list of messages is read after a label', () => {
    const call = `{'id': '1', 'function': {'name': 'find', 'arguments': '{"q": "x"}'}}`;
    const list = `[{'role': 'assistant', 'content': None, 'tool_calls': [${call}]}, {'role': 'tool', 'content': 'A'}]`;
    expect(callsIn(`Messages: ${list}`)).toEqual(CALLS);
  });
});

describe('labelled text', () => {
  test.each([
    ['Input: for its input', REACT.replace('Action Input', 'Input')],
    ['lower case', REACT.toLowerCase().replace(/a$/, 'A')],
    ['a stop word cut short', REACT.replace('\nObs', '\nObserv\nObs')],
  ])('is read with %s', (_, text) => expect(callsIn(text)).toEqual(CALLS));

  test.each([
    'Monday’s meeting\nAction: ask for a quote\nNext week: the budget',
    'Action: ask for a quote',
    'Question: who pays?\nAction: ask for a quote',
    'To do\nAction: Update[the manual]\nAction: book a room',
    'Notes\nObservation: sales are down\nAction: call the shop on Monday',
    'A message looks like {"role": "user", "content": "Hi"}.',
  ])('notes are no log: %j', (text) => expect(() => open(text)).toThrow('starts no log that is known'));

  test.each(['Action: a[x]\nObservation: A\n', 'Action 1: a[x]\nObservation 1: A\n'])(
    'with no thoughts is read in slices, which lose nothing: %j',
    (pair) => {
      const job = readLog(pair.repeat(12_000));
      let slices = 0;
      const { runs, notes } = finish(job, () => (slices += 1));
      expect(slices).toBeGreaterThan(3);
      expect([runs.length, runs.flatMap(({ steps }) => steps).length, notes]).toEqual([
        pair.includes('1') ? 12_000 : 1,
        24_000,
        [],
      ]);
    },
    30_000,
  );
});
