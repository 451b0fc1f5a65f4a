import type { Language } from '../../interpreters/language.ts';
import type { Challenge } from '../../sim/challenges/challenge.ts';
import { recordOf, type Check } from '../../sim/challenges/check.ts';
import { settingOf, type RunRecord } from '../../sim/challenges/record.ts';
import { CHALLENGES, type ChallengeId } from '../../sim/challenges/worlds/index.ts';
import type { FigureDefinition, ValuesOf } from '../figure.ts';
import { job, result, type Result, type Work } from '../result.ts';
import {
  choice,
  flag,
  LAST_STEP,
  privateInput,
  stepSetting,
  text,
  withoutControl,
  type Setting,
} from '../setting.ts';
import { codeKey, languageOfWork, usualLanguage } from './own-code.ts';

// What the figures share in which the reader writes a program, and the checker plays it.

export const LANGUAGE_NAMES: Record<Language, string> = { python: 'Python', js: 'JavaScript' };

export interface Submission {
  readonly challenge: ChallengeId;
  readonly code: string;
  readonly language: Language;
}

export interface Watch extends Pick<Work<unknown>, 'signal' | 'progress'> {
  /** The share of Python that has been fetched and started. */
  loading?(share: number): void;
}

/** Plays some code against every schedule. */
export type Checker = (submission: Submission, watch: Watch) => Promise<Check>;

interface Submitted extends Submission {
  /** Only a page can give one, so no address and no command can run code. Null where its host cannot. */
  check(submission: Submission, work: Work<unknown>): Promise<Check | null>;
}

const source = text('Code', '', { maxLength: 50_000 });

/** What a link lends to the editor. The reader's own code is never a setting, and so never in the address bar. */
const code: Setting<string | null> = {
  ...withoutControl(source),
  default: null,
  parse: (given) => source.parse(given).replace(/\r\n?/g, '\n') || null,
  // An emptied editor must not read as no code.
  format: (value) => (value === '' ? '\n' : (value ?? '')),
};

const SETTINGS = {
  language: choice<Language | 'auto'>('Language', { auto: 'The reader’s', ...LANGUAGE_NAMES }, 'auto'),
  code,
  fresh: withoutControl(flag('Lend the starter, whatever is saved')),
  /** Also only lent: the solution, an earlier version, or a link's code once it is edited. */
  draft: privateInput<Omit<Submission, 'challenge'> | null>('Code that is not the reader’s saved code', null),
  submitted: privateInput<Submitted | null>('The code that was run', null),
  /** An index into the check's schedules. */
  schedule: privateInput('Schedule', 0),
  step: stepSetting(),
};

export type CodingSettings<Id extends ChallengeId = ChallengeId> = typeof SETTINGS & {
  challenge: Setting<Id>;
};
export type CodingValues = Omit<ValuesOf<CodingSettings>, 'step'>;
type CodingResults = { checked: Result<(Submission & Check) | null>; run: Result<RunRecord | null> };
export type CodingFigure<Id extends ChallengeId = ChallengeId> = FigureDefinition<
  CodingSettings<Id>,
  CodingResults
>;

export function languageShown(values: CodingValues, saved: Readonly<Record<string, string>>): Language {
  if (values.draft) return values.draft.language;
  if (values.language !== 'auto') return values.language;
  // A link that names no language for its code is from when there was only one.
  if (values.code !== null) return 'js';
  return values.fresh ? usualLanguage(saved) : languageOfWork(values.challenge, saved);
}

/** A challenge's world before anything has happened in it. */
export function unplayed(id: ChallengeId): RunRecord {
  const setting = settingOf(CHALLENGES[id] as Challenge);
  return { ...setting, verdict: 'incomplete', reason: '', agent: { name: 'your agent' }, timeline: [] };
}

const checked = job(
  { submitted: SETTINGS.submitted },
  (given, work): Promise<(Submission & Check) | null> | null => {
    if (!given.submitted) return null;
    const { check, ...submission } = given.submitted;
    return check(submission, work).then((found) => found && { ...submission, ...found });
  },
  {
    doing: 'Playing every schedule',
    opens: (check) => (check ? { schedule: check.shown, step: LAST_STEP } : {}),
  },
);

/** All of such a figure but its words. */
export function coding<Id extends ChallengeId>(
  challenge: Setting<Id>,
): Required<Pick<CodingFigure<Id>, 'settings' | 'results' | 'holdsOwn' | 'copied' | 'columns' | 'rows'>> {
  /** The schedule that is open. */
  const run = result({ challenge, checked, schedule: SETTINGS.schedule }, (given): RunRecord | null => {
    if (!given.checked || given.checked.challenge !== given.challenge) return null;
    const agent = { name: 'your agent', source: given.checked.code };
    const index = Math.min(given.schedule, given.checked.played.length - 1);
    return recordOf(CHALLENGES[given.challenge] as Challenge, given.checked, agent, index);
  });
  return {
    settings: { challenge, ...SETTINGS },
    results: { checked, run },
    holdsOwn: ({ draft, submitted }) => draft !== null || submitted !== null,
    copied(values, saved) {
      const language = languageShown(values, saved);
      const own = values.fresh ? null : (saved[codeKey(values.challenge, language)] ?? null);
      return { language, code: values.draft?.code ?? values.code ?? own };
    },
    columns: ['schedule', 'turns', 'verdict'],
    rows: (_, results) =>
      (results.checked?.played ?? []).map((played, at) => ({
        schedule: at + 1,
        turns: played.schedule.join(' '),
        verdict: played.verdict,
      })),
  };
}
