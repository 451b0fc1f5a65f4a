import { CommanderError } from 'commander';
import { name, version } from '../../package.json';
import { FIGURES } from '../catalog/index.ts';
import { InputError, quote } from '../sim/input-error.ts';
import { check } from './challenges/check.ts';
import { grade } from './challenges/grade.ts';
import { init } from './challenges/init.ts';
import { mcp } from './challenges/mcp.ts';
import { tryCommand } from './challenges/try.ts';
import { watchRepeats, type AddCommand, type Context } from './command.ts';
import { exportSite } from './export.ts';
import { gather, Program } from './program.ts';
import { race } from './race/command.ts';
import { results } from './results.ts';
import { rows } from './rows.ts';
import { serve } from './serve.ts';
import { inert } from '../formats/terminal.ts';
import { trace } from './trace.ts';

const COMMANDS: readonly AddCommand[] = [
  serve,
  exportSite,
  results,
  rows,
  trace,
  init,
  check,
  grade,
  tryCommand,
  mcp,
  race,
];

/** Runs a command line, and returns its exit code. */
export async function run(
  args: string[],
  { out, err, ...rest }: Context,
  commands = COMMANDS,
): Promise<number> {
  const context: Context = { ...rest, out: (text) => out(inert(text)), err: (text) => err(inert(text)) };
  const figures = FIGURES.map(({ id }) => id).join(', ');
  const program = new Program(name)
    .version(version, '-v, --version')
    .enablePositionalOptions()
    .showSuggestionAfterError(false)
    // Only help and the version are written, since errors are thrown.
    .configureOutput({ writeOut: context.out, writeErr: context.out })
    .exitOverride()
    .addHelpText('after', `\nFigures: ${figures}\nFor a figure’s settings: ${name} rows ID --help`);
  let code = 0;
  for (const add of commands) add(program, { ...context, fail: () => void (code = 1) });
  const given = watchRepeats(context);
  for (const command of program.commands) {
    for (const option of command.options.filter(({ parseArg }) => parseArg !== gather))
      command.on(`option:${option.name()}`, (value?: string) => given(`--${option.name()}`, value));
  }

  try {
    // A mistyped command would otherwise pass for an argument of the default one.
    const [first = 'help'] = args;
    const known = program.commands.map((command) => command.name());
    if (!first.startsWith('-') && ![...known, 'help'].includes(first))
      throw new InputError(`There is no command ${quote(first)}. The commands are: ${known.join(', ')}.`);
    await program.parseAsync(args, { from: 'user' });
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return 0;
    if (!(error instanceof InputError)) throw error;
    context.err(`${name}: ${error.message.replaceAll('\n', ' ')}\n`);
    return 2;
  }
}
