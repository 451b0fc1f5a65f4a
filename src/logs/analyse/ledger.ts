import { itemAt } from '../../sim/lists.ts';
import type { Fault, Finding, Landing, Lane, Mark, Store } from './analysis.ts';
import { outcomeOf, refusedAsOld } from './answers.ts';
import type { Call, Use } from './calls.ts';
import { lostInParallel, showsFieldsOf } from './copies.ts';
import { entryIn, type LogStep } from '../log.ts';
import { Memory, type Look } from './memory.ts';
import type { Resource, Resources } from './resources.ts';
import { paysOrSends } from './roles.ts';
import * as rules from './rules.ts';
import { mayHaveShown, mentions, recordsMade, sightings } from './sightings.ts';

interface Sent extends rules.Write {
  readonly mark: Mark | undefined;
  /** What its agent's own copies show. A rival's write may still come before its result. */
  stale?: Fault | undefined;
}

/** A record that is neither a file nor a table is taken to be behind an API. No store fits a push. */
function storeOf({ call, use: { effect, resource } }: Sent, twice = false): Store | undefined {
  if (resource?.kind === 'file') return 'files';
  if (call.conduct.pushes) return undefined;
  if (twice && (effect === 'add' || paysOrSends(call.words))) return 'pay';
  return resource?.kind === 'table' ? 'sql' : 'http';
}

/** Follows a run, keeping what each agent knows of each resource and who wrote it last. */
export class Ledger {
  readonly lanes: Lane[];
  readonly marksAt = new Map<number, Mark[]>();
  readonly findings: Finding[] = [];
  readonly landings: Landing[] = [];
  readonly #memories = new Map<string | undefined, Memory>();
  readonly #inFlight = new Map<Call, Sent[]>();
  /** The latest write that may have landed, and the latest that is known to have. */
  readonly #changedAt = new Map<Resource | undefined, number>();
  readonly #landed = new Map<Resource | undefined, Call>();
  readonly #existing = new Set<Resource | undefined>();
  #heard = { at: -1, content: '' };

  /** A `partial` log starts midway, so any resource may have been read before it. */
  constructor(
    readonly resources: Resources,
    readonly lead: string | undefined,
    readonly partial: boolean,
  ) {
    this.lanes = resources.all.map((resource) => ({ resource, marks: [] }));
  }

  /** A person may ask for a write again, or attach a file as `@path`. */
  heard({ content, agent }: LogStep, at: number): void {
    this.#heard = { at, content: content.slice(0, 10_000) };
    const attached = content.includes('@') ? content.match(/(?<!\w)@[\w./-]+/g) : null;
    for (const resource of mentions(attached?.join(' ') ?? '', this.resources))
      this.#memoryOf(agent ?? this.lead).excused.add(resource);
  }

  compacted({ agent }: LogStep, at: number): void {
    this.#memoryOf(agent ?? this.lead).compactedAt = at;
  }

  sent(call: Call): void {
    const memory = this.#memoryOf(call.action.agent);
    const { conduct, answer } = call;
    const writes: Sent[] = [];
    for (const use of call.uses) {
      const { resource } = use;
      if (use.effect === 'read') {
        if (!answer.cancelled) this.#mayRead(call, use, memory);
        continue;
      }
      const look = resource && memory.looks.get(resource);
      const mark = resource && this.#mark(call, call.at, resource, true, look);
      if (answer.cancelled) continue;
      const write: Sent = { call, use, look, memory, mark };
      if (!conduct.unknown || conduct.posts) this.#judgeSending(write, writes.length === 0);
      if (resource && !call.failed) memory.excused.add(resource);
      if (!call.failed) memory.remember(write);
      writes.push(write);
    }
    if (answer.cancelled) return;
    if (call.resultAt === undefined) this.#judgeStaleness(writes);
    else if (call.writes) this.#inFlight.set(call, writes);
    if (conduct.unknown) memory.promptedAt = call.at;
    // What was read under one name is known under the next, and a search of one file does not name it.
    const searches =
      conduct.shell && call.uses.some(({ effect, resource }) => effect === 'read' && !resource);
    if (
      conduct.unknown ||
      call.words.includes('rename') ||
      (searches && /grep|\brg\b/.test(call.action.content))
    )
      for (const resource of mayHaveShown(call, this.resources)) memory.excused.add(resource);
    memory.readUnnamedFiles ||= conduct.readsUnnamed === true;
    memory.readHidden ||= conduct.unknown === true && call.action.redacted === true;
  }

