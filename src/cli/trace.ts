import { decodeText } from '../formats/decode.ts';
import { countFindings, type FindingCounts } from '../logs/analyse/analysis.ts';
import type { Corrections } from '../logs/analyse/roles.ts';
import { CORRECTIONS_SYNTAX, parseCorrections } from '../logs/corrections.ts';
import { NO_CALLS } from '../logs/coverage.ts';
import { doubtsOf, fails, GATE_SYNTAX, parseGate } from '../logs/gate.ts';
import { reportAsJson, reportAsText } from '../logs/print.ts';
import { checkWith } from '../logs/report.ts';
import { checkFiles } from '../logs/survey/check-files.ts';
import { NO_LOG_NAMES, readTogether, type LogFile, type Pace } from '../logs/survey/files.ts';
import { logsWith, surveyAsText } from '../logs/survey/print-survey.ts';
import { Survey } from '../logs/survey/survey.ts';
import { InputError } from '../sim/input-error.ts';
import { finish } from '../sim/job.ts';
import { counted } from '../sim/words.ts';
import type { AddCommand, Context } from './command.ts';
import { gather } from './program.ts';
import { showProgress } from './progress.ts';
import { DiskFile, filesAt, type Listing } from './trace-files.ts';

interface Options {
  json?: true;
  check?: true;
  failOn?: string[];
  tools?: string[];
  roles?: string[];
}

interface Task extends Context {
  readonly corrections: Corrections;
  readonly json: boolean;
}

/** What the exit code rests on. */
interface Verdict {
  readonly findings: FindingCounts;
  readonly warnings: readonly string[];
  /** A saved run failed by its own verdict. */
  readonly failed: boolean;
  /** What was not read or judged. */
  readonly unread: readonly string[];
  /** A file could not be read at all. */
  readonly broken?: boolean;
}

const MOST_LISTED = 20;

async function naming<Value>({ name }: LogFile, read: () => Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`Cannot read ${name}. ${error.message}`) : error;
  }
}

/** What is on the command line outweighs what is in a file. */
async function correctionsFrom({ roles = [], tools = [] }: Options): Promise<Corrections> {
  const all: Corrections[] = [];
  for (const file of roles.map((name) => new DiskFile(name)))
    all.push(await naming(file, () => Promise.resolve(parseCorrections(decodeText(file.bytes())))));
  return new Map([...all, parseCorrections(tools.join(','))].flatMap((some) => [...some]));
}

async function checkOne(file: LogFile, { corrections, json, out }: Task): Promise<Verdict> {
  const pace = { run: finish, progress: () => undefined };
  const report = await naming(file, async () =>
    finish(checkWith(await readTogether([file], pace), corrections)),
  );
  for (const piece of json ? reportAsJson(report) : [reportAsText(report)]) out(piece);
  const findings = countFindings(report.runs.flatMap(({ analysis }) => analysis.findings));
  const { warnings, failures, coverage } = report;
  return { findings, warnings, failed: failures.length > 0, unread: coverage.unread };
}

/** JSON is printed a log at a time, so that nothing piles up. */
async function checkMany({ files, passedOver }: Listing, task: Task): Promise<Verdict> {
  const { corrections, json, out } = task;
  if (files.length === 0) throw new InputError(NO_LOG_NAMES);
  const tell = showProgress(task);
  const progress = (share: number): void => tell(`Reading ${counted(files.length, 'file')}`, share);
  const pace: Pace = { run: (job) => finish(job, progress), progress };
  const survey = new Survey(corrections, MOST_LISTED);
  survey.passedOver = passedOver;
  let before = '{"logs": [';
  await checkFiles(files, survey, pace, (digest) => {
    if (json) out(`${before}\n  ${JSON.stringify(digest)}`);
    before = ',';
  });
  const { runs, unreadable, partlyRead, failures, findings, coverage, warnings, gaps } = survey;
  const totals = {
    files: survey.files,
    unreadable,
    partlyRead,
    passedOver,
    runs,
    failures,
    findings,
    coverage,
  };
  const ending = `\n], "totals": ${JSON.stringify(totals)}, "warnings": ${JSON.stringify(warnings)}}\n`;
  out(json ? ending : surveyAsText(survey));
  const first = gaps.find(({ kind }) => kind === 'Not read') ?? gaps.find(({ kind }) => kind !== 'Failed');
  const count = `${counted(unreadable + partlyRead, 'file was', 'files were')} not checked in full.`;
  const unread =
    unreadable + partlyRead > 0 ? [first ? `${count} ${logsWith(first, 1)}: ${first.cause}` : count] : [];
  if (survey.idle > 0 && coverage.calls === 0) unread.push(NO_CALLS);
  return { findings, warnings, failed: failures > 0, unread, broken: unreadable > 0 };
}

export const trace: AddCommand = (program, context) =>
  program
    .command('trace')
    .description('read agents’ logs, and check their writes')
    .argument('<FILE...>', 'logs, folders of logs, or - for standard input')
    .option('--json', 'print every finding, and for one file every step')
    .option('--check', 'exit 1 on a finding or a failed run, or else 2 if anything was not read or judged')
    .option('--fail-on <WORDS>', `--check, for only some ${GATE_SYNTAX}, such as stale-write,landed`, gather)
    .option('--tools <ROLES>', `correct the guesses with ${CORRECTIONS_SYNTAX}; may be repeated`, gather)
    .option('--roles <FILE>', 'the same corrections from a file, one to a line', gather)
    .action(async (paths: string[], options: Options) => {
      const gate = (options.check ?? options.failOn) && parseGate(options.failOn?.join(',') ?? '');
      const task = { ...context, corrections: await correctionsFrom(options), json: options.json === true };
      const listing = filesAt(paths, context);
      const [first] = listing.files;
      const { findings, warnings, failed, unread, broken } = await (listing.single && first
        ? checkOne(first, task)
        : checkMany(listing, task));
      for (const warning of warnings) context.err(`${warning}\n`);
      if (gate && (failed || fails(gate, findings))) return context.fail();
      const doubts = gate ? [...unread, ...doubtsOf(gate, findings)] : [];
      if (doubts.length > 0) throw new InputError(`The check cannot pass. ${doubts.join(' ')}`);
      if (broken) throw new InputError(unread.join(' '));
    });
