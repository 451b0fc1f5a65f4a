import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ChatError, type ChatCall, type ChatMessage } from '../sim/chat.ts';
import { InputError } from '../sim/input-error.ts';
import { runWorkflowAsync } from '../sim/react/workflow.ts';
import { calculatorTool } from '../sim/tools/calculator.ts';
import { calls, chatServer, completion, says, SILENCE } from '../testing/chat-server.ts';
import { endpointModel, type Endpoint } from './endpoint.ts';
import { textModel } from './text-model.ts';

const KEY = 'sk-test-0123456789';
const HELLO: ChatMessage[] = [{ role: 'user', text: 'Hello' }];
const AT_ONCE = { 'retry-after-ms': '1' };

async function connected(script: Parameters<typeof chatServer>[0], settings: Partial<Endpoint> = {}) {
  const server = await chatServer(script);
  onTestFinished(server.close);
  const model = endpointModel({ url: server.url, model: 'tiny', ...settings });
  const ask = (messages = HELLO, signal?: AbortSignal) => model.chat({ messages, signal });
  const failure = () => ask().then(expect.unreachable, (error: ChatError) => error);
  /** Answers the first reply's calls, and asks again. */
  async function roundTrip() {
    const reply = await ask();
    const results = reply.calls.map(({ id }): ChatMessage => ({ role: 'tool', id, text: '{}' }));
    const history: ChatMessage[] = [...HELLO, { role: 'assistant', ...reply }, ...results];
    await ask(history);
    return { reply, history, sent: server.requests.at(-1)!.body.messages };
  }
  return { ...server, model, ask, failure, roundTrip };
}

const call = (id: unknown, args: unknown, more = {}) => ({
  id,
  function: { name: 'take', arguments: args },
  ...more,
});

describe('a request', () => {
  it('holds the model, the messages, the tools and the given fields, and nothing else', async () => {
    vi.stubEnv('OPENAI_API_KEY', KEY)
      .stubEnv('OPENAI_ORG_ID', 'org-1')
      .stubEnv('OPENAI_CUSTOM_HEADERS', 'X-Own: 1');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { model, requests } = await connected([says('Hi')], { fields: { seed: 1 } });
    const parameters = { type: 'object', properties: {} };
    await model.chat({
      messages: HELLO,
      tools: [{ name: 'look', description: 'Looks.', inputSchema: parameters }],
    });
    expect(requests[0]!.body).toEqual({
      model: 'tiny',
      seed: 1,
      stream: false,
      messages: [{ role: 'user', content: 'Hello' }],
      tools: [{ type: 'function', function: { name: 'look', description: 'Looks.', parameters } }],
    });
    expect(
      Object.keys(requests[0]!.headers).filter((name) => /^(x-|openai|auth|anthropic)/.test(name)),
    ).toEqual([]);
  });

  it.each([
    ['', ''],
    ['/', ''],
    ['/chat/completions', ''],
    ['?api-version=1#top', '?api-version=1'],
    ['?code=a+b/c==', '?code=a+b/c=='],
  ])('goes to chat/completions from an address that ends in “%s”', async (end, query) => {
    const { url, requests } = await connected([says('Hi')]);
    await endpointModel({ url: ` ${url}${end} `, model: 'tiny', key: `${KEY}\n` }).chat({ messages: HELLO });
    expect(requests).toMatchObject([
      { path: `/v1/chat/completions${query}`, headers: { authorization: `Bearer ${KEY}` } },
    ]);
  });

  it('tells Anthropic, and only Anthropic, that it may come from a page', async () => {
    const fetch = vi.fn<typeof globalThis.fetch>(async () => Response.json(says('Hi').body));
    await endpointModel({ url: 'https://api.anthropic.com/v1', model: 'tiny', fetch }).chat({
      messages: HELLO,
    });
    expect(fetch.mock.lastCall![1]!.headers).toHaveProperty(
      'anthropic-dangerous-direct-browser-access',
      'true',
    );
  });

  it.each<[Partial<Endpoint>, string]>([
    [{ url: '' }, 'must start with http'],
    [{ url: 'localhost:11434' }, 'must start with http'],
    [{ url: KEY }, 'must start with http'],
    [{ url: `http://me:${KEY}@127.0.0.1/v1` }, 'no name or password'],
    [{ model: ' ' }, 'model’s name'],
    [{ key: `${KEY}…` }, 'no key has'],
    [{ fields: { stream: true } }, '“stream” is the client’s own'],
    [{ timeoutSeconds: 3601 }, 'at most 3600'],
  ])('is refused for %j', (settings, problem) => {
    const make = () => endpointModel({ url: 'http://127.0.0.1/v1', model: 'tiny', ...settings });
    expect(make).toThrow(InputError);
    expect(make).toThrow(problem);
    expect(make).not.toThrow(KEY);
  });
});

