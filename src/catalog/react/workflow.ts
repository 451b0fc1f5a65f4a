import type { Row } from '../../formats/rows.ts';
import { InputError, quote } from '../../sim/input-error.ts';
import { estimateTokens } from '../../sim/react/prompt.ts';
import { SCRIPTED_WINDOW, type ScenarioName } from '../../sim/react/scripted/scenarios.ts';
import { DEFAULT_SETTINGS, expectation, type WorkflowSettings } from '../../sim/react/settings.ts';
import type { WorkflowState } from '../../sim/react/types.ts';
import type { Step, Trace } from '../../sim/trace.ts';
import { decimal, flag, integer, optional, text, type Setting } from '../setting.ts';

type Key = keyof WorkflowSettings;
type KeyOf<Value> = { [Each in Key]: WorkflowSettings[Each] extends Value ? Each : never }[Key];

const HUGE = 1_000_000_000;

// Each control is labelled with its key, since those are the names that a reader will meet in code.
function limit(key: KeyOf<number>, min = 1, max = HUGE): Setting<number> {
  const make = key.endsWith('_seconds') ? decimal : integer;
  return make(key, { min, max, default: DEFAULT_SETTINGS[key] });
}

function wording(key: KeyOf<string>, expects: string): Setting<string> {
  const setting = text(key, DEFAULT_SETTINGS[key]);
  return {
    ...setting,
    expects,
    parse(given) {
      const expected = expectation(key, setting.parse(given));
      if (expected) throw new InputError(`${quote(given)} is not ${expected}`);
      return given;
    },
  };
}

export const workflowSettings = {
  max_iterations: limit('max_iterations'),
  max_steps: limit('max_steps'),
  timeout_seconds: limit('timeout_seconds'),
  max_repeats: optional(integer('max_repeats', { min: 1, max: HUGE, default: 1 })),
  step_timeout_seconds: limit('step_timeout_seconds'),
  tool_retry_count: limit('tool_retry_count', 0, 1000),
  max_consecutive_thoughts: limit('max_consecutive_thoughts'),
  auto_compact: flag('auto_compact', DEFAULT_SETTINGS.auto_compact),
  compact_threshold_ratio: decimal('compact_threshold_ratio', {
    min: Number.MIN_VALUE,
    max: 1,
    default: DEFAULT_SETTINGS.compact_threshold_ratio,
    expects: 'a number above 0 and at most 1',
  }),
  context_window: { ...limit('context_window'), default: SCRIPTED_WINDOW },
  expose_reasoning: flag('expose_reasoning', DEFAULT_SETTINGS.expose_reasoning),
  reasoning_prefix: wording('reasoning_prefix', 'one line of text'),
  action_prefix: wording('action_prefix', 'one line of text'),
  observation_prefix: wording('observation_prefix', 'one line of text'),
  final_answer_tool_name: wording('final_answer_tool_name', 'a tool’s name'),
  system_prompt: text('system_prompt', DEFAULT_SETTINGS.system_prompt, { maxLength: 20_000, lines: 2 }),
};

/** The same setting on a slider, which covers less than its valid range. */
export function sliding(setting: Setting<number>, min: number, max: number, step = 1): Setting<number> {
  return { ...setting, control: { kind: 'slider', min, max, step } };
}

/** The workflow's own settings, out of all of a figure's values. */
export function settingsIn(values: object, keys = Object.keys(DEFAULT_SETTINGS)): Partial<WorkflowSettings> {
  return Object.fromEntries(Object.entries(values).filter(([key]) => keys.includes(key)));
}

export const RUNNING = { doing: 'Running the workflow' };

export const SCENARIO_NAMES: Record<ScenarioName, string> = {
  'multi-hop': 'Two searches and a sum',
  'todo-search': 'A TODO in a repository',
  looping: 'It goes round in circles',
  overthinking: 'It thinks and never acts',
  'flaky-tool': 'A tool fails now and then',
  'slow-tool': 'A tool is slow',
  'long-context': 'The context overflows',
  'no-tools': 'It ignores its tools',
  'lost-update': 'The world changes',
  'guarded-write': 'The world changes, with a guard',
};

const ITERATIONS = 'cycle numbers with commas between, such as 3,5';

/** The iterations that the reader has started with a compaction. */
export const compactAt: Setting<readonly number[]> = {
  label: 'Compact by hand before cycles',
  default: [],
  expects: ITERATIONS,
  control: { kind: 'none' },
  parse(given) {
    if (!/^([1-9]\d{0,5}(,|$)){0,1000}$/.test(given))
      throw new InputError(`${quote(given)} is not ${ITERATIONS}`);
    return given.split(',').filter(Boolean).map(Number);
  },
  format: String,
};

/** The text that a step puts into the prompt. A retry, a discarded passage, a change, a stop and `<think>` put in none. */
function addedBy({ kind, content, detail, state }: Step<WorkflowState>): string {
  if (kind === 'compaction') return state.scratchpad.find((entry) => entry.kind === 'summary')?.text ?? '';
  if (kind === 'thought' && detail === undefined) return '';
  return kind === 'stop' || kind === 'check' || kind === 'change' ? '' : content;
}

export function workflowRows(trace: Trace<WorkflowState>): Row[] {
  return trace.map((step) => ({
    iteration: step.cycle ?? 0,
    kind: step.kind,
    content: step.content,
    tokens: estimateTokens(addedBy(step)),
    error: step.error ?? false,
  }));
}

/** The `rows` of a figure whose result is named `run`. */
export function runRows(_: unknown, { run }: { run: { trace: Trace<WorkflowState> } }): Row[] {
  return workflowRows(run.trace);
}
