import { InputError, quote } from '../input-error.ts';
import { itemAt } from '../lists.ts';
import { everyPath, inTreeOrder, Path, shortest, type Schedule } from '../search.ts';
import { counted, inDigits, inWords, listed } from '../words.ts';
import type { AgentOutput, StartAgent } from './agent.ts';
import { startsOf, type Challenge } from './challenge.ts';
import { Habits, HabitWatch } from './habits.ts';
import { MOST_CALLS, MOST_SCHEDULES, MOVES } from './limits.ts';
import { playLives } from './play.ts';
import {
  outputsIn,
  settingOf,
  type AgentLabel,
  type Ending,
  type RunRecord,
  type RunVerdict,
  type Verdict,
} from './record.ts';
import { ChallengeRun, replayRun } from './run.ts';

export interface PlayedSchedule {
  readonly schedule: Schedule;
  readonly verdict: RunVerdict;
  /** What the agent did, as indexes into the check's `outputs`. */
  readonly script: readonly number[];
}

/** The result of a search, as plain data. `openSchedule` gives any one of its runs. */
export interface Check {
  readonly verdict: Verdict;
  readonly reason: string;
  /** Schedules were left unplayed at the limit. A failure stands, but there may be a shorter or a worse one. */
  readonly reachedLimit: boolean;
  /** In the order of their tree: those that begin alike stand together. */
  readonly played: readonly PlayedSchedule[];
  /** The index of the counterexample. With none, that of the longest run. */
  readonly shown: number;
  readonly outputs: readonly AgentOutput[];
}

export interface CheckOptions {
  /** The most schedules to play. */
  readonly limit?: number | undefined;
  /** The most schedules in which the agent may run out of calls. Such an agent has failed, and has very many more. */
  readonly overruns?: number | undefined;
  /** Aborting ends the agent, and rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** After each schedule. `known` grows as runs reveal others. The search waits for a promise, so a page can paint. */
  readonly progress?: ((played: number, known: number) => unknown) | undefined;
}

const isGrave = ({ verdict }: { verdict: RunVerdict }): boolean => verdict === 'harm' || verdict === 'error';

/**
 * Plays every schedule, each with a new world and a new agent. The shortest run that ends in harm or an error
 * decides the verdict, so once there is one, longer schedules are left out.
 */
export async function checkAgent(
  challenge: Challenge,
  start: StartAgent,
  options: CheckOptions = {},
): Promise<Check> {
  const { limit = MOST_SCHEDULES, overruns = Infinity, signal, progress } = options;
  if (!(limit >= 1)) throw new InputError('The limit must be at least 1 schedule.');
  const runs = new Map<Path, PlayedSchedule>();
  const outputs = new Map<string, number>();
  const habits = new Habits();
  let [longest, known, overran, reachedLimit] = [Infinity, 1, 0, false];
  let fatal: PlayedSchedule | undefined;

  function indexOf(output: AgentOutput): number {
    const text = JSON.stringify(output);
    if (!outputs.has(text)) outputs.set(text, outputs.size);
    return outputs.get(text) ?? 0;
  }

  for (const path of everyPath([], ({ length }) => length < longest)) {
    if ((reachedLimit = runs.size >= limit || overran > overruns)) break;
    signal?.throwIfAborted();
    const outcome = new ChallengeRun(challenge, (options) => path.choose(options));
    const isFatal = await playLives(challenge, outcome, start, new HabitWatch(challenge, habits), signal);
    const { verdict } = outcome.ending as Ending;
    if (path.strayed && !isGrave({ verdict }))
      throw new InputError(
        `The challenge ${quote(challenge.id)} does not repeat itself. It may not use chance, the clock, or state outside its world.`,
      );
    const run = { schedule: path.schedule, verdict, script: outputsIn(outcome.timeline).map(indexOf) };
    runs.set(path, run);
    if (outcome.ranOutOfCalls) overran += 1;
    if (isGrave(run)) longest = Math.min(longest, run.schedule.length);
    if ((fatal = isFatal ? run : undefined)) break;
    known += [...path.branches()].length;
    await progress?.(runs.size, Math.min(known, limit));
  }

  const played = inTreeOrder(runs);
  const failure =
    fatal ??
    shortest(played.filter(isGrave)) ??
    shortest(played.filter(({ verdict }) => verdict === 'unfinished'));
  const shown =
    failure ?? played.reduce((one, other) => (other.schedule.length > one.schedule.length ? other : one));
  const search = {
    reachedLimit,
    played,
    shown: played.indexOf(shown),
    outputs: [...outputs.keys()].map((text) => JSON.parse(text) as AgentOutput),
  };
  if (failure)
    return {
      verdict: failure.verdict,
      reason: openSchedule(challenge, search).ending?.reason ?? '',
      ...search,
    };
  if (reachedLimit) {
    const reason = `The search stopped at its limit of ${counted(limit, 'schedule')} with no failure so far, which proves nothing. An agent that makes fewer calls has fewer schedules.`;
    return { verdict: 'incomplete', reason, ...search };
  }
  const all = played.length === 1 ? 'The only schedule is' : `All ${inDigits(played.length)} schedules are`;
  return { verdict: 'pass', reason: `${all} harmless and finished.`, ...search };
}

/** What a pass does not go beyond. */
export function boundsInWords(challenge: Challenge): string {
  const { tools, mostCalls = MOST_CALLS } = challenge;
  const starts = startsOf(challenge).length;
  const guards = [...new Set(Object.values(tools).flatMap(({ guard }) => guard ?? []))];
  const extra = guards.length > 0 ? `, plus one before a write with no ${listed(guards, 'or')}` : '';
  const from = starts > 1 ? `, from each of ${inWords(starts)} starts,` : '';
  const moves = challenge.moves ? ` and ${inWords(MOVES)} moves against the agent${extra}` : '';
  return `That holds${from} for runs of up to ${mostCalls} calls${moves}.`;
}

/** Plays one of a check's schedules again, without the agent. */
export function openSchedule<World>(
  challenge: Challenge<World>,
  { played, outputs, shown }: Pick<Check, 'played' | 'outputs' | 'shown'>,
  index = shown,
): ChallengeRun<World> {
  const { schedule, script } = itemAt(played, index);
  const path = new Path(schedule);
  return replayRun(
    challenge,
    (options) => path.choose(options),
    script.map((at) => itemAt(outputs, at)),
  );
}

/** A check's verdict with one of its runs, to narrate or to save. */
export function recordOf<World>(
  challenge: Challenge<World>,
  check: Check,
  agent: AgentLabel,
  index = check.shown,
): RunRecord<World> {
  const { verdict, reason, played, reachedLimit } = check;
  const { timeline, start } = openSchedule(challenge, check, index);
  return {
    ...settingOf(challenge, start),
    verdict,
    reason,
    schedules: played.length,
    reachedLimit,
    agent,
    timeline,
  };
}