  answered(call: Call, at: number): void {
    const memory = this.#memoryOf(call.action.agent);
    const writes = this.#inFlight.get(call) ?? [];
    this.#inFlight.delete(call);
    this.#judgeStaleness(writes);
    // Whoever stops a call may say why, and so ask for the next.
    if (call.answer.cancelled) memory.promptedAt = at;
    if (writes[0] && refusedAsOld(call)) this.#noteRefusal(writes[0]);
    for (const use of call.uses) {
      const { effect, resource } = use;
      if (effect === 'read' && resource) this.#mark(call, at, resource, false);
      if (call.failed) continue;
      if (effect !== 'read') this.#wrote(call, resource, memory, at);
      else if (resource) memory.read(resource, at);
      else memory.promptedAt = at;
      if (resource) this.#existing.add(resource);
      if (effect !== 'read' || call.uses.length > 1) continue;
      const [lost, kept] = lostInParallel(call, memory.historyOf(resource));
      // Any write in an agent's history is one that it sent.
      if (lost && kept)
        this.#report(kept as Sent, {
          kind: 'stale-write',
          cause: 'parallel',
          rival: lost.call.at,
          newer: at,
        });
      memory.remember({ call, use });
    }
    if (call.failed) return;
    for (const resource of recordsMade(call, this.resources))
      if (itemAt(this.lanes, resource.id).marks.length === 0) memory.looks.set(resource, { at, own: true });
    if (call.writes) return;
    const { shown, listed } = sightings(call, this.resources);
    for (const resource of listed) this.#existing.add(resource);
    for (const resource of shown) {
      if (memory.looks.get(resource)?.at === at) continue;
      memory.read(resource, at);
      this.#mark(call, at, resource, false);
    }
  }

  /** Notes a read of which the log cannot tell what it showed. */
  #mayRead(call: Call, { resource }: Use, memory: Memory): void {
    const unanswered = call.resultAt === undefined;
    if (resource) {
      // A line that shows a file and then edits it has at least checked it. Several reads may share one result.
      if (call.writes || unanswered || call.uses.length > 1) memory.excused.add(resource);
      if (unanswered) this.#mark(call, call.at, resource, false);
    } else if (!call.failed) {
      // Some formats leave out what a search found.
      memory.readUnnamedFiles ||= unanswered || (call.result === '' && !call.conduct.shell);
      memory.readHidden ||= call.action.redacted === true && !call.conduct.shell;
    }
  }

  #wrote(call: Call, resource: Resource | undefined, memory: Memory, at: number): void {
    memory.wroteAt = at;
    memory.refused.delete(resource ?? call.action.tool);
    if (!resource) return;
    memory.looks.set(resource, { at, own: true });
    this.#changedAt.set(resource, at);
    if (call.answer.status === 'succeeded') this.#landed.set(resource, call);
  }

  #noteRefusal({ call, use, memory }: Sent): void {
    if (showsFieldsOf(call)) memory.remember({ call, use: { ...use, effect: 'read' } });
    else memory.refused.set(use.resource ?? call.action.tool, call);
  }

  #judgeSending(write: Sent, first: boolean): void {
    const { call, memory } = write;
    const { resource } = write.use;
    const repeat = first
      ? rules.repeated(write, this.#changedAt.get(resource) ?? -1, this.#heard.at)
      : undefined;
    this.#report(write, repeat);
    if (call.conduct.unknown) return;
    if (resource && !memory.faulted.has(resource)) {
      const blind =
        rules.refusedAsUnread(write) ??
        (this.partial ? undefined : rules.neverRead(write, this.#existing.has(resource)));
      if (blind) memory.faulted.add(resource);
      this.#report(write, blind);
    }
    if (repeat) return;
    write.stale =
      rules.resent(write, memory.refused.get(resource ?? call.action.tool)) ??
      rules.undone(write, this.#heard.content) ??
      rules.textGone(write);
  }

  #judgeStaleness(writes: readonly Sent[]): void {
    const before = this.findings.length;
    for (const write of writes) {
      const race = write.call.conduct.unknown
        ? undefined
        : rules.raced(write, this.#landed.get(write.use.resource));
      this.#report(write, write.stale ? { ...race, ...write.stale } : race);
      const { call, use, mark, memory } = write;
      if (!mark || call.conduct.unknown || call.answer.status !== 'succeeded') continue;
      const look = memory.historyOf(use.resource).findLast((contact) => !contact.call.writes)?.call;
      this.landings.push({ write, mark, look, store: storeOf(write) });
    }
    // A refusal is of the call as a whole. In a shell line, it is the push's.
    const refused = writes.find(({ use }) => !use.resource) ?? writes[0];
    if (refused && this.findings.length === before) this.#report(refused, rules.refusedAsStale(refused));
  }

  #report(write: Sent, fault: Fault | undefined): void {
    if (!fault) return;
    const { call, use, mark } = write;
    const { kind, ...steps } = fault;
    const store = storeOf(write, kind === 'blind-retry' || kind === 'repeated-write');
    const finding = {
      kind,
      step: call.at,
      resource: use.resource,
      ...steps,
      outcome: outcomeOf(call),
      store,
    };
    this.findings.push(finding);
    if (mark) mark.finding ??= finding;
  }

  #mark(call: Call, step: number, resource: Resource, writes: boolean, look?: Look): Mark {
    const other = call.action.agent !== this.lead;
    const mark = { step, resource, writes, failed: call.failed, other, look: look?.at, renewed: look?.own };
    itemAt(this.lanes, resource.id).marks.push(mark);
    entryIn(this.marksAt, step, () => []).push(mark);
    return mark;
  }

  #memoryOf(agent: string | undefined): Memory {
    return entryIn(this.#memories, agent, () => new Memory());
  }
}