describe('a reply', () => {
  it('may hold several calls, with arguments as text, as an object, empty or broken', async () => {
    const given = ['{"bin":"A"}', { bin: 'B' }, '', null, '{"bin": "A', '[1]'];
    const { roundTrip } = await connected([
      completion({ tool_calls: given.map((args, at) => call(`c${at}`, args)) }),
    ]);
    const { reply, sent } = await roundTrip();
    expect(reply.calls.map(({ args }) => args)).toEqual([
      { bin: 'A' },
      { bin: 'B' },
      {},
      {},
      '{"bin": "A',
      [1],
    ]);
    expect(reply).toMatchObject({ text: '', tokens: { input: 100, output: 10 } });
    expect(sent[1]!.content).toBe('');
    expect(sent[1]!.tool_calls!.map((each) => each.function.arguments).join(' ')).toBe(
      '{"bin":"A"} {"bin":"B"} {} {} {} {}',
    );
  });

  it('gets an id of nine letters and digits for each call that has none of its own', async () => {
    const { roundTrip } = await connected([
      completion({ tool_calls: ['', undefined, 'x', 'x'].map((id) => call(id, '{}')) }),
    ]);
    const { sent } = await roundTrip();
    const ids = sent[1]!.tool_calls!.map(({ id }) => id);
    expect(ids).toEqual(['call00000', 'call00001', 'x', 'call00003']);
    expect(sent.slice(2).map(({ tool_call_id }) => tool_call_id)).toEqual(ids);
  });

  it.each([
    [{ content: 'Yes', reasoning_content: 'Hm' }, 'Yes', 'Hm'],
    [{ content: 'Yes', reasoning: 'Hm' }, 'Yes', 'Hm'],
    [{ content: '\n<think>Hm</think>\n\nYes' }, 'Yes', 'Hm'],
    [{ content: 'Hm</think>Yes' }, 'Yes', 'Hm'],
    [{ content: '<think>Hm' }, '', 'Hm'],
    [{ content: [{ type: 'text', text: 'Yes' }], tool_calls: null }, 'Yes', undefined],
    [
      {
        content: [
          { type: 'thinking', thinking: [{ type: 'text', text: 'Hm' }] },
          { type: 'text', text: 'Yes' },
        ],
      },
      'Yes',
      'Hm',
    ],
    [{ refusal: 'No' }, 'No', undefined],
    [{}, '', undefined],
  ])('keeps its reasoning apart from its text: %j', async (message, text, reasoning) => {
    const { ask } = await connected([completion(message)]);
    expect(await ask()).toMatchObject({ text, reasoning, calls: [] });
  });

  const signed = completion({
    reasoning_content: 'Hm',
    tool_calls: [call('a-long-id', '{}', { extra_content: { signature: 's' } })],
  });

  it('goes back with the server’s own fields', async () => {
    const { sent } = await (await connected([signed])).roundTrip();
    expect(sent[1]).toMatchObject({
      reasoning_content: 'Hm',
      tool_calls: [{ id: 'a-long-id', extra_content: { signature: 's' } }],
    });
  });

  it.each([
    [400, 'reasoning_content is not allowed'],
    [500, 'Tool call IDs should be alphanumeric strings with length 9!'],
  ])('goes back without them, from then on, to a server that answers %i', async (status, message) => {
    const { roundTrip, ask, requests } = await connected(({ body }) =>
      /reasoning_content|a-long-id/.test(JSON.stringify(body))
        ? { status, headers: AT_ONCE, body: { error: { message } } }
        : signed,
    );
    const { sent, history } = await roundTrip();
    expect(sent.slice(1)).toEqual([
      {
        role: 'assistant',
        content: '',
        tool_calls: [{ id: 'call00000', type: 'function', function: { name: 'take', arguments: '{}' } }],
      },
      { role: 'tool', tool_call_id: 'call00000', content: '{}' },
    ]);
    const before = requests.length;
    await ask(history);
    expect(requests.length).toBe(before + 1);
  });

  it('has numbers and truths where the schema asks for them, though they came as text', async () => {
    const types = { a: 'integer', b: 'number', c: 'boolean', d: 'string', e: 'integer', f: 'integer' };
    const properties = Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type }]));
    const { model } = await connected([
      calls(['take', { a: '0', b: '1.5', c: 'false', d: '7', e: '', f: 'two', g: '1' }]),
    ]);
    const tools = [{ name: 'take', description: '', inputSchema: { properties } }];
    const [{ args }] = (await model.chat({ messages: HELLO, tools })).calls as [ChatCall];
    expect(args).toEqual({ a: 0, b: 1.5, c: false, d: '7', e: '', f: 'two', g: '1' });
  });

  it.each([200, 500])('of status %i is read no further than its limit', async (status) => {
    const cancel = vi.fn();
    const endless = () =>
      new ReadableStream({ pull: (body) => body.enqueue(new Uint8Array(2 ** 20)), cancel });
    const fetch = vi.fn(async () => new Response(endless(), { status }));
    const { failure } = await connected([], { fetch });
    expect(await failure()).toMatchObject({
      kind: 'unreadable',
      message: expect.stringContaining('limit of 4 MB'),
    });
    await vi.waitUntil(() => cancel.mock.calls.length);
    expect(fetch).toHaveBeenCalledOnce();
  });

  const SIGNS = 'first/second+third=';
  it.each([
    SIGNS,
    'first\\/second+third=',
    'first\\u002Fsecond\\u002bthird\\u003d',
    'first%2Fsecond%2Bthird%3D',
    'first/second third=',
    'first&#x2F;second&#43;third=',
  ])('hides a key, also one in the address, that comes back as %s', async (spelled) => {
    const text = JSON.stringify(says('Got KEY.').body).replace('KEY', spelled);
    for (const [query, key] of [['', SIGNS], [`?v=1&key=${SIGNS}`], [`?key=${encodeURIComponent(SIGNS)}`]]) {
      const { url } = await connected([
        { body: text },
        { status: 401, body: `{"error": "Got ${spelled}."}` },
      ]);
      const model = endpointModel({ url: url + query, model: 'tiny', key });
      expect(await model.chat({ messages: HELLO })).toMatchObject({ text: 'Got [key].' });
      await expect(model.chat({ messages: HELLO })).rejects.toThrow('/v1 answered 401: “Got [key].”');
    }
  });

  it('never passes on the key', async () => {
    const { ask } = await connected([calls(['take', { bin: KEY }])], { key: KEY });
    expect(JSON.stringify(await ask())).not.toContain(KEY);
  });
});

