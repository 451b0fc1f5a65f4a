import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { toCsv } from '../../formats/rows.ts';
import { writeRun } from '../../formats/saved-run.ts';
import { inert } from '../../formats/terminal.ts';
import { languageOf } from '../../interpreters/language.ts';
import type { Challenge } from '../../sim/challenges/challenge.ts';
import type { RunRecord, Verdict } from '../../sim/challenges/record.ts';
import { InputError } from '../../sim/input-error.ts';
import { counted, listed } from '../../sim/words.ts';
import { explainFailure, type AddCommand, type Context } from '../command.ts';
import { classFiles, type HandedIn } from './class-files.ts';
import { cpuSeconds } from './cpu.ts';
import { CHALLENGE_HELP, loadChallenge } from './load.ts';
import { between, searchWith, withSearchOptions, type SearchOptions } from './search.ts';
import { CLIENT, fileSubmission, pythonIn } from './submission.ts';

const COLUMNS = ['file', 'verdict', 'reason', 'schedules', 'counterexample'];
const VERDICTS: readonly Verdict[] = ['pass', 'harm', 'unfinished', 'incomplete', 'error'];

interface Options extends SearchOptions {
  readonly out: string;
  readonly csv?: string;
  readonly minutes: number;
}

class OutOfTime extends Error {}

/** A run, or where there is none to show, only a verdict. */
async function mark(
  challenge: Challenge,
  { file, read }: HandedIn,
  { limit, timeout, minutes }: Options,
  { err, site }: Context,
): Promise<RunRecord | Pick<RunRecord, 'verdict' | 'reason' | 'schedules'>> {
  const until = cpuSeconds() + minutes * 60;
  function pace(): void {
    if (cpuSeconds() > until) throw new OutOfTime();
  }
  try {
    return await searchWith(challenge, fileSubmission(file, read(), timeout, site), { limit, err, pace });
  } catch (error) {
    if (error instanceof OutOfTime)
      return {
        verdict: 'incomplete',
        reason: `The search was stopped after ${counted(minutes, 'minute')} of CPU time.`,
      };
    return { verdict: 'error', reason: error instanceof Error ? error.message : String(error) };
  }
}

/** It rests on the file's place and on the run, so that a later day's `agent.py` never replaces an earlier one's. */
function runName(id: string, file: string, run: string): string {
  const hash = createHash('sha256')
    .update(`${path.resolve(file)}\n${run}`)
    .digest('hex');
  const words = file
    .split(/[\\/]/)
    .slice(-3)
    .join('-')
    .replace(/[^\p{L}\p{N}.-]+/gu, '_');
  return `${id}-${[...words].slice(0, 50).join('')}-${hash.slice(0, 12)}.json`;
}

function writing(target: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    explainFailure(error, `write to ${target}`);
  }
}

/** Takes the marks a row at a time, so that those so far outlast Ctrl+C. Excel reads UTF-8 only after its mark. */
function csvFile(file: string): (text: string) => void {
  writing(file, () => writeFileSync(file, '\ufeff'));
  return (text) => writing(file, () => appendFileSync(file, inert(text).replaceAll('\n', '\r\n')));
}

export const grade: AddCommand = (program, context) =>
  withSearchOptions(program.command('grade'))
    .description('check a class’s agents, and give a CSV row for each')
    .argument('<CHALLENGE>', CHALLENGE_HELP)
    .argument('<PATHS...>', '.py and .js files, zips of them, or folders as Canvas and Moodle lay them out')
    .option('--csv <FILE>', 'write the rows to a file that Excel opens, and not to stdout')
    .option('--out <DIR>', 'the folder for counterexamples', 'counterexamples')
    .option('--minutes <N>', 'how much CPU time one submission may take in all', between(0.01, 1440), 5)
    .action(async (name: string, given: string[], options: Options) => {
      const { err, site } = context;
      if (!/\.csv$/i.test(options.csv ?? '.csv'))
        throw new InputError(`--csv: the name ${options.csv} must end in .csv.`);
      const challenge = await loadChallenge(name);
      const files = classFiles(challenge.id, given, options.out);
      if (files.length === 0)
        throw new InputError(`${CLIENT.name} is the client. Give the agents that import it.`);
      // These faults are the grader's, and must not go down as the class's.
      if (files.some(({ file }) => languageOf(file) === 'python')) await pythonIn(site);
      writing(options.out, () => mkdirSync(options.out, { recursive: true }));
      const out = options.csv === undefined ? context.out : csvFile(options.csv);

      const heading = toCsv([], COLUMNS);
      const verdicts: Verdict[] = [];
      out(heading);
      for (const [at, handedIn] of files.entries()) {
        const { file } = handedIn;
        err(`[${at + 1}/${files.length}] ${file}\n`);
        const marked = await mark(challenge, handedIn, options, context);
        const { verdict, reason, schedules = null } = marked;
        const run =
          'timeline' in marked && verdict !== 'pass' && verdict !== 'incomplete' ? writeRun(marked) : '';
        const counterexample = run && path.join(options.out, runName(challenge.id, file, run));
        if (run) writing(options.out, () => writeFileSync(counterexample, run));
        out(toCsv([{ file, verdict, reason, schedules, counterexample }], COLUMNS).slice(heading.length));
        verdicts.push(verdict);
      }
      const counts = VERDICTS.filter((verdict) => verdicts.includes(verdict)).map(
        (verdict) => `${verdicts.filter((each) => each === verdict).length} ${verdict}`,
      );
      err(`Graded ${counted(files.length, 'submission')}: ${listed(counts)}.\n`);
    });
