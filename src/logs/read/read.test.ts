import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sampleText } from '../../catalog/trace/samples.ts';
import { InputError } from '../../sim/input-error.ts';
import { finish } from '../../sim/job.ts';
import { callsIn, chat, jsonLines, read } from '../../testing/logs.ts';
import { parseValue } from './document.ts';
import { checkSize } from './limits.ts';
import { reportAsJson, reportAsText } from '../print.ts';
import { readLog } from './read.ts';

const MESSAGES = chat(['Go', ['find', { q: 'é\u2028' }, '\x1b[31mred\x1b[0m']]);
const CALLS = [[['find', { q: 'é\u2028' }, 'red']]];
const LINES = jsonLines(MESSAGES);
const PRETTY = JSON.stringify({ messages: MESSAGES }, null, 2);

test.each([
  ['JSON Lines', LINES],
  ['a list', JSON.stringify(MESSAGES)],
  ['indented JSON with CRLF', PRETTY.replaceAll('\n', '\r\n')],
  [
    'indented records, one after another',
    MESSAGES.map((message) => JSON.stringify(message, null, 1)).join('\n'),
  ],
  ['blank lines and a BOM', Buffer.from(`\ufeff${LINES.replaceAll('\n', '\r\n\r\n')}`)],
  ['a code fence', `\`\`\`json\n${PRETTY}\n\`\`\`\n`],
  ['colours from a terminal', PRETTY.replaceAll('"role"', '\x1b[34;1m"role"\x1b[0m')],
  ['a colour before the first line', `\x1b[32m${LINES}\x1b[0m`],
  [
    'Python’s NaN',
    `{"reward": NaN, "range": [-Infinity, Infinity], "messages": ${JSON.stringify(MESSAGES)}}`,
  ],
  ['a logger’s envelope', jsonLines(MESSAGES.map((message) => ({ level: 'info', message })))],
  ['a comma after each line', LINES.replaceAll('\n', ',\n')],
  ['UTF-16', Buffer.from(`\ufeff${LINES}`, 'utf16le')],
  ['a wrapper of someone’s own', JSON.stringify({ request: { body: { messages: MESSAGES } } })],
])('%s makes no difference', (_, source) => {
  expect(callsIn(source)).toEqual(CALLS);
  expect(read(source).notes).toEqual([]);
});

test.each([
  ['a list of objects', [{ traj: MESSAGES }, { traj: MESSAGES }]],
  ['a list of lists', [MESSAGES, MESSAGES]],
  ['a line each', jsonLines([{ messages: MESSAGES }, { messages: MESSAGES }])],
])('runs are told apart in %s', (_, source) => {
  expect(callsIn(source)).toEqual([...CALLS, ...CALLS]);
});

test('unknown records and a cut-off last line are skipped and counted', () => {
  const source = `{"type":"new-thing"}\n${LINES}\n7\n{"role":"assis`;
  expect(callsIn(source)).toEqual(CALLS);
  expect(read(source).notes).toEqual([
    'Skipped 2 unknown records (first: “new-thing” at line 1).',
    'Skipped 1 broken line (line 6).',
  ]);
});

test.each([
  ['', 'It is empty.'],
  ['\nDear diary', 'line 2, column 1'],
  ['> a quotation\n> in Markdown', 'line 1, column 1'],
  ['{"name": "package"}', 'holds no messages or tool calls'],
  ['{\n  "messages": [\n    {"role": user}\n  ]\n}', 'line 3, column 14'],
  [PRETTY.slice(0, PRETTY.indexOf('"Go"') + 2), 'ends too soon, at line 5'],
  [`Starting\n${PRETTY.replace('"Go"', 'Go')}`, 'line 6'],
  ["[{'role': 'user', 'content': 'a'},\n {'role': 'user', 'content': 'cut", 'line 2, column 30'],
  ['[{"role":"user","content":"a"},\n{"role":user},\n{}]', 'line 2, column 9'],
])('%j is refused with the place and the known formats', (source, place) => {
  expect(() => read(source)).toThrow(place);
  expect(() => read(source)).toThrow(/ReAct text, .* and ATIF\.$/);
});

