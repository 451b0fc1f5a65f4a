// The chat completions format, as servers really speak it.
import * as v from 'valibot';
import { shaped } from '../formats/shape.ts';
import { isData, isRecord } from '../sim/challenges/data.ts';
import type { ChatMessage, ChatReply, ChatRequest, ChatTool } from '../sim/chat.ts';

const wireCall = v.looseObject({
  id: v.fallback(v.string(), ''),
  function: v.object({ name: v.string(), arguments: v.optional(v.unknown()) }),
});

const textPart = v.object({ text: v.optional(v.string(), '') });

/** Mistral sends its reasoning as a part that holds further parts. */
const part = v.object({
  ...textPart.entries,
  thinking: v.optional(v.union([v.string(), v.array(textPart)]), ''),
});

const wireMessage = v.looseObject({
  content: v.nullish(v.union([v.string(), v.array(part)]), ''),
  tool_calls: v.nullish(v.array(wireCall), []),
});

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const completion = v.object({
  choices: v.looseTuple([v.object({ message: wireMessage, finish_reason: v.optional(v.unknown()) })]),
  usage: v.fallback(v.optional(v.object({ prompt_tokens: count, completion_tokens: count })), undefined),
});

type WireMessage = v.InferOutput<typeof wireMessage>;

function argumentsIn(given: unknown): unknown {
  if (typeof given !== 'string') return given ?? {};
  try {
    return JSON.parse(given.trim() || '{}') ?? {};
  } catch {
    return given;
  }
}

const SCALARS = ['integer', 'number', 'boolean'];

/** Models, and some servers' parsers, send `"80"` or `"true"` where the tool's schema asks for `80` or `true`. */
export function typedAs(tool: ChatTool | undefined, args: unknown): unknown {
  if (!tool || !isRecord(args)) return args;
  const { properties } = tool.inputSchema as { properties?: Record<string, { type?: string }> };
  return Object.fromEntries(
    Object.entries(args).map(([name, value]) => {
      const read = SCALARS.includes(properties?.[name]?.type ?? '') ? argumentsIn(value) : value;
      return [name, typeof read === 'boolean' || Number.isFinite(read) ? read : value];
    }),
  );
}

function textIn(content: string | readonly { text: string }[]): string {
  return typeof content === 'string' ? content : content.map(({ text }) => text).join('');
}

/** Some templates open the thought themselves, so the reply only closes it. One that is cut off never closes. */
function splitThought(content: string): [thought: string, text: string] {
  const opened = /^\s*<think>/.exec(content)?.[0].length ?? 0;
  const closed = content.indexOf('</think>');
  if (closed < 0) return opened ? [content.slice(opened), ''] : ['', content];
  return [content.slice(opened, closed), content.slice(closed + '</think>'.length)];
}

/** Nine letters and digits, which is all that the strictest template takes. */
function plainId(index: number): string {
  return `call${String(index).padStart(5, '0')}`;
}

function idsIn(messages: readonly ChatMessage[]): string[] {
  return messages.flatMap((message) =>
    message.role === 'assistant' ? message.calls.map(({ id }) => id) : [],
  );
}

/** Reads the answer to a request. `refuse` gets what is wrong with one that holds no reply. */
export function readCompletion(
  body: unknown,
  { messages, tools }: ChatRequest,
  refuse: (problem: string) => never,
): ChatReply {
  const { choices, usage } = shaped(completion, body, refuse);
  const [{ message, finish_reason: ending }] = choices;
  if (ending === 'content_filter' || ending === 'error') refuse(`Its finish_reason is “${ending}”.`);
  const { content } = message;
  const [thought, text] = splitThought(textIn(content));
  const thinking = Array.isArray(content) && content.map((each) => textIn(each.thinking)).join('');
  const reasoning = [message.reasoning_content, message.reasoning, thinking, thought].find(
    (given): given is string => typeof given === 'string' && given.trim() !== '',
  );
  const ids = new Set(idsIn(messages));
  const calls = message.tool_calls.map(({ id: given, function: call }) => {
    let id = given;
    for (let index = ids.size; !id || ids.has(id); index += 1) id = plainId(index);
    ids.add(id);
    const tool = tools?.find(({ name }) => name === call.name);
    return { id, tool: call.name, args: typedAs(tool, argumentsIn(call.arguments)) };
  });
  return {
    text: text.trim() || (typeof message.refusal === 'string' ? message.refusal : ''),
    calls,
    reasoning: reasoning?.trim(),
    cutOff: ending === 'length' || ending === 'model_length',
    tokens: usage && { input: usage.prompt_tokens, output: usage.completion_tokens },
    raw: message,
  };
}

/** The fields of a message or a call that only its server knows, such as a signature of its reasoning. */
function ownFields(wire: object = {}): object {
  return Object.fromEntries(
    Object.entries(wire).filter(([key, value]) => key !== 'index' && key !== 'tool_calls' && value !== null),
  );
}

/** Some servers need their own fields and ids back, and others refuse them. A `plain` history has neither. */
export function writeMessages(messages: readonly ChatMessage[], plain: boolean): object[] {
  const ids = idsIn(messages);
  const idOf = (id: string): string => (plain ? plainId(ids.indexOf(id)) : id);
  return messages.map((message) => {
    const { role, text: content } = message;
    if (message.role === 'tool') return { role, tool_call_id: idOf(message.id), content };
    if (message.role !== 'assistant') return { role, content };
    const raw = plain ? undefined : (message.raw as WireMessage | undefined);
    const calls = message.calls.map(({ id, tool, args }, at) => ({
      ...ownFields(raw?.tool_calls[at]),
      id: idOf(id),
      type: 'function',
      // A server parses these again, so broken ones would fail every later request.
      function: { name: tool, arguments: JSON.stringify(isRecord(args) && isData(args) ? args : {}) },
    }));
    return { ...ownFields(raw), role, content, ...(calls.length > 0 && { tool_calls: calls }) };
  });
}

export function writeTools(tools: readonly ChatTool[]): object[] {
  return tools.map(({ name, description, inputSchema: parameters }) => ({
    type: 'function',
    function: { name, description, parameters },
  }));
}
