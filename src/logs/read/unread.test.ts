import { expect, test } from 'vitest';
import { finish } from '../../sim/job.ts';
import { chat, jsonLines, read } from '../../testing/logs.ts';
import { readLog } from './read.ts';

const open = (source: unknown) =>
  finish(readLog(typeof source === 'string' ? source : JSON.stringify(source)));
const user = (content: unknown) => ({ role: 'user', content });
const model = (content: unknown, more = {}) => ({ role: 'assistant', content, ...more });
const BLOCK = 'Try:\n```bash\nls\n```';
const LOOK = chat([['get_order', { id: 7 }]]);
const LINES = jsonLines(LOOK);
const REACT = 'Action: lookup[x]\nObservation: A\n';
const unreadIn = (source: unknown) => read(source).coverage.unread;
const graph = (state: object) => jsonLines([['values', { messages: LOOK, ...state }]]);

test.each([
  ['an unknown record', jsonLines([...LOOK, { type: 'usage' }]), '1 unknown record (“usage” at line 3)'],
  ['a block', [...LOOK, model([{ type: 'act', name: 'pay' }])], '1 unknown record (“act”'],
  ['a block with no type', [...LOOK, model([{ act: { name: 'pay' } }])], '1 unknown record'],
  ['a part', [...LOOK, { parts: [{ text: 'Go' }, { part_kind: 'x' }] }], '1 unknown record'],
  ['an object that became a string', [...LOOK, "Message(content='')"], '1 unknown record'],
  [
    'a list beside the messages',
    { messages: LOOK, log: [{ did: 'pay' }] },
    '1 nested list of records (“log”',
  ],
  ['a list deep in a wrapper', { run: { messages: LOOK }, more: { a: { b: [{ did: 'pay' }] } } }, '(“more”'],
  ['messages inside a message', [...LOOK, model('Done', { helper: { said: LOOK } })], '(“helper”'],
  ['a LangChain artifact', [...LOOK, { type: 'ai', content: 'A', artifact: LOOK }], '(“artifact”'],
  ['a graph’s second list', graph({ helper_messages: LOOK }), '(“helper_messages”'],
  ['a torn result', `${LINES}\n{"role": "tool", "content": "Err\n${LINES}`, '1 broken line (line 3)'],
  ['labelled lines among data', `${LINES}\nI pay 7`, '1 line of other text (line 3)'],
  ['data among labelled lines', REACT + LINES, '1 call written as data'],
  [
    'a result with no call',
    [...LOOK, { role: 'tool', content: 'paid' }],
    'No call could be read for 1 result.',
  ],
  ['an action in prose', `${REACT}Action: send 5 to the shop\nObservation: paid`, '1 result (“paid”)'],
  ['one action in lower case', `${REACT}Thought: Hm\naction: b[y]\nObservation: B`, '(“B”)'],
  [
    'an action whose colour ends early',
    `> Entering new AgentExecutor chain...\n${['', '\x1b[0m'].map((end) => `\x1b[32;1m\x1b[1;3mHm${end}\nAction: lookup[x]\x1b[0m\nObservation: A\n`).join('')}`,
    'for 1 result',
  ],
  ['a plain chat', [user('Go'), model('Hi')], 'No tool call was read'],
  [
    'commands in a message’s text',
    [model(BLOCK), user('<returncode>0</returncode>')],
    'No tool call was read',
  ],
  [
    'only unknown tools',
    chat([
      ['think', {}],
      ['juggle', { id: 7 }],
    ]),
    'No call is known to read or write',
  ],
])('%s keeps a log from passing', (_, source, cause) => {
  expect(unreadIn(source)).toEqual([expect.stringContaining(cause)]);
});

test.each([
  [
    'empty fields',
    [...LOOK, model('Hi', { tool_calls: [], function_call: null, annotations: [{ url: 'a' }] })],
  ],
  ['a picture', [user([{ type: 'image_url' }, { image: {} }]), ...LOOK]],
  ['tools on offer', { messages: LOOK, tools: [{ type: 'function' }], system: [{ type: 'text' }] }],
  ['calls that were expected', { traj: LOOK, info: { actions: [{ name: 'a', arguments: {} }] } }],
  ['a graph’s other state', graph({ todos: [{ content: 'a' }] })],
  [
    'Claude Code’s own accounts',
    jsonLines([...LOOK, ...['progress', 'ai-title', 'attachment'].map((type) => ({ type }))]),
  ],
  ['an unknown tool beside a known one', [...LOOK, ...chat([['juggle', {}]])]],
  ['only tools that touch nothing', chat([['calculate', {}]])],
])('a log with %s is read in full', (_, source) => expect(unreadIn(source)).toEqual([]));

test('a conversation beside another is a run of its own', () => {
  const { runs, coverage } = read({
    messages: LOOK,
    helpers: [{ messages: chat(['Go', ['get_user', {}]]) }],
  });
  expect([runs.length, coverage.calls, coverage.unread]).toEqual([2, 2, []]);
});

test('a line that Kubernetes splits is one line', () => {
  const piece = (mark: string, text: string) => `2026-01-02T10:00:00.1Z stdout ${mark} ${text}\n`;
  const log = LINES.split('\n').map((line) => piece('P', line.slice(0, 20)) + piece('F', line.slice(20)));
  expect(read(log.join('')).coverage).toMatchObject({ calls: 1, resultsPaired: 1, unread: [] });
});

test.each([
  ['mini-swe-agent', { messages: [model(BLOCK)], trajectory_format: 'mini-swe-agent-1' }],
  ['OpenHands', [{ id: 1, source: 'agent', action: 'run', message: 'Running', args: { command: 'ls' } }]],
  ['Langfuse', { observations: [{ traceId: 't', type: 'TOOL', name: 'pay', input: '{}' }] }],
  ['api_conversation_history.json', [{ type: 'say', say: 'api_req_started' }]],
])('a format that is not read is refused by name: %s', (name, source) => {
  expect(() => open(source)).toThrow(name);
});

test('a mini-swe-agent trajectory that makes real calls is read', () => {
  const messages = chat([['bash', { command: 'ls' }]]);
  expect(open({ messages, trajectory_format: 'mini-swe-agent-1.1' })).toMatchObject({
    unread: [],
    notes: [],
  });
});

test.each([
  [{ key: 'REDACTED' }, true],
  [{ path: '/home/[REDACTED]/a' }, true],
  [{ redacted: true }, true],
  [{ token: '<redacted>' }, true],
  [{ password: '********' }, true],
  [{ text: 'The memo was redacted. *** Note ***' }, undefined],
])('the arguments %j are redacted: %s', (args, redacted) => {
  expect(open(chat([['a', args]])).runs[0]!.steps[0]!.redacted).toBe(redacted);
});

test.each([
  [
    'a result',
    jsonLines(
      chat([
        ['a', {}],
        ['b', {}],
      ]).slice(1),
    ),
  ],
  ['a summary', [{ type: 'compaction' }, ...chat([['a', {}]])]],
  ['a request that follows another', { previous_response_id: 'r', input: [user('And?')] }],
])('a log that opens with %s starts mid-run', (_, source) => {
  expect(open(source)).toMatchObject({ unread: [], runs: [{ partial: true }] });
});
