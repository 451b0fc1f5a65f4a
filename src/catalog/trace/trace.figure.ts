import type { Row } from '../../formats/rows.ts';
import type { Finding } from '../../logs/analyse/analysis.ts';
import { secondsBetween } from '../../logs/analyse/describe.ts';
import type { Corrections } from '../../logs/analyse/roles.ts';
import type { CheckedRun } from '../../logs/check.ts';
import { CORRECTIONS_SYNTAX, formatCorrections, parseCorrections } from '../../logs/corrections.ts';
import { entryIn } from '../../logs/log.ts';
import type { ListedRun, Survey } from '../../logs/survey/survey.ts';
import { finish, finishIfShort, type Job } from '../../sim/job.ts';
import { itemAt } from '../../sim/lists.ts';
import { defineFigure } from '../figure.ts';
import { notLoaded } from '../not-loaded.ts';
import { job, result } from '../result.ts';
import {
  choice,
  flag,
  integer,
  privateInput,
  stepSetting,
  text,
  withoutControl,
  type AnyValues,
  type Setting,
} from '../setting.ts';
import { firstView } from './opening.ts';
import type { Addition, Opened, OwnLog } from './read-source.ts';
import { SAMPLE_NAMES, sampleReport } from './samples.ts';
import { matchingSteps } from './search.ts';

export const NO_CORRECTIONS: Corrections = new Map();

const corrections: Setting<Corrections> = {
  label: 'Corrections',
  default: NO_CORRECTIONS,
  expects: CORRECTIONS_SYNTAX,
  control: { kind: 'none' },
  parse: parseCorrections,
  format: formatCorrections,
};

/** In the reader's own log, a search or a tool's name would give some of it away. */
function inRun<Value>(setting: Setting<Value>): Setting<Value> {
  return { ...setting, private: ({ own }) => own === true };
}

const settings = {
  sample: choice('Log', SAMPLE_NAMES, 'lost-edit'),
  log: privateInput<Addition | null>('Your log', null),
  own: privateInput('Show your log', false),
  /** The run that the reader chose among several files' runs. */
  pick: privateInput<ListedRun | null>('Chosen run', null),
  run: privateInput('Run', 0),
  /** Where the reader stood in their log when they turned to a sample. */
  left: privateInput<AnyValues>('Your place', {}),
  step: inRun(stepSetting(firstView(sampleReport('lost-edit')).step)),
  search: inRun(text('Search', '')),
  tool: inRun(withoutControl(text('Tool', ''))),
  zoom: inRun(withoutControl(integer('Zoom', { min: 0, max: 20, default: 0 }))),
  /** The step whose text is shown in full, or 0. */
  unfold: inRun(withoutControl(integer('Unfolded step', { min: 0, max: 1e6, default: 0 }))),
  tools: inRun(corrections),
  paste: flag('Show the box to paste into'),
};
const { sample, log, own, pick, run, tools, search, tool } = settings;

const MOST_STEPS_AT_ONCE = 100;

function firstViewOf({ report, run: at, step }: OwnLog): AnyValues {
  return { ...firstView(report, at), ...(step !== undefined && { step: step + 1 }) };
}

/** The log reader's code loads with the first log. */
const opened = job(
  { log },
  ({ log: given }, work): Promise<Opened> | null =>
    given && import('./read-source.ts').then(({ readSource }) => readSource(given, work), notLoaded),
  {
    doing: 'Reading the log',
    opens: (found) =>
      found
        ? { own: true, pick: null, ...(found.roles && { tools: found.roles }), ...firstViewOf(found.first) }
        : {},
  },
);

const picked = job(
  { opened, pick },
  (given, work): Promise<OwnLog> | OwnLog | null =>
    (given.pick && given.opened?.folder?.open(given.pick, work)) ?? given.opened?.first ?? null,
  { doing: 'Opening the run', opens: (found) => (found ? firstViewOf(found) : {}) },
);

/** The summary of several files, which a correction makes anew. */
const survey = job(
  { opened, own, tools },
  (given, work): Promise<Survey> | Survey | null => {
    const folder = given.own ? given.opened?.folder : undefined;
    if (!folder) return null;
    return given.tools.size === 0 ? folder.survey : folder.resurvey(given.tools, work);
  },
  { doing: 'Checking every log again' },
);

/** The log on show, checked with the reader's corrections. */
export interface Checked extends Pick<OwnLog, 'name' | 'files' | 'report'> {
  readonly own: boolean;
  readonly corrections: Corrections;
}

function* rechecked(guessed: Checked, { check }: OwnLog, folder: Survey | null): Job<Checked> {
  return { ...guessed, report: yield* check(guessed.corrections, folder?.writes) };
}

const checked = job(
  { picked, survey, own, sample, tools },
  (given): Job<Checked> | Checked => {
    const { tools: roles } = given;
    if (!given.own || !given.picked) {
      const report = sampleReport(given.sample, roles);
      const files = [`the scripted sample ${given.sample}`];
      return { own: false, name: 'A scripted sample', files, report, corrections: roles };
    }
    const guessed = { ...given.picked, own: true, corrections: roles };
    return roles.size === 0 ? guessed : finishIfShort(rechecked(guessed, given.picked, given.survey));
  },
  { doing: 'Checking the log again' },
);

// While a check runs, an earlier log stands in, which may have fewer runs.
const shown = result(
  { checked, run },
  ({ checked: { report }, run: at }) => report.runs[at] ?? itemAt(report.runs, 0),
);

const matches = job(
  { shown, search, tool },
  (given) => {
    if (!given.search && !given.tool) return null;
    const work = matchingSteps(given.shown.steps, given.search, given.tool);
    return given.shown.steps.length > MOST_STEPS_AT_ONCE ? work : finish(work);
  },
  { doing: 'Searching' },
);

function rowsOf({ steps, analysis }: CheckedRun): Row[] {
  const findingsAt = new Map<number, Finding[]>();
  for (const finding of analysis.findings) entryIn(findingsAt, finding.step, () => []).push(finding);
  return steps.map(({ actor, agent = null, kind, tool = null, content, file = null, line = null }, at) => {
    const found = findingsAt.get(at);
    const [mark] = analysis.marksAt.get(at) ?? [];
    const look = mark?.look;
    return {
      step: at + 1,
      actor,
      agent,
      kind,
      tool,
      resource: mark?.resource.name ?? null,
      age_steps: look === undefined ? null : at - look,
      age_seconds: look === undefined ? null : (secondsBetween(steps, look, at) ?? null),
      finding: found?.map((finding) => finding.kind).join(' ') ?? null,
      content,
      outcome: found?.[0]?.outcome ?? null,
      file,
      line,
    };
  });
}

export default defineFigure({
  id: 'trace',
  chapter: 'trace',
  title: 'What did each write rely on?',
  summary:
    'An agent’s log, with a lane for each file or record. An arc joins each write to the look that it relied on. The samples come from scripted agents, and you can open your own logs.',
  caption: 'Drop your own logs, or a folder of them, anywhere on the figure. They never leave this browser.',
  height: 2160,
  settings,
  results: { opened, picked, survey, checked, shown, matches },
  holdsOwn: (values) => values.log !== null,
  printed: { step: settings.step.default },
  rows: (_, results) => rowsOf(results.shown),
});
