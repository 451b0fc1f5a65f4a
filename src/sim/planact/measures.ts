import { rounded, wilsonInterval } from '../statistics.ts';
import type { Sums, Tally } from './sweep.ts';

export interface Estimate {
  /** Null where there was nothing to measure. */
  readonly value: number | null;
  /** The 95% interval, or null where there are too few runs for one. */
  readonly interval: readonly [low: number, high: number] | null;
}

/** With fewer runs, the normal approximation would claim too much. */
export const FEWEST_FOR_A_MEAN = 20;
const PLACES = 4;
/** `toFixed` would round 6.895 down. */
const TWO_PLACES = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

function estimate(value: number, ends?: readonly [number, number]): Estimate {
  const round = (exact: number): number => rounded(exact, PLACES);
  return { value: round(value), interval: ends ? [round(ends[0]), round(ends[1])] : null };
}

export function share(successes: number, trials: number): Estimate {
  if (trials === 0) return { value: null, interval: null };
  return estimate(successes / trials, wilsonInterval(successes, trials));
}

export function mean({ sum, squares }: Sums, runs: number): Estimate {
  const value = sum / runs;
  if (runs < FEWEST_FOR_A_MEAN) return estimate(value);
  const half = 1.96 * Math.sqrt(Math.max(0, squares - sum * value) / (runs - 1) / runs);
  return estimate(value, [Math.max(0, value - half), value + half]);
}

/** 1 where the first interval lies wholly above the second, −1 where wholly below, and 0 where they meet. */
export function separation({ interval: one }: Estimate, { interval: other }: Estimate): -1 | 0 | 1 {
  if (!one || !other) return 0;
  if (one[0] > other[1]) return 1;
  return one[1] < other[0] ? -1 : 0;
}

interface Measure {
  readonly label: string;
  /** As a hypothesis would promise it. */
  readonly gain: string;
  readonly loss: string;
  /** A share is better high, and a mean is better low. */
  readonly kind: 'share' | 'mean';
  of(tally: Tally): Estimate;
}

export const MEASURES = {
  wasted: {
    label: 'Wasted calls per run',
    gain: 'fewer wasted calls',
    loss: 'more wasted calls',
    kind: 'mean',
    of: ({ wasted, runs }) => mean(wasted, runs),
  },
  long: {
    label: 'Success on long tasks',
    gain: 'more successes on long tasks',
    loss: 'fewer successes on long tasks',
    kind: 'share',
    of: ({ longSuccesses, longRuns }) => share(longSuccesses, longRuns),
  },
  success: {
    label: 'Success rate',
    gain: 'more successes overall',
    loss: 'fewer successes overall',
    kind: 'share',
    of: ({ successes, runs }) => share(successes, runs),
  },
  steps: {
    label: 'Cycles per run',
    gain: 'shorter runs',
    loss: 'longer runs',
    kind: 'mean',
    of: ({ steps, runs }) => mean(steps, runs),
  },
} as const satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;
export const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];

export function spelled(value: number | null, kind: Measure['kind']): string {
  if (value === null) return 'no runs';
  return kind === 'share' ? `${rounded(100 * value, 1)}%` : TWO_PLACES.format(value);
}
