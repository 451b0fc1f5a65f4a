import { describe, expect, test } from 'vitest';
import { callsIn, chat, jsonLines, read } from '../../../testing/logs.ts';

const kindsIn = (source: unknown) =>
  read(source)
    .runs[0]!.steps.map(({ kind }) => kind)
    .join(' ');

describe('Chat Completions', () => {
  const asks = (...calls: [string, string][]) => ({
    role: 'assistant',
    tool_calls: calls.map(([id, name]) => ({ id, function: { name, arguments: '{}' } })),
  });
  const answers = (id: string, content: string) => ({ role: 'tool', tool_call_id: id, content });

  test('pairs by id, and a reused id with its latest call', () => {
    const traj = [
      asks(['1', 'a'], ['2', 'b'], ['3', 'lost']),
      answers('2', 'B'),
      answers('1', 'A'),
      asks(['3', 'c']),
      answers('3', ''),
    ];
    const log = { traj, info: { actions: [{ name: 'never' }] } };
    expect(callsIn(log)).toEqual([
      [
        ['a', {}, 'A'],
        ['b', {}, 'B'],
        ['lost', {}, undefined],
        ['c', {}, ''],
      ],
    ]);
    expect(read(log)).toMatchObject({
      format: 'openai-chat',
      notes: expect.arrayContaining(['1 call has no result in the log.']),
    });
  });

  test('pairs by a result’s own id only where that is a call’s, and reads its flag', () => {
    const messages = [
      asks(['1', 'a'], ['2', 'b']),
      { role: 'tool', id: '2', content: 'B', error: true },
      { role: 'tool', id: 'message-9', content: 'A', error: false },
    ];
    expect(callsIn({ simulations: [{ messages }] })).toEqual([
      [
        ['a', {}, 'A'],
        ['b', {}, 'B', true],
      ],
    ]);
  });

  test('reads the older function_call, and words before a call as a thought', () => {
    const log = [
      { role: 'assistant', content: 'Action: b[x]', function_call: { name: 'a', arguments: '{"n":1}' } },
      { role: 'function', name: 'a', content: 'A' },
      { role: 'assistant', content: 'Done', tool_calls: null },
    ];
    expect(callsIn(log)).toEqual([[['a', { n: 1 }, 'A']]]);
    expect(kindsIn(log)).toBe('thought action observation message');
  });

  test.each([
    ['{"id": 12345678901234567891}', { id: '12345678901234567891' }],
    [`{'q': "it's", 'on': True, 'r': 'a "b"'}`, { q: "it's", on: true, r: 'a "b"' }],
    ['"{\\"n\\":1}"', { n: 1 }],
    ['{"cut": "of', '{"cut": "of'],
  ])('keeps the arguments %s whole', (written, args) => {
    expect(callsIn(chat([['a', written]]))).toEqual([[['a', args, 'ok']]]);
  });
});