describe('a failure', () => {
  it.each([
    [401, { error: { message: `Bad key ${KEY}` } }, '401: “Bad key [key]”. Check the key.', 1],
    [404, { error: 'model "tiny" not found' }, 'not found”. Check the model’s name', 1],
    [404, '404 page not found', 'ends in /v1', 1],
    [400, { object: 'error', message: 'tiny does not support tools' }, '“tiny does not support tools”', 1],
    [422, { detail: [{ msg: 'extra' }] }, 'extra', 1],
    [429, '', 'answered 429. A rate limit', 3],
    [503, [{ error: { message: 'Loading model' } }], '“Loading model”. The server itself failed', 3],
    [308, '', 'redirect', 1],
  ])('of status %i is told in the server’s words', async (status, body, words, tries) => {
    const headers = { ...AT_ONCE, location: '/elsewhere' };
    const { failure, requests } = await connected([{ status, body, headers }], { key: KEY });
    expect(await failure()).toMatchObject({
      kind: 'refused',
      status,
      message: expect.stringContaining(words),
    });
    expect(requests).toHaveLength(tries);
  });

  it.each([
    [{ body: { error: 'Unexpected endpoint or method.' } }, /Unexpected endpoint.*\/v1/],
    [{ body: '<!doctype html>' }, /doctype.*\/v1/],
    [{ body: { choices: [] } }, /At choices\.0/],
    [completion({}, 'content_filter'), /content_filter/],
  ])('may come with status 200: %j', async (served, words) => {
    const { failure } = await connected([served]);
    expect(await failure()).toMatchObject({ kind: 'unreadable', message: expect.stringMatching(words) });
  });

  it.each([
    ['Retry-After', { headers: { 'Retry-After': '1' } }],
    ['its body', { body: [{ error: { details: [{ retryDelay: '1.05s' }] } }] }],
  ])('is retried no sooner than %s asks', async (_, wait) => {
    const times: number[] = [];
    const { ask } = await connected(() =>
      times.push(Date.now()) > 1 ? says('Hi') : { status: 429, ...wait },
    );
    expect(await ask()).toMatchObject({ text: 'Hi' });
    expect(times[1]! - times[0]!).toBeGreaterThan(950);
  });

  it('is not waited out past the timeout', async () => {
    const { failure } = await connected([{ status: 429, headers: { 'Retry-After': '3600' } }]);
    expect(await failure()).toMatchObject({ status: 429, message: expect.stringContaining('3,600 seconds') });
  });

  it('is a deadline when no reply comes', async () => {
    const { failure } = await connected([SILENCE], { timeoutSeconds: 0.05 });
    expect(await failure()).toMatchObject({
      kind: 'deadline',
      message: expect.stringContaining('0.05 seconds'),
    });
  });

  it('names the system’s reason when nothing listens', async () => {
    const { failure, close } = await connected([]);
    await close();
    expect(await failure()).toMatchObject({
      kind: 'unreachable',
      message: expect.stringContaining('ECONNREFUSED'),
    });
  });
});

