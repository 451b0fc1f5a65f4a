import { counted, listed } from '../words.ts';
import { MEASURE_NAMES, MEASURES, separation, type MeasureName } from './measures.ts';
import { POLICY_LABELS, type PolicyName } from './policies/index.ts';
import type { Tallies } from './sweep.ts';

export interface Hypothesis {
  readonly baseline: PolicyName;
  readonly candidate: PolicyName;
  readonly gains: readonly MeasureName[];
  readonly budget: number;
  /** The reader's own words. */
  readonly reason: string;
}

export const STARTING_HYPOTHESIS: Hypothesis = {
  baseline: 'react',
  candidate: 'planact',
  gains: ['wasted', 'long'],
  budget: 10,
  reason: '',
};

export type Comparison = 'better' | 'worse' | 'undecided' | 'too few runs';

/** How the candidate stands to the baseline on one measure. */
export function compare(
  { baseline, candidate }: Hypothesis,
  name: MeasureName,
  tallies: Tallies,
): Comparison {
  const { of, kind } = MEASURES[name];
  const [mine, theirs] = [of(tallies[candidate]), of(tallies[baseline])];
  if (!mine.interval || !theirs.interval) return 'too few runs';
  const above = separation(mine, theirs);
  if (above === 0) return 'undecided';
  return above > 0 === (kind === 'share') ? 'better' : 'worse';
}

function worded(names: readonly MeasureName[], as: 'gain' | 'loss' = 'gain'): string {
  return listed(names.map((name) => MEASURES[name][as]));
}

export function claim({ baseline, candidate, gains, budget }: Hypothesis): string {
  const gain = worded(gains);
  const prediction = gain ? `have ${gain} than` : 'do no better than';
  return `With ${counted(budget, 'cycle')} each, ${POLICY_LABELS[candidate]} will ${prediction} ${POLICY_LABELS[baseline]}.`;
}

/** The hypothesis held against the result, in a sentence or three. */
export function verdict(hypothesis: Hypothesis, tallies: Tallies, maxSteps: number): string {
  const { gains, budget } = hypothesis;
  if (maxSteps !== budget)
    return `Not tested. Your hypothesis is about ${counted(budget, 'cycle')}, and these runs had ${maxSteps}.`;
  const name = POLICY_LABELS[hypothesis.candidate];
  const found = (names: readonly MeasureName[], comparison: Comparison): string =>
    worded(
      names.filter((each) => compare(hypothesis, each, tallies) === comparison),
      comparison === 'worse' ? 'loss' : 'gain',
    );
  if (gains.length === 0) {
    const better = found(MEASURE_NAMES, 'better');
    return better
      ? `You expected no gain, but ${name} had ${better}.`
      : 'As you expected, these runs show no gain. More runs might still find one.';
  }
  return [
    [`As you expected, ${name} had`, found(gains, 'better')],
    [`You expected the opposite, but ${name} had`, found(gains, 'worse')],
    [`It is too close to tell whether ${name} has`, found(gains, 'undecided')],
    [`There are too few runs to tell whether ${name} has`, found(gains, 'too few runs')],
  ]
    .flatMap(([opening, which]) => (which ? [`${opening} ${which}.`] : []))
    .join(' ');
}
