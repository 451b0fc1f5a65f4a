import { InputError } from '../../sim/input-error.ts';
import { finishIfShort, type Job } from '../../sim/job.ts';
import { playing, SCENARIOS, type Played } from '../../sim/react/scripted/scenarios.ts';
import { clashIn, DEFAULT_SETTINGS, PREFIX_KEYS, type WorkflowSettings } from '../../sim/react/settings.ts';
import type { Scenario } from '../../sim/react/scripted/script.ts';
import type { WorkflowOptions } from '../../sim/react/types.ts';
import { defineFigure, type ValuesOf } from '../figure.ts';
import { job, type Work } from '../result.ts';
import { choice, flag, LAST_STEP, privateInput, stepSetting } from '../setting.ts';
import { prices } from './prices.ts';
import {
  compactAt,
  RUNNING,
  SCENARIO_NAMES,
  settingsIn,
  workflowRows,
  workflowSettings,
} from './workflow.ts';

const inputs = {
  scenario: choice('Scenario', SCENARIO_NAMES, 'multi-hop'),
  ...workflowSettings,
  compact_at: compactAt,
  broken_hook: flag('The onAction hook throws'),
};

const USUAL_WORDS = settingsIn(DEFAULT_SETTINGS, [...PREFIX_KEYS, 'final_answer_tool_name']);

const BROKEN = {
  onAction(): never {
    throw new Error('The log is full.');
  },
};

/** A link can set any limit, and a real model's replies cost money. */
const MOST_OWN_ITERATIONS = 50;

type Given = ValuesOf<typeof inputs>;
type Options = Omit<WorkflowOptions, 'question' | 'tools'>;

export interface ShownRun extends Played {
  readonly settings: WorkflowSettings;
  readonly clash: string | undefined;
  /** The name of the reader's model, if the run is its. */
  readonly model?: string;
}

/** The reader's model, which the view makes of the code that it loads to connect. */
export interface OwnPlayer {
  readonly name: string;
  play(scenario: Scenario, options: Options, work: Work<Played>): Promise<Played>;
}

/** Where the reader's words clash, the run has the usual ones, and `clash` says why. */
function prepared(
  given: Given,
): { scenario: Scenario; options: Options } & Pick<ShownRun, 'settings' | 'clash'> {
  const scenario = SCENARIOS[given.scenario]();
  const clash = clashIn(given, scenario.tools);
  const settings = { ...DEFAULT_SETTINGS, ...settingsIn(given), ...(clash ? USUAL_WORDS : {}) };
  const hooks = given.broken_hook ? BROKEN : {};
  return { scenario, options: { settings, compactAt: given.compact_at, hooks }, settings, clash };
}

function* running(given: Given): Job<ShownRun> {
  const { scenario, options, ...about } = prepared(given);
  return { ...(yield* playing(scenario, options)), ...about };
}

export function ownIterations({ max_iterations }: Given): number {
  return Math.min(max_iterations, MOST_OWN_ITERATIONS);
}

const keyOf = (given: Given): string => JSON.stringify(given, Object.keys(inputs));

const model = privateInput<OwnPlayer | null>('Your own model', null);

const run = job(inputs, (given) => finishIfShort(running(given)), RUNNING);

const own = job(
  { ...inputs, model },
  async (given, work: Work<ShownRun & { key: string }>) => {
    if (!given.model) throw new InputError('Connect a model first.');
    const { scenario, options, ...about } = prepared({ ...given, max_iterations: ownIterations(given) });
    const label = { ...about, model: given.model.name, key: keyOf(given) };
    const publish = (partial: Played): void => work.publish({ ...partial, ...label });
    return { ...(await given.model.play(scenario, options, { ...work, publish })), ...label };
  },
  { doing: 'Waiting for your model', waits: true },
);

/** The reader's model's run, while it is connected and the settings are those that it ran at. */
export function ownRunAt(
  values: Given & { model: OwnPlayer | null },
  latest: (ShownRun & { key: string }) | undefined,
): ShownRun | undefined {
  return latest?.model === values.model?.name && latest?.key === keyOf(values) ? latest : undefined;
}

export default defineFigure({
  id: 'react',
  chapter: 'react',
  title: 'A ReAct workflow, with every setting',
  summary:
    'A scripted model thinks and calls tools in a loop, while the application parses its replies and enforces the limits. Time is simulated and tokens are estimated.',
  caption:
    'The grey strip says how the run ends. The model is scripted until you connect your own. Time and tokens are estimates.',
  height: 1400,
  settings: {
    ...inputs,
    ...prices,
    model,
    panel: choice(
      'Show',
      { scratchpad: 'Scratchpad', prompt: 'Prompt', hooks: 'Hooks', tokens: 'Tokens' },
      'scratchpad',
    ),
    unfolded: flag('Show all settings'),
    step: stepSetting(LAST_STEP),
  },
  results: { run, own },
  holdsOwn: (values) => values.model !== null,
  rows(values, results) {
    const { clash, trace } = ownRunAt(values, results.own) ?? results.run;
    if (clash) throw new InputError(clash);
    return workflowRows(trace);
  },
});