describe('limits', () => {
  const steps = (count: number) => '{"role":"user","content":"x"}\n'.repeat(count);

  test('200,000 steps are read, and one more is refused by name', { timeout: 60_000 }, () => {
    expect(finish(readLog(steps(200_000))).runs[0]!.steps).toHaveLength(200_000);
    expect(() => finish(readLog(steps(200_001)))).toThrow('limit of 200,000 steps');
  });

  test('100 MB are accepted, and a byte more is refused by name', () => {
    expect(() => checkSize(104_857_600)).not.toThrow();
    expect(() => checkSize(104_857_601)).toThrow('limit of 100 MB');
  });

  test('data nested too deep to print is refused', () => {
    const deep = '['.repeat(50_000) + ']'.repeat(50_000);
    expect(() => read(chat([['a', deep]]))).toThrow('deeper than the limit');
  });

  test('one large document is parsed in slices, to the same value', () => {
    const value = {
      list: Array.from({ length: 3000 }, (_, at) => ({ at, text: '"]\\'.repeat(50) })),
      empty: {},
    };
    const job = parseValue(JSON.stringify(value, null, 1), 0);
    expect(job.next().done).toBe(false);
    expect(finish(job)[0]).toEqual(value);
  });
});

describe('any input gives a report or a clear error', () => {
  function survives(source: string | Uint8Array) {
    try {
      const report = read(source);
      expect(reportAsText(report)).not.toMatch(/NaN|\[object/);
      expect(JSON.parse([...reportAsJson(report)].join('')).runs).toHaveLength(report.runs.length);
      for (const { steps } of report.runs)
        for (const { call } of steps) if (call !== undefined) expect(steps[call]!.kind).toBe('action');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  const words = (text: string) => fc.constantFrom(...text.split(' '));

  test('bytes', () => fc.assert(fc.property(fc.uint8Array(), survives)));

  test('a sample with a piece cut out', () => {
    const text = sampleText('lost-edit');
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(400), (at, length) =>
        survives(text.slice(0, at) + text.slice(at + length)),
      ),
    );
  });

  test('records of the right words in the wrong places', () => {
    const key = words(
      'role type content message messages tool_calls function name arguments args input id payload parts action observation source steps spans attributes command path uuid error item msg changes $set toolCalls event data values operationName tags logs events output toolUse toolResult toolCallId state text next result triggers step sessionId parentUuid agentId $rewindTo __proto__ toString',
    );
    const leaf = words(
      'user assistant tool ai gemini agent tool_use tool_result function_call response_item item.completed file_change exec_command_end values updates messages tool-call tool-result progress remove tasks checkpoints on_tool_error bash edit a.py',
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        leaf,
        fc.constantFrom(null, 0, true),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(key, tie('value'), { maxKeys: 8 }),
      ),
    }));
    fc.assert(fc.property(fc.array(value), (records) => survives(jsonLines([MESSAGES[0], ...records]))));
  });

  test('scraps of ReAct text, and of shell', () => {
    const text = fc.constantFrom(
      '\nAction: ',
      '\nAction Input:',
      '\nObservation 1:',
      '\nQuestion:',
      'a[',
      ']',
      '```',
      '\x1b[32;1m\x1b[1;3m',
      '\x1b[0m',
      '> Entering new Agent chain...',
      '> Finished chain.',
      '\n> think:',
    );
    const shell = fc.constantFrom(
      'cat ',
      'sed -i ',
      'cd ',
      'a.py',
      ' > ',
      '<<E',
      '\n',
      'E',
      '"',
      "'",
      '\\',
      '&&',
      '$(',
      '..',
      '/',
    );
    fc.assert(fc.property(fc.array(text), (scraps) => survives(scraps.join(''))));
    fc.assert(
      fc.property(fc.array(shell), (scraps) =>
        survives(jsonLines(chat([['bash', { command: scraps.join('') }]]))),
      ),
    );
  });
});

test('the manual’s smallest format is read', () => {
  const manual = readFileSync(new URL('../../../docs/logs.md', import.meta.url), 'utf8');
  const [, lines] = /```jsonl\n([^]*?)```/.exec(manual)!;
  expect(callsIn(lines)).toEqual([[['update_order', { order_id: 'A7' }, 'Version conflict', true]]]);
});