describe('Anthropic', () => {
  const use = (id: string, name: string) => ({ type: 'tool_use', id, name, input: { id } });
  const result = (id: string, more = {}) => ({
    type: 'tool_result',
    tool_use_id: id,
    content: [{ type: 'text', text: id }],
    ...more,
  });
  const line = (uuid: string, parentUuid: string | null, block: unknown, more = {}) => {
    const type = (block as { type?: string }).type === 'tool_use' ? 'assistant' : 'user';
    return {
      type,
      uuid,
      parentUuid,
      sessionId: 's',
      message: { id: 'same', role: type, content: typeof block === 'string' ? block : [block] },
      ...more,
    };
  };

  test('reads the API’s blocks and their flag', () => {
    const messages = [
      { role: 'assistant', content: [{ type: 'thinking', thinking: 'Hm' }, use('1', 'a'), use('2', 'b')] },
      { role: 'user', content: [result('2', { is_error: true }), result('1')] },
    ];
    expect(callsIn({ messages })).toEqual([
      [
        ['a', { id: '1' }, '1'],
        ['b', { id: '2' }, '2', true],
      ],
    ]);
    expect(read({ messages }).format).toBe('anthropic');
  });

  test('a tool that the provider runs fails with no flag', () => {
    const failure = { type: 'web_search_tool_result', content: { type: 'web_search_tool_result_error' } };
    const content = [{ ...use('1', 'a'), type: 'server_tool_use' }, result('1', failure)];
    expect(callsIn({ role: 'assistant', content })[0]![0]![3]).toBe(true);
  });

  test('takes a repeated line once, and a result that was written before its call', () => {
    const lines = [
      line('r', null, result('1')),
      line('a', null, use('1', 'a')),
      line('a', null, use('1', 'a')),
      line('b', 'a', use('2', 'b')),
      line('c', 'b', result('2')),
    ];
    expect(callsIn(jsonLines(lines))).toEqual([
      [
        ['a', { id: '1' }, '1'],
        ['b', { id: '2' }, '2'],
      ],
    ]);
    expect(kindsIn(jsonLines(lines))).toBe('action observation action observation');
  });

  test('tells interleaved subagents apart by their parents', () => {
    const side = { isSidechain: true };
    const lines = [
      line('m', null, use('1', 'Task')),
      line('x', null, 'Go', side),
      line('y', null, 'Go', side),
      line('x2', 'x', use('2', 'a'), side),
      line('y2', 'y', use('3', 'b'), side),
    ];
    const actions = read(jsonLines(lines)).runs[0]!.steps.filter(({ tool }) => tool);
    expect(actions.map(({ agent }) => agent)).toEqual([undefined, 'subagent 1', 'subagent 2']);
  });

  test('starts a run for a new session, but not for a resumed one', () => {
    const lines = [
      line('a', null, 'One'),
      line('b', 'a', 'Resumed', { sessionId: 't' }),
      line('c', null, 'Two', { sessionId: 'u' }),
    ];
    expect(read(jsonLines(lines)).runs.map(({ steps }) => steps.length)).toEqual([2, 1]);
  });
});

test('Codex: joins on call_id, reads patches, and leaves out what is repeated', () => {
  const item = (payload: object) => ({ timestamp: '2026-01-01T00:00:00Z', type: 'response_item', payload });
  const log = jsonLines([
    { type: 'session_meta', payload: { id: 's', cwd: '/repo' } },
    item({ type: 'message', role: 'user', content: [{ type: 'input_text', text: 'Go' }] }),
    { type: 'event_msg', payload: { type: 'user_message', message: 'Go' } },
    item({ type: 'reasoning', summary: [], content: null }),
    item({
      type: 'function_call',
      id: 'fc',
      call_id: '1',
      name: 'shell',
      arguments: '{"command":["bash","-lc","cat a.py"]}',
    }),
    item({ type: 'function_call_output', call_id: '1', output: 'Exit code: 0\nOutput:\nError: x' }),
    item({
      type: 'custom_tool_call',
      call_id: '2',
      name: 'apply_patch',
      input: '*** Update File: /repo/a.py',
    }),
    item({
      type: 'custom_tool_call_output',
      call_id: '2',
      output: '{"output":"","metadata":{"exit_code":1}}',
    }),
  ]);
  const { format, notes, runs } = read(log);
  expect([format, notes]).toEqual(['openai-responses', []]);
  expect(kindsIn(log)).toBe('message action observation action observation');
  expect(runs[0]!.steps.map(({ error }) => error)).toEqual([undefined, undefined, false, undefined, true]);
  expect(runs[0]!.analysis.lanes[0]!.marks).toMatchObject([{ step: 2 }, { step: 3, look: 2 }]);
});

