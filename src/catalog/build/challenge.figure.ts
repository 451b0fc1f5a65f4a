import { recordOf, type Check } from '../../sim/challenges/check.ts';
import type { Challenge } from '../../sim/challenges/challenge.ts';
import { settingOf, type RunRecord } from '../../sim/challenges/record.ts';
import { CHALLENGES, type PracticeId } from '../../sim/challenges/worlds/index.ts';
import { defineFigure } from '../figure.ts';
import { job, result, type Work } from '../result.ts';
import {
  choice,
  flag,
  integer,
  LAST_STEP,
  privateInput,
  stepSetting,
  text,
  withoutControl,
  type Setting,
} from '../setting.ts';

export const CHALLENGE_NAMES: Record<PracticeId, string> = {
  notebook: 'Notebook',
  config: 'Config',
  refund: 'Refund',
  'on-call': 'On call',
  seats: 'Seats',
};

export interface Submission {
  readonly challenge: PracticeId;
  readonly code: string;
}

export type Watch = Pick<Work<unknown>, 'signal' | 'progress'>;

/** Plays some code against every schedule. Only a page has one, so no address and no command can run code. */
export type Checker = (submission: Submission, watch: Watch) => Promise<Check>;

const source = text('Code', '', { maxLength: 50_000 });

/** With none, the editor holds the reader's saved code, or else the starter. */
const code: Setting<string | null> = {
  ...withoutControl(source),
  default: null,
  parse: (given) => source.parse(given).replace(/\r\n?/g, '\n') || null,
  // An emptied editor must not read as no code.
  format: (value) => (value === '' ? '\n' : (value ?? '')),
};

const settings = {
  challenge: choice('Challenge', CHALLENGE_NAMES, 'notebook'),
  code,
  hints: integer('Hints shown', { min: 0, max: 3, default: 0 }),
  solution: flag('Show the solution'),
  submitted: privateInput<(Submission & { readonly checker: Checker }) | null>('The code that was run', null),
  /** An index into the check's schedules. */
  schedule: privateInput('Schedule', 0),
  step: stepSetting(),
};
const { challenge, submitted, schedule } = settings;

const checked = job(
  { submitted },
  (given, work): Promise<Submission & Check> | null => {
    if (!given.submitted) return null;
    const { checker, ...submission } = given.submitted;
    return checker(submission, work).then((check) => ({ ...submission, ...check }));
  },
  {
    doing: 'Playing every schedule',
    opens: (check) => (check ? { schedule: check.shown, step: LAST_STEP } : {}),
  },
);

/** The schedule that is open. */
const run = result({ challenge, checked, schedule }, (given): RunRecord | null => {
  if (given.checked?.challenge !== given.challenge) return null;
  const agent = { name: 'your agent', source: given.checked.code };
  const index = Math.min(given.schedule, given.checked.played.length - 1);
  return recordOf(CHALLENGES[given.challenge] as Challenge, given.checked, agent, index);
});

/** A challenge's world before anything has happened in it. */
export function unplayed(id: PracticeId): RunRecord {
  const setting = settingOf(CHALLENGES[id] as Challenge);
  return { ...setting, verdict: 'incomplete', reason: '', agent: { name: 'your agent' }, timeline: [] };
}

export default defineFigure({
  id: 'challenge',
  chapter: 'build',
  title: 'Can your agent survive every schedule?',
  summary:
    'Write the agent. The checker plays every way in which another worker could interfere, and shows the shortest run that breaks it.',
  caption: 'Your JavaScript runs in this page, and is saved in this browser.',
  height: 1400,
  settings,
  results: { checked, run },
  columns: ['schedule', 'turns', 'verdict'],
  rows: (_, results) =>
    (results.checked?.played ?? []).map((played, at) => ({
      schedule: at + 1,
      turns: played.schedule.join(' '),
      verdict: played.verdict,
    })),
});
