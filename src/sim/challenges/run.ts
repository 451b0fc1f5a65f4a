import { InputError, quote } from '../input-error.ts';
import { itemAt } from '../lists.ts';
import { AGENT, turnOfCopy, turnOfStart } from '../search.ts';
import { inDigits } from '../words.ts';
import type { AgentOutput, CallOutput } from './agent.ts';
import {
  startsOf,
  type AnsweredCall,
  type Caller,
  type Challenge,
  type ChallengeTool,
  type CheckedCall,
  type Moment,
  type Move,
  type Start,
  type ToolResult,
} from './challenge.ts';
import { copyOf, cutTo, isData, isRecord, sameData } from './data.ts';
import { DEEPEST, LONGEST_CALL, LONGEST_NOTE, MOST_CALLS, MOST_NOTES, MOVES } from './limits.ts';
import { Mistakes } from './mistakes.ts';
import type { Change, Ending, RunEntry } from './record.ts';
import { readCall } from './tools.ts';

/** Picks each turn. Without a pick, the first option is played. `scene` comes whenever a move is on offer. */
export type OtherWorker<World> = (
  options: readonly string[],
  scene?: Moment & { readonly world: World; readonly movesMade: number },
) => string | undefined;

/** Who goes on now: a new life, or one that hears the `result` of its call. Every other copy is held in a call. */
export interface Cue extends Caller {
  readonly life: number;
  readonly result?: ToolResult;
}

interface Request<World> {
  /** Which of the run's calls, from 1. */
  readonly number: number;
  readonly life: number;
  readonly line: number | undefined;
  readonly call: CheckedCall;
  readonly tool: ChallengeTool<World>;
}

const TIMEOUT = { error: 'timeout' };
const OVER = { error: 'The run is over.' };

const landingOf = ({ number }: { number: number }): string => `land-${number}`;

/** One program in one new world, an output at a time. It alone changes the world, for a search and for a trial. */
export class ChallengeRun<World = unknown> {
  readonly start: Start<World>;
  readonly #challenge: Challenge<World>;
  readonly #worker: OtherWorker<World>;
  readonly #timeline: RunEntry<World>[] = [];
  readonly #calls: AnsweredCall[] = [];
  readonly #mistakes = new Mistakes();
  readonly #inputs: readonly unknown[];
  /** The copies that have yet to start, or to start again. */
  readonly #unborn: number[];
  readonly #lastLooks = new Map<number, Request<World>>();
  #world: World;
  #cue: Cue | undefined;
  /** The calls that have yet to meet the world, in the order of their copies. */
  #open: Request<World>[] = [];
  #delayed: Request<World>[] = [];
  #lives = 0;
  #callsMade = 0;
  #movesMade = 0;
  #notesMade = 0;

  constructor(challenge: Challenge<World>, worker: OtherWorker<World>) {
    const starts = startsOf(challenge);
    const turns = starts.map((_, index) => turnOfStart(index));
    const turn = starts.length > 1 ? worker(turns) : undefined;
    this.start = itemAt(starts, Math.max(0, turns.indexOf(turn ?? '')));
    this.#challenge = challenge;
    this.#worker = worker;
    this.#world = copyOf(this.start.world);
    this.#inputs = this.start.inputs ?? [{}];
    this.#unborn = [...this.#inputs.keys()];
    this.#advance();
  }

  get timeline(): readonly RunEntry<World>[] {
    return this.#timeline;
  }

  get ending(): Ending | undefined {
    const last = this.#timeline.at(-1);
    return last?.kind === 'end' ? last : undefined;
  }

  /** Whose output `play` takes next. */
  get cue(): Cue | undefined {
    return this.ending ? undefined : this.#cue;
  }

  get ranOutOfCalls(): boolean {
    return this.#callsMade > (this.#challenge.mostCalls ?? MOST_CALLS);
  }