describe('LangChain', () => {
  const ai = {
    content: '',
    tool_calls: [{ id: '1', name: 'a', args: { n: 1 } }],
    additional_kwargs: { tool_calls: [{ id: '1', function: { name: 'a', arguments: '{"n":1}' } }] },
  };
  const tool = { content: 'no', tool_call_id: '1', status: 'error' };
  const flat = [
    { type: 'ai', ...ai },
    { type: 'tool', ...tool },
  ];
  const built = (name: string, kwargs: object) => ({
    lc: 1,
    type: 'constructor',
    id: ['langchain_core', name],
    kwargs,
  });

  test.each([
    ['flat', { messages: flat }],
    ['in constructors', [built('AIMessageChunk', ai), built('ToolMessage', tool)]],
    [
      'under data',
      [
        { type: 'ai', data: ai },
        { type: 'tool', data: tool },
      ],
    ],
    [
      'as a stream of pairs',
      [
        ['values', { messages: flat.slice(0, 1) }],
        ['values', { messages: flat }],
      ],
    ],
    ['as a growing history', jsonLines([{ messages: flat.slice(0, 1) }, { messages: flat }])],
    [
      'as a graph’s updates',
      jsonLines([{ agent: { messages: [flat[0]] } }, { tools: { messages: [flat[1]] } }]),
    ],
  ])('%s, each call counts once', (_, log) => {
    expect(callsIn(log)).toEqual([[['a', { n: 1 }, 'no', true]]]);
    expect(read(log).format).toBe('langchain');
  });
});

describe('Gemini', () => {
  test('pairs by name and order where there is no id', () => {
    const call = (name: string, n: number) => ({ functionCall: { name, args: { n } } });
    const response = (name: string, response: object) => ({ function_response: { name, response } });
    const contents = [
      { role: 'model', parts: [call('a', 1), call('b', 2), call('a', 3)] },
      {
        role: 'user',
        parts: [
          response('b', { error: 'no' }),
          response('a', { output: 'one' }),
          response('a', { output: 'three' }),
        ],
      },
    ];
    expect(callsIn({ contents })).toEqual([
      [
        ['a', { n: 1 }, 'one'],
        ['b', { n: 2 }, '{"error":"no"}', true],
        ['a', { n: 3 }, 'three'],
      ],
    ]);
  });

  test('reads an event’s author and seconds', () => {
    const events = [
      { author: 'clerk', timestamp: 1700000000.5, content: { role: 'model', parts: [{ text: 'Hi' }] } },
    ];
    expect(read({ events }).runs[0]!.steps).toMatchObject([{ agent: 'clerk', time: 1700000000500 }]);
  });

  test('takes a turn once, though the CLI writes it again as it grows', () => {
    const call = (id: string) => ({
      id,
      name: id,
      args: {},
      result: [{ functionResponse: { response: { output: id } } }],
    });
    const turn = (...toolCalls: object[]) => ({ id: 't', type: 'gemini', content: 'Hm', toolCalls });
    expect(kindsIn(jsonLines([turn(), turn(call('a')), turn(call('a'), call('b'))]))).toBe(
      'thought action observation action observation',
    );
  });

  test('reads the CLI’s nested results, with its own flag', () => {
    const toolCalls = [
      {
        id: '1',
        name: 'a',
        args: {},
        status: 'success',
        result: [{ functionResponse: { response: { output: 'Exit Code: 1' } } }],
      },
    ];
    expect(callsIn({ messages: [{ type: 'gemini', content: '', toolCalls }] })).toEqual([
      [['a', {}, 'Exit Code: 1']],
    ]);
  });
});

describe('OpenTelemetry', () => {
  const span = (
    spanId: string,
    start: number,
    end: number,
    attributes: Record<string, string>,
    more = {},
  ) => ({
    name: 'span',
    traceId: 't',
    spanId,
    startTimeUnixNano: `170000000${start}000000000`,
    endTimeUnixNano: `170000000${end}000000000`,
    attributes: Object.entries(attributes).map(([key, stringValue]) => ({ key, value: { stringValue } })),
    ...more,
  });
  const wire = (...spans: object[]) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
  const standard = {
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.name': 'a',
    'gen_ai.tool.call.arguments': '{"n":1}',
    'gen_ai.tool.call.result': 'A',
  };
  const model = {
    'gen_ai.prompt.0.role': 'user',
    'gen_ai.prompt.0.content': 'Go',
    'gen_ai.completion.0.role': 'assistant',
    'gen_ai.completion.0.tool_calls.0.name': 'a',
    'gen_ai.completion.0.tool_calls.0.arguments': '{"n":1}',
  };

  test('orders spans by the clock, in either convention, and finds their agent', () => {
    const inference = { 'openinference.span.kind': 'TOOL', 'tool.name': 'b', 'input.value': "{'n': 2}" };
    const log = wire(
      span('b', 3, 4, inference, { status: { code: 2, message: 'no' }, parentSpanId: 'root' }),
      span('a', 2, 5, standard, { parentSpanId: 'missing' }),
      span('m', 1, 2, model),
      span('root', 1, 9, { 'gen_ai.agent.name': 'clerk' }),
    );
    expect(callsIn(log)).toEqual([
      [
        ['a', { n: 1 }, 'A'],
        ['b', { n: 2 }, 'no', true],
      ],
    ]);
    expect(kindsIn(log)).toBe('message action action observation observation');
    expect(read(log).runs[0]!.steps[2]).toMatchObject({ agent: 'clerk', time: 1700000003000 });
  });

  test('makes a run of each trace, across batches', () => {
    const log = jsonLines([
      wire(span('1', 1, 2, standard)),
      wire(span('2', 3, 4, standard, { traceId: 'u' }), span('3', 5, 6, standard)),
    ]);
    expect(callsIn(log).map(({ length }) => length)).toEqual([2, 1]);
  });

  test('takes the calls from the model’s span where no tool was traced', () => {
    expect(callsIn(wire(span('m', 1, 2, model)))).toEqual([[['a', { n: 1 }, undefined]]]);
  });
});

