import { fieldsOf, listOf, nameOf, type Fields } from '../../log.ts';
import type { Adapter, Recorder } from '../recorder.ts';
import { textOf } from '../values.ts';
import { openAiChat } from './openai-chat.ts';

const KNOWN_PART = /^(text|reasoning|tool_call(_response)?|blob|file|uri)$/;

/** A message of `parts`, as Chat Completions would have it: each result is a message of its own. */
export function asChat(message: Fields): Fields[] {
  if (!Array.isArray(message.parts)) return [message];
  const parts = message.parts.map(fieldsOf);
  const ofType = (wanted: string): Fields[] => parts.filter(({ type = 'text' }) => type === wanted);
  const wordsOf = (wanted: string): string =>
    ofType(wanted)
      .map(({ content, text }) => textOf(content ?? text))
      .join('\n')
      .trim();
  const results = ofType('tool_call_response').map(({ id, response, result }) => ({
    role: 'tool',
    tool_call_id: id,
    content: response ?? result,
  }));
  const role = message.role === 'model' ? 'assistant' : message.role;
  const rest = {
    role,
    content: wordsOf('text'),
    reasoning: wordsOf('reasoning'),
    tool_calls: ofType('tool_call'),
  };
  return role === 'tool' ? results : [...results, { ...rest, name: message.name }];
}

/** Messages in OpenTelemetry's GenAI conventions, outside any span. Their parts have a `type`, as Gemini's do not. */
export function genAi(log: Recorder): Adapter {
  return (message) => {
    const parts = listOf(message.parts).map(fieldsOf);
    if (message.role === undefined || parts[0]?.type === undefined) return false;
    // The Vercel AI SDK's plain messages look the same, but for `text` in place of `content`.
    log.saw(parts[0].text === undefined ? 'genai' : 'vercel-ai');
    for (const piece of asChat(message)) if (!openAiChat(log, false)(piece)) log.skip(piece);
    for (const part of parts) if (!KNOWN_PART.test(nameOf(part.type) ?? 'text')) log.skip(part);
    return true;
  };
}