it.each([
  ['in flight', SILENCE],
  ['waiting to retry', { status: 429, headers: { 'Retry-After': '200' } }],
])('cancels a request that is %s', async (_, served) => {
  const { ask, requests } = await connected([served]);
  const stop = new AbortController();
  const asked = ask(HELLO, stop.signal);
  await vi.waitUntil(() => requests.length, 20_000);
  stop.abort('stopped');
  await expect(asked).rejects.toBe('stopped');
  await requests[0]!.closed;
});

describe('as a text model', () => {
  const run = async (script: Parameters<typeof chatServer>[0]) =>
    runWorkflowAsync({
      question: 'What is 6 × 7?',
      tools: [calculatorTool],
      model: textModel((await connected(script)).model),
    });

  it('drives the workflow, and runs no action from its reasoning', async () => {
    const result = await run((request, at) =>
      says(
        at === 0
          ? '<think>\nAction: finish[0]\n</think>Action: calculator[6 * 7]'
          : `Final Answer: ${request.body.messages[0]!.content.match(/Observation: (\d+)/)![1]}`,
      ),
    );
    expect(result).toMatchObject({ output: '42', iterations: 2 });
  });

  it.each([
    [completion({ content: 'Final Answer: 4' }, 'length'), 'cut off'],
    [completion({ content: 'Final Answer: 4' }, 'model_length'), 'cut off'],
    [{ status: 401 }, 'wants a key'],
  ])('ends the run as the model’s error', async (served, words) => {
    expect(await run([served])).toMatchObject({
      reason: 'model_error',
      error: expect.stringContaining(words),
    });
  });
});
