import type { Job } from '../../sim/job.ts';
import { sweep, type Experiment, type Tallies } from '../../sim/planact/sweep.ts';
import { job } from '../result.ts';
import { decimal, flag, integer, withoutControl } from '../setting.ts';

const chance = (label: string, initial: number): ReturnType<typeof decimal> =>
  decimal(label, { min: 0, max: 1, default: initial, slider: {} });

export const slipSetting = (initial: number): ReturnType<typeof decimal> => chance('Forgetfulness', initial);
export const changeSetting = (initial: number): ReturnType<typeof decimal> => chance('Change', initial);

export const runsSetting = (label: string, initial: number, slider: number): ReturnType<typeof integer> =>
  integer(label, { min: 1, max: 100_000, default: initial, slider: { min: 10, max: slider, log: true } });

export const maxStepsSetting = integer('Budget of cycles', {
  min: 1,
  max: 1000,
  default: 10,
  slider: { max: 30 },
});

export const seedSetting = integer('Seed', { min: 0, max: 2 ** 32 - 1, default: 1 });

export const unfolded = withoutControl(flag('Show all settings'));

/** The page's experiment. Its figures share these, so the report holds what the charts show. */
export const experimentSettings = {
  slip: { ...slipSetting(0.6), shared: true },
  change: { ...changeSetting(0.1), shared: true },
  max_steps: {
    ...maxStepsSetting,
    shared: true,
    notice: `The text describes a budget of ${maxStepsSetting.default} cycles.`,
  },
  runs: { ...runsSetting('Runs', 200, 10_000), shared: true },
  seed: { ...seedSetting, shared: true },
};

/** A sweep's tallies, with the experiment that they come from. */
export interface Swept {
  readonly experiment: Experiment;
  readonly tallies: Tallies;
}

export const RUNNING = { doing: 'Running the tasks' };

export function* sweptWith(experiment: Experiment): Job<Swept> {
  return { experiment, tallies: yield* sweep(experiment) };
}

export const swept = job(experimentSettings, sweptWith, RUNNING);
