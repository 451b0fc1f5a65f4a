import { Option } from 'commander';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { toJson } from '../../formats/rows.ts';
import { writeRun } from '../../formats/saved-run.ts';
import { InputError } from '../../sim/input-error.ts';
import { CASE_IDS } from '../../sim/race/cases.ts';
import type { RaceReport } from '../../sim/race/round.ts';
import { runOfCase } from '../../sim/race/run.ts';
import { counted } from '../../sim/words.ts';
import { between } from '../challenges/search.ts';
import { explainFailure, type AddCommand, type Context } from '../command.ts';
import { importDefault } from '../import-default.ts';
import { gather } from '../program.ts';
import { showProgress } from '../progress.ts';
import { DEFAULT_ROUNDS, DEFAULT_TIMEOUT, MOST_ROUNDS } from './limits.ts';
import type { Probe } from './probe.ts';
import { evidenceOfMisfit, misfitOf, reportInWords } from './report.ts';

interface Options {
  readonly rounds: number;
  readonly timeout: number;
  readonly writeOutside?: true;
  readonly json?: true;
  readonly out?: string;
  readonly init?: true;
  readonly env?: string[];
  readonly passed?: string[];
}

const HOW_TO_START =
  'To write a probe, give your server’s command or address after --: “race --init -- python3 server.py”.';

function saveRuns(report: RaceReport, folder: string, { err }: Context): void {
  const runs = CASE_IDS.map((id) => [path.join(folder, `${id}.json`), runOfCase(report, id)] as const);
  let saved = 0;
  for (const [file, run] of runs) {
    if (!run) continue;
    try {
      writeFileSync(file, writeRun(run));
    } catch (error) {
      explainFailure(error, `write ${file}`);
    }
    saved += 1;
  }
  if (saved > 0)
    err(
      `Saved ${counted(saved, 'run')} in ${folder}. To play one, open embed.html?figure=saved-run on the site that “serve” starts.\n`,
    );
}

async function raceFile(file: string, options: Options, context: Context): Promise<RaceReport> {
  function refuse(problem: string): never {
    throw new InputError(`${file} does not give a probe as its default export. ${problem}`);
  }
  if (!/\.[cm]?[jt]s$/i.test(file)) refuse(`A probe is a JavaScript module. ${HOW_TO_START}`);
  const probe = (await importDefault(file, refuse)) ?? refuse(HOW_TO_START);
  try {
    if (options.out !== undefined) mkdirSync(options.out, { recursive: true });
  } catch (error) {
    explainFailure(error, `make the folder ${options.out}`);
  }
  // No other command should wait for the SDK to load.
  const { playCases } = await import('./race.ts');
  const show = showProgress(context);
  return playCases(probe as Probe, { ...options, progress: (id, share) => show(`Racing ${id}`, share) });
}

export const race: AddCommand = (program, context) =>
  program
    .command('race')
    .passesOn()
    .description('find out whether your own MCP tools lose or double a write')
    .usage('[options] (PROBE | --init [PROBE] -- COMMAND…)')
    .argument('[PROBE]', 'a module that says how to start the server, read, and make one small edit')
    .option('--rounds <N>', 'how often to play each case', between(1, MOST_ROUNDS, true), DEFAULT_ROUNDS)
    .option('--timeout <SECONDS>', 'how long a call may take', between(0.1, 3600), DEFAULT_TIMEOUT)
    .option('--write-outside', 'allow a probe that does not name its scratch folder')
    .option('--json', 'print the report as JSON')
    .option('--out <DIR>', 'save one round of each case, to play in the page')
    .addOption(
      new Option(
        '--init',
        'list the tools of the server or address after --, and write a probe (default: probe.mjs)',
      ).conflicts(['json', 'out']),
    )
    .option(
      '--env <NAME>',
      'with --init, a variable that the server needs (repeat it for more), or the bearer token of an address',
      gather,
    )
    .action(async (file: string | undefined, options: Options) => {
      const { out, err, fail } = context;
      const { init, passed: command = [], env = [], timeout, json } = options;
      if (init && command[0]) {
        const { initProbe } = await import('./init.ts');
        return initProbe({ file: file ?? 'probe.mjs', command, env, timeout }, context);
      }
      if (init) throw new InputError(`${HOW_TO_START} In PowerShell, put quotes round the --.`);
      if (file === undefined || command.length + env.length > 0)
        throw new InputError(`Give only a probe, as in “race probe.mjs”. ${HOW_TO_START}`);

      const report = await raceFile(file, options, context).finally(context.exitSoon);
      const { calm } = report.cases;
      const misfit = calm?.verdict === 'held' ? undefined : calm;
      if (json) out(toJson(report));
      else if (!misfit) out(reportInWords(report));
      if (options.out !== undefined) saveRuns(report, options.out, context);
      if (!report.held) fail();
      if (!misfit) return;
      for (const part of evidenceOfMisfit(misfit)) err(`${part}\n\n`);
      throw new InputError(misfitOf(misfit));
    });
