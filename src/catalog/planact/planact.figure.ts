import { finishIfShort, type Job } from '../../sim/job.ts';
import { duel, type DuelState } from '../../sim/planact/duel.ts';
import { FAILURES, type Failure } from '../../sim/planact/failures.ts';
import { MEASURES } from '../../sim/planact/measures.ts';
import { POLICY_NAMES, type PolicyName } from '../../sim/planact/policies/index.ts';
import { generateTask } from '../../sim/planact/tasks.ts';
import type { Trace } from '../../sim/trace.ts';
import { defineFigure } from '../figure.ts';
import { job } from '../result.ts';
import { choice, optional, stepSetting, withoutControl } from '../setting.ts';
import { experimentSettings, RUNNING, swept, unfolded, type Swept } from './settings.ts';

export type Opened = `${PolicyName}.${Failure}`;

const marks = Object.fromEntries(
  POLICY_NAMES.flatMap((policy) => FAILURES.map((failure) => [`${policy}.${failure}`, ''])),
) as Record<Opened, string>;

/** The failure of which a run is on show, such as `planact.stuck`. */
const open = withoutControl(optional(choice<Opened>('Failure on show', marks, 'react.lost_track')));

interface Example {
  readonly policy: PolicyName;
  readonly failure: Failure;
  /** Neither is there where no run fails that way. */
  readonly task: number | undefined;
  readonly trace: Trace<DuelState> | undefined;
}

/** The first run to fail that way, beside the same task under a policy of the other kind. */
function* exampleOf({ experiment, tallies }: Swept, mark: Opened): Job<Example> {
  const [policy, failure] = mark.split('.') as [PolicyName, Failure];
  const task = tallies[policy].examples[failure]?.task;
  const pair = ['react', policy === 'react' ? 'planact' : policy] as const;
  const trace = task ? yield* duel(generateTask(experiment.seed, task), pair, experiment) : undefined;
  return { policy, failure, task, trace };
}

const opened = job(
  { swept, open },
  (given) => given.open && finishIfShort(exampleOf(given.swept, given.open)),
  RUNNING,
);

export default defineFigure({
  id: 'planact',
  chapter: 'planact',
  title: 'Does planning first help?',
  summary:
    'One scripted model fixes the same files three ways: with no plan (ReAct), with a plan (PlanAct), or with a new plan after each failure (Replan). Forgetfulness is how easily it forgets its earlier calls. Change is the chance, in each turn, that another worker changes a file.',
  caption: 'Each dot or cross is 1% of the runs. Choose a kind of failure to watch one happen.',
  height: 1440,
  chart: true,
  settings: { ...experimentSettings, open, step: stepSetting(), unfolded },
  results: { swept, opened },
  rows(_, { swept: { tallies } }) {
    return POLICY_NAMES.map((policy) => {
      const tally = tallies[policy];
      const { value, interval } = MEASURES.success.of(tally);
      return {
        policy,
        runs: tally.runs,
        success_rate: value,
        mean_steps: MEASURES.steps.of(tally).value,
        success_low: interval?.[0] ?? null,
        success_high: interval?.[1] ?? null,
        ...tally.failures,
      };
    });
  },
});
