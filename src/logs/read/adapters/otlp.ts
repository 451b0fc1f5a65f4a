import { entryIn, fieldsOf, listOf, nameOf } from '../../log.ts';
import type { Job } from '../../../sim/job.ts';
import { checkSteps } from '../limits.ts';
import type { Adapter, Recorder } from '../recorder.ts';
import { NOT_LOGGED } from '../run-recorder.ts';
import { textOf, unpacked } from '../values.ts';
import { openAiChat } from './openai-chat.ts';
import { messagesIn, pick, readSpan, type Span } from './spans.ts';
import { argumentsOf, resultOf, toolOf } from './tool-spans.ts';

const AGENT = ['gen_ai.agent.name', 'agent.name', 'gen_ai.agent.id'];
const CALL_ID = ['gen_ai.tool.call.id', 'tool.id'];
const CONVERSATION = ['gen_ai.conversation.id', 'session.id'];
const PROMPT = [
  'gen_ai.input.messages',
  'gen_ai.prompt',
  'llm.input_messages',
  'gcp.vertex.agent.llm_request',
];
const REPLY = [
  'gen_ai.output.messages',
  'gen_ai.completion',
  'llm.output_messages',
  'gcp.vertex.agent.llm_response',
];

const MOST_ANCESTORS = 50;
const SPANS_A_SLICE = 100;

/** A tool's span holds a call and its result, and spans overlap, so the steps are put in the order of the clock. */
function* recordSpans(spans: readonly Span[], log: Recorder): Generator<void> {
  const { run } = log;
  const byId = new Map(spans.map((span) => [`${span.trace} ${span.id}`, span]));
  const inTrace = ({ trace }: Span, id: string | undefined): Span | undefined =>
    id ? byId.get(`${trace} ${id}`) : undefined;
  function agentOf(span: Span | undefined, depth = 0): string | undefined {
    if (!span || depth > MOST_ANCESTORS) return undefined;
    const own =
      pick(span, AGENT) ?? (span.attributes['openinference.span.kind'] === 'AGENT' ? span.name : undefined);
    return nameOf(own) ?? agentOf(inTrace(span, span.parent), depth + 1);
  }

  const events: { time: number | undefined; span: Span; record: () => void }[] = [];
  // A tool's span may leave out its arguments and result, which the model's spans then hold under the call's id.
  const [asked, answered] = [new Map<unknown, unknown>(), new Map<unknown, unknown>()];
  let [heard, said] = ['', ''];
  for (const [id, span] of spans.entries()) {
    if (id % SPANS_A_SLICE === 0) yield;
    const tool = toolOf(span);
    const parent = inTrace(span, span.parent);
    const at = (time: number | undefined, record: () => void): number => events.push({ time, span, record });
    const end = span.end === undefined ? span.start : Math.max(span.end, span.start ?? 0);
    if (tool) {
      // Two instrumentations may each wrap one call, and an exporter may send one span twice.
      if ((parent && toolOf(parent) === tool) || isRepeat(span, inTrace(span, span.id))) continue;
      const callId = pick(span, CALL_ID);
      const { content, ...outcome } = resultOf(span);
      at(span.start, () => run.call(id, tool, argumentsOf(span) ?? asked.get(callId) ?? NOT_LOGGED));
      at(end, () => run.result({ id, content: content ?? answered.get(callId), ...outcome }));
      continue;
    }
    const [prompt, replies] = [messagesIn(span.attributes, PROMPT), messagesIn(span.attributes, REPLY)];
    for (const { tool_call_id: call, content } of prompt) if (call) answered.set(call, content);
    for (const call of listOf(replies[0]?.tool_calls).map(fieldsOf))
      if (call.id) asked.set(call.id, fieldsOf(call.function ?? call).arguments);
    const question = textOf(
      prompt.findLast(({ role, content }) => role === 'user' && content)?.content,
    ).trim();
    const output =
      span.attributes['gen_ai.operation.name'] === 'call_llm' && unpacked(span.attributes['gen_ai.output']);
    const reply = typeof output === 'string' ? output : textOf(replies[0]?.content).trim();
    if (question && question !== heard) at(span.start, () => run.say('person', question));
    if (reply && reply !== said) at(end, () => run.say('model', reply));
    [heard, said] = [question || heard, reply || said];
  }
  events.sort((one, other) => (one.time ?? 0) - (other.time ?? 0));
  for (const [index, { time, span, record }] of events.entries()) {
    if (index % SPANS_A_SLICE === 0) yield;
    Object.assign(run, { time, agent: agentOf(span) });
    record();
  }
}

function isRepeat(span: Span, last: Span | undefined): boolean {
  return last !== span && last?.start === span.start && last?.name === span.name;
}

/** Where only the model was traced, its last prompt and reply hold the whole conversation. */
function recordLastExchange(spans: readonly Span[], log: Recorder): boolean {
  const last = spans.findLast(({ attributes }) => messagesIn(attributes, PROMPT).length > 0);
  const messages = last ? [PROMPT, REPLY].flatMap((keys) => messagesIn(last.attributes, keys)) : [];
  if (!messages.some((message) => listOf(message.tool_calls).length > 0)) return false;
  messages.forEach(openAiChat(log, false));
  return true;
}

/** Spans come in any order, so they are collected, and recorded once the file has ended. */
export function otlp(log: Recorder): { collect: Adapter; record: () => Job<void> } {
  const traces = new Map<string | undefined, Span[]>();
  let calls = 0;
  return {
    collect(record) {
      const span = readSpan(record);
      if (!span) return false;
      log.saw('otlp');
      if (toolOf(span)) checkSteps((calls += 1));
      entryIn(traces, span.trace, () => []).push(span);
      return true;
    },
    *record() {
      // Each turn of a conversation may be a trace of its own.
      const conversations = new Map<unknown, Span[][]>();
      for (const spans of traces.values()) {
        const key = spans.map((span) => nameOf(pick(span, CONVERSATION))).find(Boolean) ?? spans;
        entryIn(conversations, key, () => []).push(spans);
      }
      for (const turns of conversations.values()) {
        const spans = turns.flat().sort((one, other) => (one.start ?? 0) - (other.start ?? 0));
        log.startRun();
        if (!spans.some(toolOf) && recordLastExchange(spans, log)) continue;
        for (const slices = recordSpans(spans, log); !slices.next().done;) yield 1;
      }
    },
  };
}
