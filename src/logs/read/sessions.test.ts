import { describe, expect, test } from 'vitest';
import { finish } from '../../sim/job.ts';
import { jsonLines, read } from '../../testing/logs.ts';
import type { LogRun } from '../log.ts';
import { joinLogs } from './join.ts';
import { readLog } from './read.ts';

const open = (lines: unknown[]) => finish(readLog(jsonLines(lines)));
const at = (second: number) => new Date(1.7e12 + second * 1000).toISOString();

/** A line of Claude Code's, which follows the one of the second before. */
function line(second: number, type: string, content: unknown, more = {}) {
  const ids = { uuid: `u${second}`, parentUuid: second > 0 ? `u${second - 1}` : null, sessionId: 's' };
  return { ...ids, type, timestamp: at(second), message: { role: type, content }, ...more };
}
const exchange = (second: number, name: string, more = {}, input: object = { file_path: 'a.txt' }) => [
  line(second, 'assistant', [{ type: 'tool_use', id: `t${second}`, name, input }], more),
  line(
    second + 1,
    'user',
    [{ type: 'tool_result', tool_use_id: `t${second}`, content: 'Has been updated' }],
    more,
  ),
];
const callsOf = ({ steps }: LogRun) =>
  steps.flatMap(({ call, agent }) => (call === undefined ? [] : `${agent ?? 'lead'} ${steps[call]!.tool}`));

const PROMPT = line(0, 'user', 'Go');
const SIDE = { isSidechain: true, agentId: 'x' };
const SUBAGENT = [
  line(3, 'user', 'Edit', { ...SIDE, parentUuid: null }),
  ...exchange(4, 'Read', SIDE),
  ...exchange(6, 'Edit', SIDE),
];
const PROGRESS = SUBAGENT.map(({ type, uuid, timestamp, message }) => ({
  type: 'progress',
  sessionId: 's',
  data: { type: 'agent_progress', agentId: 'x', message: { type, uuid, timestamp, message } },
}));
const BEFORE = [PROMPT, ...exchange(1, 'Read')];
const AFTER = exchange(8, 'Write', { toolUseResult: { agentId: 'x', totalToolUseCount: 2 } });
const WOVEN = ['lead Read', 'subagent 1 Read', 'subagent 1 Edit', 'lead Write'];

test('a line that a resumed session writes again, with other usage, counts once', () => {
  const again = BEFORE.map((each) => ({
    ...each,
    message: { ...each.message, usage: { output_tokens: 0 } },
  }));
  expect(open([...BEFORE, ...again]).runs.map(callsOf)).toEqual([['lead Read']]);
});

test('a call in whose result the user speaks was cancelled', () => {
  const content = 'The tool use was rejected. To tell you how to proceed, the user said:\nwait';
  const { runs } = open([
    ...BEFORE.slice(0, 2),
    line(2, 'user', [{ type: 'tool_result', tool_use_id: 't1', content, is_error: true }]),
  ]);
  expect(runs[0]!.steps[2]!.reported).toBe('cancelled');
});

