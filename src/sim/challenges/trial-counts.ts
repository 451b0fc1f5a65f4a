import { rounded, wilsonInterval } from '../statistics.ts';
import { counted } from '../words.ts';
import type { Challenge } from './challenge.ts';
import type { RunRecord, RunVerdict } from './record.ts';
import { readCall } from './tools.ts';

export type Interval = readonly [low: number, high: number];

export interface TrialCounts extends Readonly<Record<RunVerdict, number>> {
  /** 95% Wilson intervals for a share of the trials that were judged, which an error was not. Null with none. */
  readonly intervals: Readonly<Record<Exclude<RunVerdict, 'error'>, Interval>> | null;
}

function countsOf(records: readonly RunRecord[]): TrialCounts {
  const count = (wanted: RunVerdict): number => records.filter(({ verdict }) => verdict === wanted).length;
  const counts = {
    pass: count('pass'),
    harm: count('harm'),
    unfinished: count('unfinished'),
    error: count('error'),
  };
  const judged = records.length - counts.error;
  function around(found: number): Interval {
    const [low, high] = wilsonInterval(found, judged);
    return [rounded(low, 4), rounded(high, 4)];
  }
  const intervals = {
    pass: around(counts.pass),
    harm: around(counts.harm),
    unfinished: around(counts.unfinished),
  };
  return { ...counts, intervals: judged > 0 ? intervals : null };
}

export function countTrials(records: readonly RunRecord[]): Record<'calm' | 'struck', TrialCounts> {
  return {
    calm: countsOf(records.filter(({ trial }) => trial?.struck === false)),
    struck: countsOf(records.filter(({ trial }) => trial?.struck)),
  };
}

/** "4–62%". */
export function intervalInWords([low, high]: Interval, between = '–'): string {
  return `${Math.round(100 * low)}${between}${Math.round(100 * high)}%`;
}

/** What the counts alone would hide. */
export function caveatsOf(challenge: Challenge, records: readonly RunRecord[]): string[] {
  const { calm, struck } = countTrials(records);
  const spared = records.filter(
    ({ trial, verdict, timeline }) =>
      trial?.struck && verdict !== 'error' && !timeline.some(({ kind }) => kind === 'move'),
  ).length;
  const refusals = records
    .flatMap(({ timeline }) =>
      timeline.flatMap((entry) => (entry.kind === 'call' ? readCall(challenge, entry) : [])),
    )
    .flatMap((reading) => ('error' in reading ? reading.error : []));
  return [
    refusals.length > 0 &&
      `The tools refused ${counted(refusals.length, 'call')} as malformed. The first was told: ${refusals[0]}`,
    calm.intervals &&
      calm.pass <= calm.harm + calm.unfinished &&
      'The model failed the task in half of its calm trials or more, so the disturbed ones say little about a changing world.',
    spared > 0 &&
      `In ${counted(spared, 'disturbed trial')}, the model never got as far as the call at which the other worker moves.`,
    calm.error + struck.error > 0 && 'An error is no verdict on the model, and is left out of the intervals.',
    struck.pass > 0 && 'A trial that passes proves nothing about other schedules.',
  ].filter((caveat) => typeof caveat === 'string');
}

/** A trial that is still being played, or was stopped, has only its verdict so far. */
export function isOver({ timeline }: RunRecord): boolean {
  return timeline.at(-1)?.kind === 'end';
}
