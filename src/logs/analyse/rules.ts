// One function for each way in which a log can show that a write went wrong. Each asks for evidence of every part.
import { clipped, fieldsOf } from '../log.ts';
import { says } from '../wording.ts';
import type { Fault } from './analysis.ts';
import { lostReply, refusedAsOld } from './answers.ts';
import type { Call, Use } from './calls.ts';
import { lastSeenIn, undoing } from './copies.ts';
import type { Look, Memory } from './memory.ts';
import { answeredAlike, idempotencyKeyOf, sameContent } from './sameness.ts';

/** A write as it stood when it was sent. What its agent learned later played no part in it. */
export interface Write {
  readonly call: Call;
  readonly use: Use;
  readonly look: Look | undefined;
  readonly memory: Memory;
}

/** Nobody guesses this many characters of a file. */
const UNGUESSABLE = 40;
const LOSSES_KEPT = 3;

/** The tool's word outweighs any look in the log, such as a line in a search. */
export function refusedAsUnread({ call, use, look, memory }: Write): Fault | undefined {
  if (!call.failed || call.conduct.shell || !says('unread', call.result) || refusedAsOld(call))
    return undefined;
  // A tool that took this agent's last edit has forgotten, as on a restart. The agent has not.
  const forgot = memory.historyOf(use.resource).some(({ call: own }) => {
    const accepted = own.writes && !own.conduct.shell && own.answer.status === 'succeeded';
    return accepted && own.at > memory.compactedAt;
  });
  return forgot ? undefined : { kind: 'blind-write', look: look?.at, refusal: call.resultAt };
}

/** `listed` says that the log has shown the resource to exist. */
export function neverRead({ call, use, look, memory }: Write, listed: boolean): Fault | undefined {
  const { effect, resource, hunks = [] } = use;
  const { failed, result } = call;
  if (!resource || look || effect === 'add') return undefined;
  const isFile = resource.kind === 'file';
  if (memory.excused.has(resource) || memory.readHidden || (memory.readUnnamedFiles && isFile))
    return undefined;
  if (failed && (says('missing', result) || refusedAsOld(call))) return undefined;
  // Its agent has seen the file somewhere that the log does not show, such as a plan or an editor.
  const quoted = hunks.reduce((sum, { before }) => sum + before.trim().length, 0);
  if (quoted >= UNGUESSABLE && !(failed && says('noMatch', result))) return undefined;
  const existed = effect === 'write' || listed || says('overwritten', result);
  return existed && !(isFile && says('created', result)) ? { kind: 'blind-write' } : undefined;
}

/** Notes a write, and judges it beside the same one before. `changedAt` is when anyone last wrote the resource, and `heardAt` when a person spoke. */
export function repeated(
  { call, use, memory }: Write,
  changedAt: number,
  heardAt: number,
): Fault | undefined {
  const earlier = memory.send(call, use.resource);
  if (earlier?.resultAt === undefined) return undefined;
  const [key, earlierKey] = [call, earlier].map(idempotencyKeyOf);
  // Only the same key is safe. It may be the tool's own, which the log does not show.
  if ((key && key === earlierKey) || says('replayed', call.result)) return undefined;
  const since = earlier.resultAt;
  if (heardAt > since || memory.learnedSince(since, use.resource)) return undefined;
  const again = { earlier: earlier.at, newKey: key || earlierKey ? (true as const) : undefined };
  // What was plainly refused may need a new key, and an unknown command may only ask.
  if (again.newKey || call.conduct.posts ? lostReply(earlier) : earlier.failed) {
    // A write that names its version cannot land twice.
    const safe = says('firstTime', call.result) || (lostReply(earlier) && fieldsOf(call.action.args).version);
    // Some other write may have removed the cause of the failure.
    return !safe && since < call.at && memory.wroteAt <= since
      ? { kind: 'blind-retry', ...again }
      : undefined;
  }
  if (call.conduct.unknown || changedAt > since || (call.conduct.shell && memory.wroteAt > since))
    return undefined;
  const answers = [earlier.answer, call.answer];
  if (answers.some(({ status }) => status !== 'succeeded')) return undefined;
  // A flag may only mean that the tool returned. If it then answered otherwise, one of the two did something else.
  if (answers.some(({ basis }) => basis === 'flag') && !answeredAlike(earlier, call)) return undefined;
  return { kind: 'repeated-write', ...again };
}

/** What was refused as out of date is sent again, under a new revision or by force. */
export function resent({ call, look, memory }: Write, refused: Call | undefined): Fault | undefined {
  const conflict = refused?.resultAt;
  if (!refused || conflict === undefined || call.failed || !sameContent(refused, call)) return undefined;
  if (Math.max(look?.at ?? -1, memory.promptedAt) > conflict) return undefined;
  // Git says this where the branch holds nothing that was not fetched, as after one's own rebase.
  if (call.conduct.pushes && !refused.result.includes('(fetch first)')) return undefined;
  return { kind: 'stale-write', cause: 'resent', look: look?.at, earlier: refused.at, conflict };
}

/** `asked` is what a person last said, who may have wanted the thing gone. */
export function undone({ call, use, memory }: Write, asked: string): Fault | undefined {
  const found = call.failed ? undefined : undoing(call, use, memory.historyOf(use.resource));
  const lost = found?.lost.slice(0, LOSSES_KEPT) ?? [];
  const words = found ? asked.toLowerCase() : '';
  if (!found || lost.some((value) => words.includes(value.toLowerCase()))) return undefined;
  return {
    kind: 'stale-write',
    cause: 'undone',
    look: found.older.resultAt,
    newer: found.newer.resultAt,
    lost: lost.map((value) => clipped(value, 80)),
  };
}

/** An edit does not find text that its agent had seen there. */
export function textGone({ call, use, memory }: Write): Fault | undefined {
  if (!call.failed || call.action.redacted || !says('noMatch', call.result)) return undefined;
  // Of a patch's files, the refusal names the one at fault.
  const name = use.resource?.name.split('/').at(-1) ?? '';
  if (call.uses.length > 1 && !call.result.slice(0, 600).includes(name)) return undefined;
  const seen = lastSeenIn(use, memory.historyOf(use.resource));
  return seen && { kind: 'stale-write', cause: 'text-gone', look: seen.resultAt, refusal: call.resultAt };
}

/** `last` is the latest write to the resource that is known to have landed. */
export function raced({ call, use, look }: Write, last: Call | undefined): Fault | undefined {
  // Two workers that only append to one file rely on nothing.
  if (!last || !look || (use.effect === 'add' && look.own)) return undefined;
  if (last.action.agent === call.action.agent || (last.resultAt ?? -1) <= look.at) return undefined;
  const refusal = refusedAsOld(call) ? call.resultAt : undefined;
  return { kind: 'stale-write', cause: 'rival', look: look.at, rival: last.at, refusal };
}

export function refusedAsStale({ call, look }: Write): Fault | undefined {
  if (!refusedAsOld(call)) return undefined;
  return { kind: 'stale-write', cause: 'refusal', look: look?.at, refusal: call.resultAt };
}