describe('subagents', () => {
  test('are read once from progress lines, and their writes make the lead’s stale', () => {
    const lines = [...BEFORE, ...PROGRESS, ...PROGRESS, ...AFTER];
    expect(open(lines).runs.map(callsOf)).toEqual([WOVEN]);
    expect(read(jsonLines(lines)).coverage.unread).toEqual([]);
    expect(read(jsonLines(lines)).runs[0]!.analysis.findings).toMatchObject([{ kind: 'stale-write' }]);
  });

  test('whose file is absent are said to be unread', () => {
    expect(read(jsonLines([...BEFORE, ...AFTER])).coverage.unread).toEqual([
      expect.stringContaining('calls of 1 subagent'),
    ]);
  });

  test('whose file is pasted after or before their session’s are put in order of time', () => {
    const session = [...BEFORE, ...AFTER];
    for (const lines of [
      [...session, ...SUBAGENT],
      [...SUBAGENT, ...session],
    ])
      expect(open(lines).runs.map(callsOf)).toEqual([WOVEN]);
  });

  const own = { name: 'agent-x.jsonl', log: open(SUBAGENT) };
  test.each([
    ['has none of their steps', []],
    ['repeats their steps', PROGRESS],
    ['repeats some', PROGRESS.slice(0, 2)],
  ])('in their own files are joined by time, where the parent %s', (_, repeated) => {
    const main = { name: 's.jsonl', log: open([...BEFORE, ...repeated, ...AFTER]) };
    const before = structuredClone([main, own]);
    for (const logs of [
      [main, own],
      [own, main],
    ]) {
      const joined = joinLogs(logs);
      expect(joined.runs.map(callsOf)).toEqual([WOVEN]);
      expect(joined).toMatchObject({ unread: [], notes: [], runs: [{ name: 'Go' }] });
      expect(joined.runs[0]!.steps.at(-1)).toMatchObject({ file: 's.jsonl', line: 5 + repeated.length });
    }
    expect([main, own]).toEqual(before);
  });

  test('of two files are two workers, and another session stays apart with its own notes', () => {
    const second = open(exchange(10, 'Grep', { isSidechain: true, agentId: 'y' }));
    const other = open([{ type: 'odd' }, ...exchange(0, 'Bash', { sessionId: 't' })]);
    const joined = joinLogs([own, { name: 'y', log: second }, { name: 't', log: other }]);
    expect(joined.runs.map(callsOf)).toEqual([
      ['subagent 1 Read', 'subagent 1 Edit', 'subagent 2 Grep'],
      ['lead Bash'],
    ]);
    expect(joined).toMatchObject({ skipped: 1, unread: ['t: Skipped 1 unknown record (“odd” at line 1).'] });
  });

  test('of Codex are joined through their parents', () => {
    const rollout = (id: string, parent_thread_id: string | undefined, ...seconds: number[]) => ({
      name: id,
      log: open([
        {
          type: 'session_meta',
          payload: { id, source: { subagent: { thread_spawn: { parent_thread_id } } } },
        },
        ...seconds.flatMap((second) =>
          [
            { type: 'function_call', name: id },
            { type: 'function_call_output', output: '' },
          ].map((item) => ({
            timestamp: at(second),
            type: 'response_item',
            payload: { call_id: `c${second}`, ...item },
          })),
        ),
      ]),
    });
    const { runs } = joinLogs([rollout('c', 'b', 3), rollout('b', 'a', 2), rollout('a', undefined, 1, 4)]);
    expect(runs.map(callsOf)).toEqual([['lead a', 'subagent 1 b', 'subagent 2 c', 'lead a']]);
  });
});

test.each([
  ['a line of another file', [line(1, 'user', 'Go')], true],
  [
    'a hook that follows one',
    [{ type: 'system', uuid: 'u0', parentUuid: 'old' }, line(1, 'user', 'Go')],
    true,
  ],
  [
    'a hook that opens the session',
    [{ type: 'progress', uuid: 'u0', parentUuid: null }, line(1, 'user', 'Go')],
    undefined,
  ],
  ['nothing', [PROMPT], undefined],
])('a session whose first message follows %s', (_, lines, partial) => {
  expect(open(lines).runs[0]!.partial).toBe(partial);
});

describe('a branch that was rewound', () => {
  const lines = [...BEFORE, line(3, 'user', 'Just edit', { parentUuid: 'u0' }), ...exchange(4, 'Edit')];

  test('is a run of its own, so its looks do not count', () => {
    expect(open(lines).runs.map(callsOf)).toEqual([['lead Read'], ['lead Edit']]);
    expect(read(jsonLines(lines)).runs[1]!.analysis.findings).toMatchObject([{ kind: 'blind-write' }]);
  });

  test('stays where the session goes back to it', () => {
    expect(open([...lines, line(6, 'assistant', 'Still here', { parentUuid: 'u2' })]).runs).toHaveLength(1);
  });

  test('in the Gemini CLI too', () => {
    const turn = (id: string) => ({ id, type: 'gemini', toolCalls: [{ id, name: id, result: 'ok' }] });
    const { runs } = open([turn('a'), turn('b'), { $rewindTo: 'b' }, turn('c')]);
    expect(runs.map(callsOf)).toEqual([['lead b'], ['lead a', 'lead c']]);
  });
});

test('Claude Code’s stream has compactions, and lines that are no steps', () => {
  const boundary = { type: 'system', subtype: 'compact_boundary', compact_metadata: { trigger: 'auto' } };
  const { runs, skipped } = open([
    ...BEFORE,
    { type: 'rate_limit_event' },
    { type: 'tool_progress' },
    boundary,
  ]);
  expect([runs[0]!.steps.at(-1)!.kind, skipped]).toEqual(['compaction', 0]);
});
