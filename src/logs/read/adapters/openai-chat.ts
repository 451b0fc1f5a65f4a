import { fieldsOf, isFields, listOf, nameOf, type Fields, type Reported } from '../../log.ts';
import type { Actor } from '../../../sim/trace.ts';
import { byFlag, byStatus } from '../outcomes.ts';
import type { Adapter, Recorder } from '../recorder.ts';
import type { RunRecorder } from '../run-recorder.ts';

const ACTORS = new Map<unknown, Actor>([
  ['system', 'application'],
  ['developer', 'application'],
  ['user', 'person'],
  ['human', 'person'],
  ['assistant', 'model'],
]);

/** The kinds of block that hold no call. A block with no `type` is known by its key. */
const WORDS_OR_MEDIA =
  /text|refusal|reasoning|thinking|image|audio|video|file(_url)?$|document|cachePoint|guardContent/;

export const actorOf = (role: unknown): Actor | undefined => ACTORS.get(role);

export function recordToolCalls(run: RunRecorder, calls: readonly unknown[]): void {
  for (const call of calls.filter(isFields)) {
    const { name, arguments: written, args, input } = fieldsOf(call.function ?? call.custom ?? call);
    run.call(call.id, name, written ?? args ?? input);
  }
}

function reportedIn({ is_error: flag, error, status }: Fields): Reported | undefined {
  return status === 'error' ? 'failed' : (byFlag(flag ?? error) ?? byStatus(status));
}

/** Chat Completions, and the plain `{role, content}` messages that other formats share with it. Those cast no `votes`. */
export function openAiChat(log: Recorder, votes = true): Adapter {
  return (message) => {
    const { run } = log;
    const { role, content, name } = message;
    // A simulated user may have tools of its own, whose results the agent does not see.
    if (message.requestor === 'user') return true;
    if (role === 'tool' || role === 'function') {
      if (votes) log.saw('openai-chat');
      // A result's `id` is its call's in some logs, and its own in others.
      const id = message.tool_call_id ?? (run.awaits(message.id) ? message.id : undefined);
      run.result({ id, tool: name, content, reported: reportedIn(message) });
      return true;
    }
    const actor = actorOf(role);
    if (!actor) return false;
    if (votes && /^(in|out)put_text$/.test(nameOf(fieldsOf(listOf(content)[0]).type) ?? ''))
      log.saw('openai-responses');
    if (actor === 'model') run.agent = nameOf(name);
    run.think(message.reasoning_content ?? message.reasoning);
    run.say(actor, content ?? message.refusal);
    for (const block of listOf(content).filter(isFields))
      if (!WORDS_OR_MEDIA.test(nameOf(block.type) ?? Object.keys(block).join())) log.skip(block);
    const calls = listOf(message.tool_calls).filter((call) => fieldsOf(call).requestor !== 'user');
    if (votes && (calls.length > 0 || message.function_call)) log.saw('openai-chat');
    recordToolCalls(run, calls.length > 0 ? calls : [message.function_call]);
    return true;
  };
}
