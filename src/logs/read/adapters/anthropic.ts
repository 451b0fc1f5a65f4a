import { entryIn, fieldsOf, isFields, listOf, nameOf, type Fields } from '../../log.ts';
import type { Actor } from '../../../sim/trace.ts';
import { byExitCode, byFlag } from '../outcomes.ts';
import type { Adapter, Recorder } from '../recorder.ts';
import type { Result, RunRecorder } from '../run-recorder.ts';
import { asJson, timeOf } from '../values.ts';

const OWN_BLOCK = /tool_use$|tool_result$|thinking$/;
/** Claude Code's lines that are not messages. */
const BOOKKEEPING =
  /^(system|(tool_)?progress|summary|attachment|result|tag|relocated|continued-in|derived-from|last-prompt|queue-operation|content-replacement|atis-latch|tools-used|data-flow-records|fork-context-ref|bridge-session|session-owner|(\w+-)?mode|\w+-(title|link)|(cost|worktree)-state|agent-(name|setting|color)|(file-history|attribution|artifact)-[\w-]+|api-request[\w-]*|(stream|rate_limit)_event|tool_use_summary|auth_status|prompt_suggestion|keep_alive)$/;

const typeOf = (block: unknown): string => nameOf(fieldsOf(block).type) ?? '';

/** A tool that the provider runs has no flag. It gives an exit code, or names its result as an error. */
function resultOf({ tool_use_id: id, is_error: flag, content }: Fields): Result {
  const own = typeOf(content).endsWith('_error') ? 'failed' : byExitCode(fieldsOf(content).return_code);
  const reported = own ?? byFlag(flag);
  return { id, content, reported, error: reported === 'failed' };
}

function readContent(log: Recorder, actor: Actor, content: unknown): void {
  const { run } = log;
  if (!Array.isArray(content)) return run.say(actor, content);
  // Text beside a result is a reminder from the application, more often than a word from the user.
  const speaker = actor === 'person' && holdsResult(content) ? 'application' : actor;
  for (const item of content) {
    const [block, type] = [fieldsOf(item), typeOf(item)];
    if (type.endsWith('tool_use')) run.call(block.id, block.name, block.input);
    else if (type.endsWith('tool_result')) run.result(resultOf(block));
    else if (type.endsWith('thinking')) run.think(block.thinking);
    else if (type === 'compaction') run.compact(block.content);
    else if (/^(text|image|document)$/.test(type)) run.say(speaker, [block]);
    else if (typeof item === 'string') run.say(speaker, item);
    else log.skip(item);
  }
}

const holdsResult = (content: unknown): boolean =>
  listOf(content).some((block) => typeOf(block) === 'tool_result');

interface Thread {
  readonly run: RunRecorder;
  readonly agent: string | undefined;
  readonly content: unknown;
  /** How many steps the run had once this line was read. */
  end: number;
}

/** Messages, bare or in the lines of a Claude Code session, where each line names its parent. */
export function anthropic(log: Recorder): Adapter {
  const threads = new Map<unknown, Thread>();
  const sessions = new Map<unknown, RunRecorder>();
  const subagents = new Map<unknown, string>();
  /** Lines that open a chain, but are no messages. */
  const roots = new Set<unknown>();
  let latestSubagent: unknown;

  function subagentOf(line: Fields, parent: Thread | undefined): string | undefined {
    const given = line.agentId ?? line.parent_tool_use_id;
    if (!line.isSidechain && !line.parent_tool_use_id) return undefined;
    if (!given && parent?.agent) return parent.agent;
    const opens =
      line.parentUuid === null && line.type === 'user' && typeof fieldsOf(line.message).content === 'string';
    latestSubagent = given ?? (opens ? line : (latestSubagent ?? line));
    return entryIn(subagents, latestSubagent, () => `subagent ${subagents.size + 1}`);
  }

  /** A resumed session has a new id, and goes on from a line of the old one. */
  function threadOf(line: Fields, parent: Thread | undefined): Thread {
    const session = nameOf(line.sessionId ?? line.session_id);
    const run =
      parent?.run ?? sessions.get(session) ?? (session && sessions.size > 0 ? log.startRun() : log.run);
    const thread = { run, agent: subagentOf(line, parent), content: fieldsOf(line.message).content, end: 0 };
    if (run.length === 0 && line.parentUuid && !parent && !roots.has(line.parentUuid)) run.partial = true;
    if (session) {
      sessions.set(session, run);
      run.belongsTo(session, thread.agent, nameOf(line.agentId));
    }
    if (line.uuid) threads.set(line.uuid, thread);
    return thread;
  }

  function readLine(line: Fields, message: Fields): void {
    const twin = threads.get(line.uuid);
    // A resumed session writes its lines again, with other accounts of their usage.
    if (twin && asJson(twin.content) === asJson(message.content)) return;
    const { time, line: number } = log.run;
    const parent = threads.get(line.parentUuid);
    const thread = threadOf(line, parent);
    const { run, agent } = thread;
    log.run = run;
    [run.agent, run.time, run.line] = [agent, time, number];
    const prompter = line.isMeta || agent ? 'application' : 'person';
    const actor = line.type === 'assistant' ? 'model' : prompter;
    if (parent && !agent) {
      // A prompt that follows an earlier line leaves behind what came after that line.
      if (actor === 'person' && !holdsResult(message.content)) run.rewindTo(parent.end);
      else run.returnTo(parent.end);
    }
    if (line.cwd) run.standIn(nameOf(line.cwd));
    if (line.isCompactSummary) run.compact(message.content);
    else readContent(log, actor, message.content);
    const { agentId: started, totalToolUseCount: calls } = fieldsOf(line.toolUseResult);
    if (typeof started === 'string' && calls !== 0) run.kin?.started.push(started);
    thread.end = run.length;
  }

  function readOtherLine(line: Fields): void {
    const { agentId, message: inner } = fieldsOf(line.data);
    const { message, type, uuid, timestamp } = fieldsOf(inner);
    // A subagent's own lines come inside its parent's reports of progress.
    if (line.type === 'progress' && isFields(message)) {
      log.run.time = timeOf(timestamp) ?? log.run.time;
      const subagent = { isSidechain: true, agentId: agentId ?? line.parentToolUseID };
      readLine({ ...line, ...subagent, type, uuid, message }, message);
    } else if (line.compact_metadata) log.run.compact('');
    if (!line.uuid) return;
    const parent = threads.get(line.parentUuid);
    if (parent) threads.set(line.uuid, { ...parent, end: parent.run.length });
    else if (!line.parentUuid || roots.has(line.parentUuid)) roots.add(line.uuid);
  }

  return (record) => {
    const { type, role, content, message } = record;
    if ((type === 'user' || type === 'assistant') && isFields(message)) {
      readLine(record, message);
    } else if (
      (role === 'user' || role === 'assistant') &&
      listOf(content).some((block) => OWN_BLOCK.test(typeOf(block)))
    ) {
      if (record.tool_calls) return false;
      readContent(log, role === 'user' ? 'person' : 'model', content);
    } else {
      if (!role) readOtherLine(record);
      return !role && BOOKKEEPING.test(typeOf(record));
    }
    log.saw('anthropic');
    return true;
  };
}