  /**
   * Plays what the cued life did. A call gets a result, even after the end, unless another life is cued first.
   * A fault in the challenge is an InputError.
   */
  play(output: AgentOutput): ToolResult | undefined {
    const { cue } = this;
    try {
      if (cue) this.#hear(output, cue);
    } catch (error) {
      const when = output.kind === 'call' ? `at a call of ${quote(output.tool)}` : 'at the end of a run';
      const problem = error instanceof Error ? error.message : String(error);
      throw new InputError(`The challenge ${quote(this.#challenge.id)} itself failed ${when}: ${problem}`, {
        cause: error,
      });
    }
    if (output.kind !== 'call') return undefined;
    const result = cue && this.#cue?.life === cue.life ? this.#cue.result : this.ending && OVER;
    return result && copyOf(result);
  }

  #hear(output: AgentOutput, cue: Cue): void {
    if (output.kind === 'note') return this.#note(output.text, cue);
    this.#cue = undefined;
    if (output.kind === 'call') this.#call(output, cue);
    else if (output.kind === 'error')
      this.#end({ verdict: 'error', reason: output.reason, line: output.line, stderr: output.stderr });
    else if (this.#hasCopies) this.#timeline.push({ kind: 'exit', by: cue.by });
    this.#advance();
  }

  get #hasCopies(): boolean {
    return this.#inputs.length > 1;
  }

  /** A program that runs alone needs no name in its timeline. */
  #signed({ by }: Caller): { by?: number } {
    return this.#hasCopies ? { by } : {};
  }

  #note(text: string, cue: Cue): void {
    this.#notesMade += 1;
    if (this.#notesMade > MOST_NOTES + 1) return;
    const kept = this.#notesMade > MOST_NOTES ? `(Notes after the first ${MOST_NOTES} are left out.)` : text;
    this.#timeline.push({ kind: 'note', ...this.#signed(cue), text: cutTo(kept, LONGEST_NOTE) });
  }

  #call({ tool, args, line }: CallOutput, cue: Cue): void {
    if (!isData(args) || JSON.stringify([tool, args]).length > LONGEST_CALL) {
      const reason = `A call must be JSON of at most ${inDigits(LONGEST_CALL)} characters and ${DEEPEST} levels. The call of ${quote(tool)} is not.`;
      return this.#end({ verdict: 'error', reason, line });
    }
    const output: CallOutput = { kind: 'call', ...this.#signed(cue), tool, args: copyOf(args ?? {}), line };
    this.#timeline.push(output);
    this.#callsMade += 1;
    if (this.ranOutOfCalls) {
      const most = this.#callsMade - 1;
      const where =
        line && !this.#mistakes.stand ? ` It may be in an endless loop, around line ${line}.` : '';
      this.#refuse(`A run has at most ${most} calls.`, cue);
      return this.#finish(
        `The agent was still calling tools after ${most} calls, which is all that a run has.${where}`,
      );
    }
    const reading = readCall(this.#challenge, output);
    this.#mistakes.read(output, reading, this.#challenge);
    if ('error' in reading) return this.#refuse(reading.error, cue);
    const { by, input, life } = cue;
    const request = { ...reading, call: { ...reading.call, by, input }, number: this.#callsMade, life, line };
    this.#open = [...this.#open, request].sort((one, other) => one.call.by - other.call.by);
  }

  /** A refused call meets no world, so a move or another copy's call before it would only repeat one after it. */
  #refuse(error: string, cue: Cue): void {
    this.#worker([this.#turnOf(cue)]);
    this.#timeline.push({ kind: 'result', ...this.#signed(cue), result: { error } });
    this.#cue = { ...cue, result: { error } };
  }

  #turnOf({ by }: Caller): string {
    return this.#hasCopies ? turnOfCopy(by) : AGENT;
  }

  /** Plays turns until some life can go on. Every copy has made its call before any is carried out. */
  #advance(): void {
    while (!this.ending && !this.#cue) {
      const by = this.#unborn.shift();
      const [first] = this.#open;
      if (by !== undefined) {
        this.#cue = { by, input: this.#inputs[by], life: this.#lives++ };
      } else if (!first) {
        this.#finish();
      } else {
        const turns = this.#turns();
        if (turns.size === 0) return this.#deadlock();
        const scene = {
          call: first.call,
          calls: this.#calls,
          world: this.#world,
          movesMade: this.#movesMade,
        };
        const picked = turns.get(this.#worker([...turns.keys()], scene) ?? '');
        (picked ?? itemAt([...turns.values()], 0))();
      }
    }
  }

  /** All that can happen next, by its word in a schedule: a call is carried out, a move is made, or a request lands. */
  #turns(): Map<string, () => void> {
    const ready = this.#open.filter((request) => !this.#waits(request));
    const turns = new Map(
      ready.map((request) => [this.#turnOf(request.call), () => this.#carryOut(request)]),
    );
    for (const request of this.#open) {
      const suffix = this.#hasCopies ? `-${request.call.by + 1}` : '';
      for (const move of this.#movesBefore(request)) {
        if (!('fault' in move)) turns.set(move.id, () => this.#change(move));
        else if (ready.includes(request)) turns.set(move.id + suffix, () => this.#disturb(request, move));
      }
    }
    for (const request of this.#delayed)
      if (!this.#waits(request)) turns.set(landingOf(request), () => this.#land(request));
    return turns;
  }

  #waits({ call, tool }: Request<World>): boolean {
    return Boolean(tool.waits?.(this.#world, call.args, call));
  }

  #movesBefore({ call, tool }: Request<World>): readonly Move<World>[] {
    const budget = tool.guard !== undefined && !Object.hasOwn(call.args, tool.guard) ? MOVES + 1 : MOVES;
    if (this.#movesMade >= budget) return [];
    const moves = this.#challenge.moves?.(this.#world, { call, calls: this.#calls }) ?? [];
    const ids = [this.#turnOf(call), ...moves.map(({ id }) => id), ...this.#delayed.map(landingOf)];
    if (new Set(ids).size < ids.length) throw new Error('each move needs an id of its own.');
    return moves;
  }

  /** With no result, the copy is killed. */
  #close(request: Request<World>, result?: ToolResult): void {
    const { by, input } = request.call;
    this.#open = this.#open.filter((open) => open !== request);
    if (result) {
      this.#cue = { by, input, life: request.life, result };
    } else {
      this.#lastLooks.delete(by);
      this.#unborn.push(by);
    }
  }

  /** `crash` is the sentence of a crash that comes before the reply. */
  #carryOut(request: Request<World>, crash?: string): void {
    const before = this.#world;
    const call = this.#apply(request);
    const [signed, heard] = [this.#signed(call), crash === undefined];
    const look = (heard && request.tool.looks) || undefined;
    if (look) this.#lastLooks.set(call.by, request);
    this.#calls.push(call);
    this.#timeline.push({
      ...{ kind: 'result', ...signed, result: call.result, look },
      ...(!heard && { unheard: true }),
      ...this.#changeSince(before, call.by),
    });
    this.#close(request, heard ? call.result : undefined);
    this.#judge(before, call);
    if (crash !== undefined && !this.ending) this.#timeline.push({ kind: 'restart', ...signed, says: crash });
  }

  #change(move: Exclude<Move<World>, { fault: unknown }>): void {
    const { id, says } = move;
    const before = this.#world;
    this.#movesMade += 1;
    move.change((this.#world = copyOf(before)));
    this.#timeline.push({ kind: 'move', id, says, ...this.#changeSince(before) });
    this.#judge(before);
  }

  #disturb(request: Request<World>, { id, says, fault }: Extract<Move<World>, { fault: unknown }>): void {
    this.#movesMade += 1;
    this.#worker([this.#turnOf(request.call)]);
    if (fault === 'crash') return this.#carryOut(request, says);
    const [before, signed] = [this.#world, this.#signed(request.call)];
    const unheard = fault === 'lose-reply' ? this.#apply(request) : undefined;
    if (fault === 'delay') this.#delayed.push(request);
    this.#calls.push({ ...request.call, result: TIMEOUT });
    this.#timeline.push({ kind: 'move', ...signed, id, says, fault, ...this.#changeSince(before) });
    this.#timeline.push({ kind: 'result', ...signed, result: TIMEOUT });
    this.#close(request, TIMEOUT);
    this.#judge(before, unheard);
  }

  #land(request: Request<World>): void {
    const before = this.#world;
    const call = this.#apply(request);
    this.#delayed = this.#delayed.filter((delayed) => delayed !== request);
    this.#timeline.push({ kind: 'landing', call: request.number, ...this.#changeSince(before) });
    this.#judge(before, call);
  }

  /** A tool changes a copy, so every earlier world stays as it was. */
  #apply({ call, tool }: Request<World>): AnsweredCall {
    const result = tool.run((this.#world = copyOf(this.#world)), call.args, call);
    if (!isRecord(result) || !isData(result))
      throw new Error('a tool must return a JSON object, and no promise.');
    return { ...call, result: copyOf(result) };
  }

  /** A change is no news to the copy that `made` it. */
  #changeSince(before: World, made?: number): Change<World> {
    const world = this.#world;
    if (!isData(world)) throw new Error('the world must stay JSON data, with no Map, Set or function.');
    if (sameData(before, world)) return {};
    const outdates = [...this.#lastLooks].flatMap(([by, { tool, call }]) => {
      const seenIn = (state: World): unknown => tool.run(copyOf(state), call.args, call);
      return by === made || sameData(seenIn(before), seenIn(world)) ? [] : [by];
    });
    if (outdates.length === 0) return { world };
    return this.#hasCopies ? { world, outdates } : { world, stale: true };
  }

  #judge(before: World, call?: AnsweredCall): void {
    const reason = sentenceFrom('harm', this.#challenge.harm(this.#world, { before, ...(call && { call }) }));
    if (reason) this.#end({ verdict: 'harm', reason });
  }

  #undone(): string | undefined {
    const course = { inputs: this.#inputs, restarts: this.#lives - this.#inputs.length };
    return sentenceFrom('unfinished', this.#challenge.unfinished(this.#world, this.#calls, course));
  }

  #deadlock(): void {
    const waits = this.#open.map(({ call, line }) => {
      const who = this.#hasCopies ? `Copy ${call.by + 1}` : 'The agent';
      return `${who} waits for ever in ${call.tool}${line ? `, on line ${line}` : ''}.`;
    });
    const reason = ['It is a deadlock.', ...waits, this.#undone() ?? []].flat().join(' ');
    this.#end({ verdict: 'unfinished', reason, line: this.#open[0]?.line });
  }

  #finish(cutShort?: string): void {
    for (const request of this.#delayed) {
      if (this.#waits(request)) continue;
      this.#worker([landingOf(request)]);
      this.#land(request);
      if (this.ending) return;
    }
    const reason = cutShort ?? this.#undone();
    this.#end(
      reason
        ? { verdict: 'unfinished', reason }
        : { verdict: 'pass', reason: 'The task is done, with no harm.' },
    );
  }

  #end(ending: Omit<Ending, 'kind'>): void {
    this.#timeline.push(this.#mistakes.lead({ kind: 'end', ...ending }));
  }
}

/** A rule may be written without types. */
function sentenceFrom(rule: string, answer: unknown): string | undefined {
  if (!answer) return undefined;
  if (typeof answer !== 'string') throw new Error(`${rule} must return a sentence, or nothing.`);
  return answer;
}

/** A run from what its agent did. */
export function replayRun<World>(
  challenge: Challenge<World>,
  worker: OtherWorker<World>,
  outputs: readonly AgentOutput[],
): ChallengeRun<World> {
  const run = new ChallengeRun(challenge, worker);
  for (const output of outputs) run.play(output);
  return run;
}
