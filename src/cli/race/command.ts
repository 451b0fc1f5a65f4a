import { toJson } from '../../formats/rows.ts';
import { InputError } from '../../sim/input-error.ts';
import { between } from '../challenges/search.ts';
import type { AddCommand } from '../command.ts';
import { importDefault } from '../import-default.ts';
import { showProgress } from '../progress.ts';
import { DEFAULT_ROUNDS, DEFAULT_TIMEOUT, MOST_ROUNDS } from './limits.ts';
import type { Probe } from './probe.ts';
import { evidenceOf, misfitOf, reportInWords } from './report.ts';

interface Options {
  readonly rounds: number;
  readonly timeout: number;
  readonly writeOutside?: true;
  readonly json?: true;
}

export const race: AddCommand = (program, context) =>
  program
    .command('race')
    .description('find out whether your own MCP tools lose or double a write')
    .argument('<PROBE>', 'a module that says how to start the server, read, and make one small edit')
    .option('--rounds <N>', 'how often to play each case', between(1, MOST_ROUNDS, true), DEFAULT_ROUNDS)
    .option('--timeout <SECONDS>', 'how long a call may take', between(0.1, 3600), DEFAULT_TIMEOUT)
    .option('--write-outside', 'allow a probe that does not name its scratch folder')
    .option('--json', 'print the report as JSON')
    .action(async (file: string, options: Options) => {
      const { out, err, fail } = context;
      const probe = await importDefault(file, (problem) => {
        throw new InputError(`${file} does not give a probe as its default export. ${problem}`);
      });
      // No other command should wait for the SDK to load.
      const { playCases } = await import('./race.ts');
      const show = showProgress(context);
      const report = await playCases(probe as Probe, {
        ...options,
        progress: (id, share) => show(`Racing ${id}`, share),
      });
      if (options.json) out(toJson(report));
      const { calm } = report.cases;
      if (calm && calm.verdict !== 'held') {
        for (const part of evidenceOf(calm)) err(`${part}\n\n`);
        throw new InputError(misfitOf(calm));
      }
      if (!options.json) out(reportInWords(report));
      if (!report.held) fail();
    });
