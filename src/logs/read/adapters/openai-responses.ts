import { fieldsOf, isFields, listOf, nameOf, type Fields } from '../../log.ts';
import { byExitCode, byFlag, byStatus } from '../outcomes.ts';
import type { Adapter, Recorder } from '../recorder.ts';
import { kinOf, type Result, type RunRecorder } from '../run-recorder.ts';
import { textOf, unpacked } from '../values.ts';
import { readRolloutItem } from './codex-exec.ts';
import { actorOf } from './openai-chat.ts';

/** Codex lines and items that repeat a step, or keep its own accounts. */
const BOOKKEEPING =
  /^(event_msg|turn_context|token_count|token_usage_record|world_state|security_risk_score|inter_agent_communication(_metadata)?|ghost_snapshot|item_reference|mcp_list_tools)$/;
/** An approved call comes again as an item of its own. */
const APPROVAL = /^mcp_approval_(request|response)$/;
/** Codex speaks to the model in the user's name. */
const INJECTED = /^\s*(<(environment_context|user_instructions|turn_aborted)>|# AGENTS\.md)/;

/** The lines that Codex puts above a command's output. */
const EXIT_HEADER = /^(?:(?:Chunk ID|Wall time): .*\n){0,2}(?:Exit code:|Process exited with code) (-?\d+)\n/;

/** The shell tool gives each command's streams, and how it ended. */
function shellResult(commands: readonly Fields[]): Result {
  const streams = commands.flatMap(({ stdout, stderr }) => [stdout, stderr]).filter(Boolean);
  const failed = commands.some(({ outcome }) => fieldsOf(outcome).exit_code !== 0);
  return { content: streams.map(textOf).join('\n'), reported: byFlag(failed) };
}

/** Codex may wrap a result's text, with its exit code or its success beside it. */
function resultOf({ type, output, tools, status }: Fields): Result {
  if (fieldsOf(listOf(output)[0]).outcome) return shellResult(listOf(output).map(fieldsOf));
  const wraps = typeof output === 'string' && output.startsWith('{"output"');
  const { content, success, metadata, output: text } = fieldsOf(wraps ? unpacked(output) : output);
  const exit = fieldsOf(metadata).exit_code;
  if (typeof exit === 'number') return { content: text, reported: byExitCode(exit) };
  // Any other item is `completed` once it is whole, whatever became of the call.
  const flagged = status === 'failed' || type === 'apply_patch_call_output' ? byStatus(status) : undefined;
  return {
    content: (success === undefined ? undefined : content) ?? output ?? tools,
    reported:
      flagged ??
      (typeof success === 'boolean'
        ? byFlag(!success)
        : byExitCode(EXIT_HEADER.exec(nameOf(output) ?? '')?.[1])),
  };
}

function readItem(item: Fields, log: Recorder): boolean {
  const { run } = log;
  const type = nameOf(item.type) ?? '';
  const id = item.call_id ?? item.id;
  if (item.role === 'user' && INJECTED.test(textOf(item.content))) {
    run.say('application', item.content);
  } else if (type === 'reasoning') {
    run.think(listOf(item.summary).length > 0 ? item.summary : item.content);
  } else if (type === 'compaction') {
    run.compact('');
  } else if (type.endsWith('_call_output') || type === 'tool_search_output') {
    // A search that the provider runs has no id to join on.
    const search = type === 'tool_search_output' && !item.call_id;
    run.result({ ...(search ? { tool: 'tool_search' } : { id }), ...resultOf(item) });
  } else if (type.endsWith('_call') && type !== 'tool_call') {
    const args = item.arguments ?? item.input ?? item.action ?? item.operation ?? item.queries ?? item.code;
    run.call(id, item.name ?? type.replace(/_call$/, ''), args);
    // A tool that the provider runs has its result in the same item.
    const content = item.error ?? item.output ?? item.results ?? item.outputs;
    const failed = Boolean(item.error) || item.status === 'failed';
    if (content || failed) run.result({ id, content, reported: failed ? 'failed' : undefined });
  } else {
    // The oldest rollouts have bare items, with a line of state between.
    return item.record_type === 'state' || APPROVAL.test(type);
  }
  return true;
}

/** A fork repeats its parent's calls, so it stays a run of its own. */
function readKin(run: RunRecorder, { id, source, forked_from_id: forked }: Fields): void {
  if (run.kin || typeof id !== 'string') return;
  const { parent_thread_id: parent } = fieldsOf(fieldsOf(fieldsOf(source).subagent).thread_spawn);
  run.kin = kinOf([id], forked ? undefined : nameOf(parent));
}

/** Responses items, bare or in the lines of a Codex rollout. */
export function openAiResponses(log: Recorder): Adapter {
  function readLine(type: unknown, payload: Fields): boolean {
    const actor = actorOf(payload.role);
    if (type === 'session_meta') {
      // A rollout that resumes another repeats its header.
      if (!payload.forked_from_id && (session === undefined || payload.id !== session)) log.startRun();
      session = payload.id;
      readKin(log.run, payload);
    }
    if (type === 'session_meta' || type === 'turn_context') {
      if (payload.cwd) log.run.standIn(nameOf(payload.cwd));
    } else if (type === 'compacted') log.run.compact(payload.message);
    else if (type === 'event_msg' && payload.type === 'item_completed') {
      readRolloutItem(log.run, fieldsOf(payload.item));
    } else if (type !== 'response_item') return BOOKKEEPING.test(nameOf(type) ?? '');
    else if (readItem(payload, log)) return true;
    else if (actor) log.run.say(actor, payload.content);
    else if (!BOOKKEEPING.test(nameOf(payload.type) ?? '')) log.skip(payload);
    return true;
  }

  let session: unknown;
  return (record) => {
    const read = isFields(record.payload) ? readLine(record.type, record.payload) : readItem(record, log);
    if (read) log.saw('openai-responses');
    return read;
  };
}
