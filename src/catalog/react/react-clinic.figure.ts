import {
  LISTENS_FOR,
  play,
  SCENARIOS,
  SLOW_SECONDS,
  type Played,
} from '../../sim/react/scripted/scenarios.ts';
import type { WorkflowSettings } from '../../sim/react/settings.ts';
import { defineFigure, type ValuesOf } from '../figure.ts';
import { result } from '../result.ts';
import { choice, LAST_STEP, stepSetting, type Setting } from '../setting.ts';
import { completeValues } from '../values.ts';
import { runRows, SCENARIO_NAMES, settingsIn, sliding, workflowSettings as all } from './workflow.ts';

interface Trouble {
  readonly symptom: string;
  /** The settings that matter, at values that cure it. */
  readonly cure: Partial<WorkflowSettings>;
  readonly advice: string;
}

const USE_TOOLS = 'Check every fact with the tools.';

export const TROUBLES = {
  looping: {
    symptom: 'The league had no 2029 season, but the model sends the same search again and again.',
    cure: { max_iterations: 10, max_repeats: 3 },
    advice: 'More cycles will not help. Set max_repeats, to stop once a search keeps giving the same result.',
  },
  overthinking: {
    symptom: 'The model keeps weighing its options, and runs out of cycles before it calls a tool.',
    cure: { max_consecutive_thoughts: 3 },
    advice: 'Lower this limit. After that many thoughts in a row, the application tells the model to act.',
  },
  'flaky-tool': {
    symptom: 'The search fails twice. Each time, the model has to read the error and ask again.',
    cure: { tool_retry_count: 2 },
    advice:
      'The application can retry by itself, without calling the model. Only retry what is safe to do twice.',
  },
  'slow-tool': {
    symptom: `The search needs ${SLOW_SECONDS} seconds, but the application gives up waiting before then.`,
    cure: { step_timeout_seconds: 60, timeout_seconds: 300 },
    advice:
      'The first limit is for one call, and the second is for the whole run. Only the first helps here.',
  },
  'long-context': {
    symptom: 'Long reports pile up until the prompt no longer fits the window.',
    cure: { auto_compact: true, context_window: all.context_window.default },
    advice:
      'A summary makes room, but the model may have to read a report again. A larger window costs more tokens.',
  },
  'no-tools': {
    symptom: 'The model answers from memory. The run reports success, but the answer is wrong.',
    cure: { system_prompt: USE_TOOLS },
    advice: `Ask for tools in the system prompt, though a real model may not obey. ${LISTENS_FOR}`,
  },
} satisfies Record<string, Trouble>;

type TroubleName = keyof typeof TROUBLES;

const names = Object.fromEntries(
  Object.keys(TROUBLES).map((name) => [name, SCENARIO_NAMES[name as TroubleName]]),
);

const PROMPTS = [all.system_prompt.default, 'Think very carefully.', 'Never make a mistake.', USE_TOOLS];

/** A few to pick from, since a script cannot judge free text. An address can give any. */
const system_prompt: Setting<string> = {
  ...all.system_prompt,
  control: {
    kind: 'choice',
    options: (values) =>
      [...new Set([...PROMPTS, String(values.system_prompt)])].map((text) => ({
        text,
        label: text || '(none)',
      })),
  },
};

/** Each starts at a value that shows its trouble, and reaches only the trouble that it belongs to. */
const inputs = {
  trouble: choice('Trouble', names as Record<TroubleName, string>, 'looping'),
  max_iterations: sliding(all.max_iterations, 1, 25),
  max_repeats: all.max_repeats,
  max_consecutive_thoughts: { ...sliding(all.max_consecutive_thoughts, 1, 12), default: 12 },
  tool_retry_count: { ...sliding(all.tool_retry_count, 0, 4), default: 0 },
  step_timeout_seconds: sliding(all.step_timeout_seconds, 5, 90, 5),
  timeout_seconds: sliding(all.timeout_seconds, 60, 900, 30),
  auto_compact: { ...all.auto_compact, default: false },
  context_window: sliding(all.context_window, 500, 2000, 100),
  system_prompt,
};

function clinicRun(values: ValuesOf<typeof inputs>): Played {
  const keys = Object.keys(TROUBLES[values.trouble].cure);
  return play(SCENARIOS[values.trouble](), { settings: settingsIn(values, keys) });
}

export default defineFigure({
  id: 'react-clinic',
  chapter: 'react',
  title: 'A clinic for ReAct runs',
  summary:
    'Six ways for a run to go wrong, each acted out by a scripted model, with the settings that treat it.',
  caption: 'We wrote each trouble into the model’s script. The cures are ordinary settings of the workflow.',
  height: 1280,
  settings: { ...inputs, step: stepSetting(LAST_STEP) },
  results: {
    untreated: result({ trouble: inputs.trouble }, (given) => clinicRun(completeValues(inputs, given))),
    run: result(inputs, clinicRun),
  },
  rows: runRows,
});
