import { describe, expect, test } from 'vitest';
import { callsIn, jsonLines, read } from '../../../testing/logs.ts';

const contentsIn = (source: unknown) =>
  read(source).runs.map(({ steps }) => steps.map(({ content }) => content));

describe('the Gemini CLI', () => {
  const answer = { functionResponse: { id: '1', name: 'a', response: { output: 'A' } } };
  const call = { id: '1', name: 'a', args: { n: 1 } };
  const asked = { id: 'u', type: 'user', content: [{ text: 'Go' }] };
  const turn = { id: 'g', type: 'gemini', content: 'Hm' };
  const inParts = { ...turn, content: [{ text: 'Hm' }, { functionCall: call }] };
  const answered = { id: 'r', type: 'user', content: [answer] };
  const history = { $set: { messages: [asked, inParts, answered] } };
  const header = { sessionId: 's', projectHash: 'p' };

  test.each([
    [
      'again and again',
      [asked, turn, { ...turn, toolCalls: [{ ...call, result: [answer] }] }, answered, history],
    ],
    ['only as a history', [history, { $set: { lastUpdated: 'now' } }]],
    ['before its call has a result', [asked, { ...turn, toolCalls: [call] }, answered]],
  ])('a turn that is written %s counts once', (_, lines) => {
    const log = jsonLines([header, ...lines]);
    expect(contentsIn(log)).toEqual([['Go', 'Hm', '{"n":1}', 'A']]);
    expect(read(log)).toMatchObject({
      format: 'gemini',
      unread: [],
      coverage: { calls: 1, resultsPaired: 1 },
    });
  });

  test('its stream calls a command that exits 1 a success, which it is not', () => {
    const log = jsonLines([
      { type: 'tool_use', tool_name: 'run_shell_command', tool_id: '1', parameters: {} },
      { type: 'tool_result', tool_id: '1', status: 'success', output: 'Command exited with code: 1' },
    ]);
    expect(callsIn(log)).toEqual([[['run_shell_command', {}, 'Command exited with code: 1', true]]]);
  });

  test('its stream has calls, flags and words in pieces', () => {
    const piece = (content: string) => ({ type: 'message', role: 'assistant', content, delta: true });
    const log = jsonLines([
      { type: 'init', session_id: 's' },
      { type: 'message', role: 'user', content: 'Go' },
      piece('Let '),
      piece('me.'),
      { type: 'tool_use', tool_name: 'a', tool_id: '1', parameters: { n: 1 } },
      { type: 'tool_result', tool_id: '1', status: 'error', error: { type: 'x', message: 'no' } },
      { type: 'result', status: 'success' },
    ]);
    expect(callsIn(log)).toEqual([[['a', { n: 1 }, 'no', true]]]);
    expect(contentsIn(log)[0]![1]).toBe('Let me.');
    expect(read(log)).toMatchObject({
      format: 'gemini',
      unread: [],
      coverage: { calls: 1, resultsPaired: 1 },
    });
  });
});

test('Gemini: a lone part is read, code that it runs is a call, and a partial event is left out', () => {
  const code = { language: 'PYTHON', code: '1/0' };
  const events = [
    { partial: true, content: { role: 'model', parts: [{ executableCode: code }] } },
    { content: { role: 'model', parts: { executableCode: code } } },
    {
      content: {
        role: 'model',
        parts: [{ code_execution_result: { outcome: 'OUTCOME_FAILED', output: 'no' } }],
      },
    },
  ];
  expect(callsIn({ events })).toEqual([[['code_execution', code, 'no', true]]]);
});

describe('a graph’s stream', () => {
  const built = (name: string, kwargs: object) => ({
    lc: 1,
    type: 'constructor',
    id: ['messages', name],
    kwargs,
  });
  const human = built('HumanMessage', { id: 'h', content: 'Go' });
  const ai = built('AIMessage', {
    id: 'a',
    content: 'Let me.',
    tool_calls: [{ id: '1', name: 'a', args: { n: 1 } }],
  });
  const tool = built('ToolMessage', { content: 'A', tool_call_id: '1' });
  const chunk = (content: string, ...tool_call_chunks: object[]) =>
    built('AIMessageChunk', { id: 'run', content, tool_call_chunks });
  const chunks = [
    chunk('Let '),
    chunk('me.', { id: '1', name: 'a', args: '', index: 0 }),
    chunk('', { args: '{"n"', index: 0 }),
    chunk('', { args: ':1}', index: 0 }),
    tool,
  ].map((message) => [message, { langgraph_node: 'agent' }]);
  const states = [[human], [human, ai], [human, ai, tool]].map((messages) => ({ messages }));
  const updates = [{ agent: { messages: [ai] } }, { tools: { messages: [tool] } }];
  const as = (mode: string, events: unknown[]) => events.map((data) => [mode, data]);

  test.each([
    ['chunks', chunks],
    ['updates', jsonLines(updates)],
    ['chunks and updates', [...as('messages', chunks), ...as('updates', updates)]],
    ['chunks between states', [['values', states[0]], ...as('messages', chunks), ...as('values', states)]],
    ['a server’s events', jsonLines([...states, states[2]].map((data) => ({ event: 'values', data })))],
    ['checkpoints, the newest first', states.map((values) => ({ values, next: [] })).reverse()],
    [
      'callbacks',
      [
        { event: 'on_chat_model_end', data: { output: ai } },
        { event: 'on_tool_end', data: { output: tool } },
        { event: 'on_chain_end', data: { output: states[2] } },
      ],
    ],
  ])('of %s is one run, with each call once', (_, log) => {
    expect(callsIn(log)).toEqual([[['a', { n: 1 }, 'A']]]);
    expect(contentsIn(log)[0]).toContain('Let me.');
    expect(read(log)).toMatchObject({
      format: 'langchain',
      unread: [],
      coverage: { calls: 1, resultsPaired: 1 },
    });
  });

  test('states with no message in common are two runs', () => {
    const other = { messages: [built('HumanMessage', { id: 'i', content: 'Stop' })] };
    expect(contentsIn(as('values', [states[0], other]))).toEqual([['Go'], ['Stop']]);
  });
});