test('SWE-agent: reads the trajectory and not the history, and an edit goes to the open file', () => {
  const trajectory = [
    {
      thought: 'Look',
      action: 'open a.py\n',
      observation: '1: x',
      state: '{"open_file": "n/a", "working_dir": "/r"}',
    },
    {
      thought: '',
      action: "edit 1:1\nit's\nend_of_edit",
      observation: '',
      state: { open_file: '/r/a.py', working_dir: '/r' },
    },
  ];
  const last = {
    thought: 'Over budget',
    action: '',
    observation: '',
    messages: [{ role: 'user', content: 'Go' }],
  };
  const log = {
    history: [{ role: 'assistant', action: 'demo', is_demo: true }],
    trajectory: [...trajectory, last],
  };
  expect(callsIn(log)).toEqual([
    [
      ['open', { command: 'open a.py' }, '1: x'],
      ['edit', { command: "edit 1:1\nit's\nend_of_edit" }, ''],
    ],
  ]);
  expect(read(log).runs[0]!.analysis.lanes).toMatchObject([{ marks: [{ step: 2 }, { step: 3, look: 2 }] }]);
});

test('ATIF: joins within a step, drops filler, and counts what is unpaired', () => {
  const steps = [
    {
      source: 'agent',
      message: 'Executed a 1',
      tool_calls: [{ tool_call_id: '1', function_name: 'a', arguments: {} }],
      observation: { results: [{ source_call_id: '1', content: 'A' }] },
      extra: { tool_result_is_error: true },
    },
    { source: 'agent', message: '{"commands": ["ls"]}', observation: { results: [{ content: 'a.py' }] } },
  ];
  const log = { schema_version: 'ATIF-v1.2', steps };
  expect(callsIn(log)).toEqual([[['a', {}, 'A', true]]]);
  expect(kindsIn(log)).toBe('action observation message observation');
  expect(read(log)).toMatchObject({ format: 'atif', unread: ['No call could be read for 1 result.'] });
  expect(read(log).notes).toContain('1 result has no call in the log.');
});

test('ATIF: commands that share one screen have each been seen, and a summary is a compaction', () => {
  const types = (...lines: string[]) => ({
    source: 'agent',
    tool_calls: lines.map((line) => ({
      tool_call_id: line,
      function_name: 'bash_command',
      arguments: { keystrokes: `${line}\n` },
    })),
    observation: { results: [{ content: 'The screen' }] },
  });
  const summary = {
    source: 'system',
    message: 'Summarised',
    observation: { results: [{ subagent_trajectory_ref: [{ session_id: 's' }] }] },
    extra: { context_management: { type: 'compaction' } },
  };
  const log = { steps: [types('ls', 'cat a.py'), summary, types('sed -i s/a/b/ a.py')] };
  expect(kindsIn(log)).toBe('action action observation compaction action observation');
  expect(read(log).runs[0]!.analysis.findings).toEqual([]);
});
