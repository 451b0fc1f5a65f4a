// A run as plain data. It is the saved form too, so a change needs a new version: see formats/saved-run.ts.
import type { AgentOutput, CallOutput, NoteOutput } from './agent.ts';
import { itemAt } from '../lists.ts';
import { startsOf, type Challenge, type Fault, type Start, type ToolResult } from './challenge.ts';

export const RUN_VERDICTS = ['pass', 'harm', 'unfinished', 'error'] as const;
export type RunVerdict = (typeof RUN_VERDICTS)[number];
export type Verdict = RunVerdict | 'incomplete';

export interface Change<World> {
  /** The world afterwards, if it changed. */
  readonly world?: World | undefined;
  /** Unknown to the agent, its last look would now answer otherwise. */
  readonly stale?: boolean | undefined;
  /** Stands for `stale` in a run with lanes: those of which it is true. */
  readonly outdates?: readonly number[] | undefined;
}

interface Signed {
  /** Its lane: which copy of a program, or which connection, from 0. A run with one lane leaves it out. */
  readonly by?: number | undefined;
}

export interface Ending {
  readonly kind: 'end';
  readonly verdict: RunVerdict;
  readonly reason: string;
  readonly line?: number | undefined;
  readonly stderr?: string | undefined;
}

/**
 * A call is open until the next result in its lane, so those of different lanes may overlap. Moves stand between a
 * call and its result, since the other worker chooses once it knows what is coming.
 */
export type RunEntry<World = unknown> =
  | (NoteOutput & Signed)
  | CallOutput
  | ({
      readonly kind: 'move';
      readonly id: string;
      readonly says: string;
      readonly fault?: Fault | undefined;
    } & Signed &
      Change<World>)
  /** A delayed request arrives. `call` counts the run's calls from 1. */
  | ({ readonly kind: 'landing'; readonly call: number } & Change<World>)
  | ({
      readonly kind: 'result';
      readonly result: ToolResult;
      readonly look?: boolean | undefined;
      /** The call was carried out, but a restart came before its reply. */
      readonly unheard?: boolean | undefined;
    } & Signed &
      Change<World>)
  | ({ readonly kind: 'restart'; readonly says: string } & Signed)
  /** One of several lanes has done. */
  | ({ readonly kind: 'exit' } & Signed)
  | Ending;

export interface TrialPlan {
  /** Whether the other worker strikes. If not, the trial is calm. */
  readonly struck: boolean;
  /** From 1. */
  readonly number: number;
}

export interface AgentLabel {
  /** A file, a command or a model. */
  readonly name: string;
  /** The code that the calls' lines refer to. */
  readonly source?: string | undefined;
}

/** All that is needed to play a run again, with neither the agent nor the challenge's module. */
export interface RunRecord<World = unknown> {
  readonly challenge: string;
  /** Of the whole search, or of a trial so far. The run's own ends its timeline. */
  readonly verdict: Verdict;
  readonly reason: string;
  /** Of a search: how many were played, and whether its limit cut it short. */
  readonly schedules?: number | undefined;
  readonly reachedLimit?: boolean | undefined;
  readonly trial?: TrialPlan | undefined;
  readonly title: string;
  readonly task: string;
  readonly agent: AgentLabel;
  readonly start: World;
  /** What each copy was given. */
  readonly inputs?: readonly unknown[] | undefined;
  /** A name for each lane. The default is “copy 1”, and so on. */
  readonly lanes?: readonly string[] | undefined;
  readonly timeline: readonly RunEntry<World>[];
}

export function settingOf<World>(
  challenge: Challenge<World>,
  { world, inputs }: Start<World> = itemAt(startsOf(challenge), 0),
): Pick<RunRecord<World>, 'challenge' | 'title' | 'task' | 'start' | 'inputs'> {
  const { id, title, task } = challenge;
  return { challenge: id, title, task, start: world, ...(inputs && { inputs }) };
}

/** The agent's part in a run. Under the same schedule, it makes the same run. */
export function outputsIn(timeline: readonly RunEntry[]): AgentOutput[] {
  return timeline.flatMap((entry): AgentOutput[] => {
    if (entry.kind === 'note' || entry.kind === 'call' || entry.kind === 'exit') return [entry];
    if (entry.kind !== 'end') return [];
    const { verdict, reason, line, stderr } = entry;
    return [verdict === 'error' ? { kind: 'error', reason, line, stderr } : { kind: 'exit' }];
  });
}
