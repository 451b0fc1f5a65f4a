import type { Command } from 'commander';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { writeRun } from '../../formats/saved-run.ts';
import { InputError } from '../../sim/input-error.ts';
import { explainFailure, type AddCommand } from '../command.ts';
import { CHALLENGE_HELP, loadChallenge } from './load.ts';
import { searchWith, withSearchOptions, type SearchOptions } from './search.ts';
import { storyOf } from './story.ts';
import { commandSubmission, fileSubmission, readProgram } from './submission.ts';

interface Options extends SearchOptions {
  readonly json?: true;
  readonly out?: string;
  readonly passed?: string[];
}

export const check: AddCommand = (program, { out, err, fail, site }) =>
  withSearchOptions(program.command('check').passesOn())
    .description('play an agent against every schedule of a challenge')
    .usage('[options] CHALLENGE (FILE | -- COMMAND…)')
    .argument('<CHALLENGE>', CHALLENGE_HELP)
    .argument('[FILE]', 'a .js or .py agent; or else, after --, any program that speaks the line protocol')
    .option('--json', 'print the verdict and its run as JSON')
    .option('--out <FILE>', 'save that JSON, which opens in the page and in trace')
    .allowExcessArguments()
    .action(async (name: string, file: string | undefined, options: Options, { args }: Command) => {
      const { passed, limit, timeout, json, out: target } = options;
      const challenge = await loadChallenge(name);
      if (args.length > 2 || (file === undefined) === (passed === undefined))
        throw new InputError(
          `Give one agent: either a file, as in “check ${name} agent.js”, or a command, as in “check ${name} -- python3 agent.py”. For several files, use grade.`,
        );
      const inputs = [name, file ?? [], passed ?? []].flat().filter((input) => path.extname(input));
      if (target !== undefined && inputs.some((input) => path.resolve(input) === path.resolve(target)))
        throw new InputError(
          `--out would overwrite ${target}, which the check itself uses. Give it another name, such as run.json.`,
        );

      const submission =
        file === undefined
          ? commandSubmission(passed ?? [], timeout)
          : fileSubmission(file, readProgram(file), timeout, site);
      const record = await searchWith(challenge, submission, { limit, err });
      out(json ? writeRun(record) : storyOf(record, challenge));
      if (record.verdict !== 'pass') fail();
      try {
        if (target !== undefined) writeFileSync(target, writeRun(record));
      } catch (error) {
        explainFailure(error, `write ${target}`);
      }
    });
