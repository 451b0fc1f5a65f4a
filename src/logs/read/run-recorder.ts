import {
  clipped,
  nameOf,
  type Kin,
  type LogRun,
  type LogStep,
  type Reported,
  type Workspace,
} from '../log.ts';
import { soundsFailed } from '../verdict.ts';
import type { Actor, Evidence, StepKind } from '../../sim/trace.ts';
import { checkDepth } from './limits.ts';
import { neverRan } from './outcomes.ts';
import { PendingCalls } from './pending.ts';
import { asJson, textOf, unpacked } from './values.ts';

type Draft = { -readonly [Key in keyof LogStep]: LogStep[Key] };

export interface Result {
  readonly id?: unknown;
  readonly tool?: unknown;
  readonly content: unknown;
  readonly reported?: Reported | undefined;
  /** Where nothing is reported and this is absent too, the result's wording decides. */
  readonly error?: boolean | undefined;
}

/** Stands for arguments that the log leaves out, which is not the same as having none. */
export const NOT_LOGGED = Object.freeze({});

/** What tools that scrub secrets leave in their place. */
const HIDDEN = /REDACTED|[[<]redacted[\]>]|\[FILTERED\]|\[Scrubbed due to|"\*{3,20}"|"redacted": ?true/;

export function kinOf(sessions: string[], parent: string | undefined): Kin {
  return { sessions, parent, subagents: new Map(), started: [] };
}

const NO_EVIDENCE: readonly Evidence[] = Object.freeze([]);

/** Writes one run as a trace. An adapter sets `time` and `agent`, and then says what happened. */
export class RunRecorder {
  name: string | undefined;
  time: number | undefined;
  agent: string | undefined;
  line: number | undefined;
  partial: true | undefined;
  kin: Kin | undefined;
  readonly #steps: Draft[] = [];
  readonly #pending = new PendingCalls();
  /** Results written before their calls, by id. */
  readonly #early = new Map<string, Draft>();
  /** Results of calls that were never seen. */
  readonly #strays: Draft[] = [];
  readonly #moved = new Set<Draft>();
  /** Each agent's latest words, which prove to be a thought if a call follows. */
  readonly #said = new Map<string | undefined, Draft>();
  /** Stretches of steps that the user took back, in order. */
  readonly #rewound: { from: number; to: number }[] = [];
  #workspace: Workspace = {};
  #lastOwnCall = -1;

  constructor(readonly onStep: (kind: StepKind) => void) {}

  get length(): number {
    return this.#steps.length;
  }

  standIn(directory: string | undefined, openFile?: string): void {
    if (directory !== this.#workspace.directory || openFile !== this.#workspace.openFile)
      this.#workspace = { directory, openFile };
  }

  /** Notes the session of a line. A run with only a subagent's lines is that session's child. */
  belongsTo(session: string, agent?: string, agentId?: string): void {
    const kin = (this.kin ??= kinOf([], agentId && session));
    if (agent && agentId) kin.subagents.set(agent, agentId);
    if (agent || kin.sessions.includes(session)) return;
    kin.sessions.push(session);
    kin.parent = undefined;
  }

  /** The agent no longer knows of the steps from this one on. They become a run of their own, if they hold a call. */
  rewindTo(from: number): void {
    this.returnTo(from);
    if (this.#lastOwnCall < from) return;
    while ((this.#rewound.at(-1)?.from ?? -1) >= from) this.#rewound.pop();
    this.#rewound.push({ from, to: this.length });
  }

  /** The conversation goes on from the step before this one, so that step was not left behind after all. */
  returnTo(end: number): void {
    const last = this.#rewound.at(-1);
    if (last && last.from < end && end <= last.to) this.#rewound.pop();
  }

  say(actor: Actor, content: unknown): void {
    const step = this.#words(actor, 'message', 'Message', content);
    if (step && actor === 'model') this.#said.set(this.agent, step);
    else if (step) this.#said.delete(this.agent);
  }

  /** A piece of what the model says, from a stream. */
  sayMore(piece: string): void {
    const last = this.#steps.at(-1);
    if (last?.actor === 'model' && last.kind === 'message') last.content += piece;
    else if (piece.trim() !== '') this.#said.set(this.agent, this.#add('model', 'message', 'Message', piece));
  }

  think(content: unknown): void {
    this.#words('model', 'thought', 'Thought', content);
  }

  compact(summary: unknown): void {
    this.#add('application', 'compaction', 'Compaction', textOf(summary));
  }

  call(callId: unknown, name: unknown, given: unknown): void {
    const [id, tool, args] = [nameOf(callId), nameOf(name) ?? 'unnamed', unpacked(given ?? {})];
    const content = typeof given === 'string' ? given : given === NOT_LOGGED ? '' : asJson(args);
    if (typeof given === 'string') checkDepth(args);
    // A stream may write one call twice.
    const twin = id === undefined ? undefined : this.#pending.waiting(id);
    if (twin && twin.id === id && twin.tool === tool && this.#steps[twin.at]?.content === content) return;

    const said = this.#said.get(this.agent);
    if (said) [said.kind, said.title] = ['thought', 'Thought'];
    this.#said.delete(this.agent);
    this.#pending.add({ at: this.length, id, tool, answered: false });
    const step = this.#add('model', 'action', clipped(tool, 60), content);
    step.tool = tool;
    step.args = args;
    if (given === NOT_LOGGED || HIDDEN.test(content)) step.redacted = true;
    if (this.agent === undefined) this.#lastOwnCall = this.length - 1;

    const early = id === undefined ? undefined : this.#early.get(id);
    if (id === undefined || !early) return;
    this.#early.delete(id);
    this.#moved.add(early);
    this.result({ id, content: early.content, error: early.error, reported: early.reported });
  }

  /** Whether the call with this id has been sent, and has no result yet. */
  awaits(callId: unknown): boolean {
    const id = nameOf(callId);
    return id !== undefined && this.#pending.waiting(id)?.id === id;
  }

  awaitsTool(tool: string): boolean {
    return this.#pending.waiting(undefined, tool) !== undefined;
  }

  hasSent(callId: unknown): boolean {
    return this.#pending.hasSeen(nameOf(callId) ?? '');
  }

  result({ id: callId, tool, content, error, reported }: Result): void {
    const id = nameOf(callId);
    const call = this.#pending.waiting(id, nameOf(tool));
    const step = this.#add('tool', 'observation', 'Result', textOf(content));
    step.error = error ?? (reported ? reported !== 'succeeded' : soundsFailed(step.content));
    const outcome = reported !== 'succeeded' && neverRan(step.content) ? 'cancelled' : reported;
    if (outcome) step.reported = outcome;
    this.#pending.endBatch();
    this.#said.delete(this.agent);
    if (call) {
      call.answered = true;
      step.call = call.at;
      step.tool = call.tool;
      step.agent = this.#steps[call.at]?.agent;
    } else if (id !== undefined && !this.#pending.hasSeen(id)) {
      this.#early.set(id, step);
    }
    if (!call && !this.hasSent(id)) this.#strays.push(step);
  }

  /** How many results answer a call that is missing, other than those that open a log that starts mid-run. */
  get lostCalls(): number {
    if (this.#strays.length === 0) return 0;
    const first = this.#steps.findIndex(({ actor }) => actor === 'model');
    const opening = new Set(
      !this.#steps.some(({ kind }) => kind === 'action') ? [] : this.#steps.slice(0, first),
    );
    return this.#strays.filter((step) => !this.#moved.has(step) && !opening.has(step)).length;
  }

  /** The run, after any branches that it left behind. */
  finish(): LogRun[] {
    const branches = this.#rewound.map(({ from, to }) => this.#steps.slice(from, to));
    const left = new Set(branches.flat());
    const steps = this.#renumbered(
      left.size > 0 ? this.#steps.filter((step) => !left.has(step)) : this.#steps,
    );
    const first = steps.find(({ kind, actor }) => kind !== 'message' || actor === 'model');
    const partial =
      this.partial ?? (first?.kind === 'observation' || first?.kind === 'compaction' || undefined);
    return [
      ...branches.map((branch): LogRun => {
        const name = clipped(`Rewound: ${openingOf(branch)}`, 60);
        return { name, steps: this.#renumbered(branch), partial: true, rewound: true };
      }),
      { name: clipped(this.name ?? openingOf(steps), 60), steps, partial, kin: this.kin },
    ];
  }

  #renumbered(steps: Draft[]): Draft[] {
    if (steps === this.#steps && this.#moved.size === 0) return steps;
    const kept = steps.filter((step) => !this.#moved.has(step));
    const places = new Map<Draft | undefined, number>(kept.map((step, at) => [step, at]));
    for (const step of kept) if (step.call !== undefined) step.call = places.get(this.#steps[step.call]);
    return kept;
  }

  #words(actor: Actor, kind: StepKind, title: string, content: unknown): Draft | undefined {
    const text = textOf(content).trim();
    if (text === '') return undefined;
    if (actor === 'person') this.#pending.endBatch();
    return this.#add(actor, kind, title, text);
  }

  #add(actor: Actor, kind: StepKind, title: string, content: string): Draft {
    this.onStep(kind);
    const [{ time, agent, line }, state] = [this, this.#workspace];
    const step: Draft = { actor, kind, title, content, evidence: NO_EVIDENCE, state, time, agent, line };
    this.#steps.push(step);
    return step;
  }
}

function openingOf(steps: readonly LogStep[]): string {
  return (steps.find(({ actor }) => actor === 'person') ?? steps[0])?.content ?? '';
}
