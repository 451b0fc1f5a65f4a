import { rankOf } from '../../logs/analyse/analysis.ts';
import type { Writes } from '../../logs/analyse/elsewhere.ts';
import type { Corrections } from '../../logs/analyse/roles.ts';
import type { Report } from '../../logs/check.ts';
import { checkWith, READING } from '../../logs/report.ts';
import { checkFiles } from '../../logs/survey/check-files.ts';
import { NO_LOG_NAMES, readTogether, stretchOf, type LogFile, type Pace } from '../../logs/survey/files.ts';
import { logsWith, nameOfLog } from '../../logs/survey/print-survey.ts';
import { Survey, type ListedRun } from '../../logs/survey/survey.ts';
import { InputError, quote } from '../../sim/input-error.ts';
import type { Job } from '../../sim/job.ts';
import { counted } from '../../sim/words.ts';
import { filesIn, PASTED, piledUp, type Item, type Pile } from './sources.ts';

export type Source = string | readonly Item[];

/** What the reader has just given, on top of what was open. */
export interface Addition {
  /** Several, if more came while the first was being read. */
  readonly sources: readonly Source[];
  readonly open: Pile | undefined;
  /** The reader's roles, if a sample with roles of its own was on show. */
  readonly roles: Corrections | undefined;
}

/** A log of the reader's own, with what to call it. */
export interface OwnLog {
  readonly name: string;
  readonly files: readonly string[];
  /** By the guesses alone. */
  readonly report: Report;
  readonly check: (corrections: Corrections, writes: Writes | undefined) => Job<Report>;
  /** The run to open it on, and the index of the step if that is known. */
  readonly run: number;
  readonly step?: number | undefined;
}

/** Only one log is held at a time. The others are read again when they are wanted. */
interface Folder {
  readonly survey: Survey;
  readonly resurvey: (corrections: Corrections, pace: Pace) => Promise<Survey>;
  readonly open: (run: ListedRun, pace: Pace) => Promise<OwnLog>;
}

export interface Opened extends Pick<Addition, 'roles'> {
  /** Every file that is open. */
  readonly pile: Pile;
  /** The log most worth opening, of those that came last. */
  readonly first: OwnLog;
  readonly folder?: Folder;
}

const CAUSES_TOLD = 3;

function worstRunIn({ runs }: Report): number {
  const ranks = runs.map(({ analysis }) => rankOf(analysis));
  return ranks.indexOf(ranks.reduce((one, other) => Math.min(one, other)));
}

function nameInWords(paths: readonly string[]): string {
  return nameOfLog(
    paths.map((path) => (path.startsWith(PASTED) ? path : quote(path.slice(path.lastIndexOf('/') + 1), 60))),
  );
}

async function openFiles(files: readonly LogFile[], pace: Pace, others?: Writes): Promise<OwnLog> {
  const names = files.map(({ name }) => name);
  const name = nameInWords(names);
  try {
    const log = await readTogether(files, stretchOf(pace, 0, READING));
    const check: OwnLog['check'] = (corrections, writes) => checkWith(log, corrections, writes);
    const report = await stretchOf(pace, READING, 1).run(check(new Map(), others));
    return { name, files: names, report, check, run: worstRunIn(report) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`Cannot read ${name}. ${error.message}`) : error;
  }
}

/** Adds files, folders or pasted text to those that are open. It refuses them, by name, if they hold no log at all. */
export async function readSource({ sources, open, roles }: Addition, pace: Pace): Promise<Opened> {
  const given = await Promise.all(sources.map(filesIn));
  const { added, ...pile } = await piledUp(open, given);
  if (pile.files.length === 1 && pile.passedOver === 0)
    return { pile, roles, first: await openFiles(pile.files, pace) };

  const filesOf = new WeakMap<readonly string[], readonly LogFile[]>();
  async function resurvey(corrections: Corrections, part: Pace): Promise<Survey> {
    const survey = new Survey(corrections);
    survey.passedOver = pile.passedOver;
    await checkFiles(pile.files, survey, part, (digest, own) => filesOf.set(digest.files, own));
    return survey;
  }
  const survey = await resurvey(new Map(), stretchOf(pace, 0, 0.95));
  async function openRun({ files, run, findings }: ListedRun, part: Pace): Promise<OwnLog> {
    return {
      ...(await openFiles(filesOf.get(files) ?? [], part, survey.writes)),
      run,
      step: findings[0]?.step,
    };
  }
  const names = new Set(added);
  const isNew = (files: readonly string[]): boolean => files.some((name) => names.has(name));
  const worst = survey.listed.find(({ files }) => isNew(files));
  if (worst) {
    const first = await openRun(worst, stretchOf(pace, 0.95, 1));
    return { pile, roles, first, folder: { survey, resurvey, open: openRun } };
  }
  if (added.length === 0) throw new InputError(NO_LOG_NAMES);
  const causes = survey.gaps.filter(({ logs }) => logs.some(isNew)).slice(0, CAUSES_TOLD);
  throw new InputError(
    added.length === 1
      ? `Cannot read ${nameInWords(added)}. ${causes[0]?.cause}`
      : `Cannot read any of the ${counted(added.length, 'file')}. ${causes.map((gap) => `${logsWith(gap, 1)}: ${gap.cause}`).join(' ')}`,
  );
}
