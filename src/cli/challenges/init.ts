import { Option } from 'commander';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { languageOf, type Language } from '../../interpreters/language.ts';
import type { Challenge } from '../../sim/challenges/challenge.ts';
import { briefingOf } from '../../sim/challenges/tools.ts';
import { InputError } from '../../sim/input-error.ts';
import { explainFailure, type AddCommand } from '../command.ts';
import { CHALLENGE_HELP, loadChallenge } from './load.ts';
import { CLIENT } from './submission.ts';

const STARTERS = import.meta.glob<string>('../../sim/challenges/code/*-starter.*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const LANGUAGES = {
  js: {
    extension: 'js',
    comment: '//',
    inputAt: 'the second argument',
    blank: (tools: string) =>
      `export default async function agent({ ${tools} }) {\n  // Your agent goes here.\n}\n`,
  },
  python: {
    extension: 'py',
    comment: '#',
    inputAt: 'oda.briefing()["input"]',
    blank: (tools: string) =>
      `from oda import ${tools}\n\n\ndef agent() -> None:\n    """Your agent goes here."""\n\n\nagent()\n`,
  },
};

function wrapped(text: string, indent = ''): string[] {
  return (text.match(/\S.{0,84}(?=\s|$)|\S+/g) ?? []).map((line) => indent + line);
}

/** The task and the tools' reference as a comment, over the code. */
function starterFor(challenge: Challenge, name: string, language: Language): string {
  const { extension, comment, inputAt, blank } = LANGUAGES[language];
  const { task, tools, input } = briefingOf(challenge);
  const example = JSON.stringify(input);
  const given =
    example === '{}' ? [] : ['', ...wrapped(`The input, for example, is ${example}. It is ${inputAt}.`)];
  const reference = tools.flatMap(({ name, description, inputSchema: { properties, required } }) => [
    '',
    `${name}(${Object.keys(properties)
      .map((key) => (required.includes(key) ? key : `${key}?`))
      .join(', ')})`,
    ...wrapped(description, '  '),
    ...Object.entries(properties).flatMap(([key, { description }]) =>
      wrapped(`${key}: ${description}`, '  '),
    ),
  ]);
  const heading = [...wrapped(task), ...given, ...reference].map((line) => `${comment} ${line}`.trimEnd());
  const code = STARTERS[`../../sim/challenges/code/${name}-starter.${extension}`];
  return `${heading.join('\n')}\n\n${code ?? blank(tools.map((tool) => tool.name).join(', '))}`;
}

function writeNew(file: string, text: string): void {
  try {
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') explainFailure(error, `write ${file}`);
    throw new InputError(
      `${file} is already there, and was left as it is. To keep both, add another name to the command, such as second${path.extname(file)}.`,
    );
  }
}

export const init: AddCommand = (program, { err }) =>
  program
    .command('init')
    .description('write a starter agent for a challenge; never overwrites')
    .argument('<CHALLENGE>', CHALLENGE_HELP)
    .argument('[FILE]', 'where to write it (default: agent.py or agent.js)')
    .addOption(
      new Option('--lang <LANGUAGE>', 'the language (default: that of FILE, or else python)').choices(
        Object.keys(LANGUAGES),
      ),
    )
    .action(async (name: string, given: string | undefined, { lang }: { lang?: Language }) => {
      const challenge = await loadChallenge(name);
      const language = lang ?? languageOf(given ?? '') ?? 'python';
      const { extension } = LANGUAGES[language];
      const file = given ?? `agent.${extension}`;
      if (languageOf(file) !== language) throw new InputError(`The name ${file} must end in .${extension}.`);
      if (path.basename(file).toLowerCase() === CLIENT.name)
        throw new InputError(`${CLIENT.name} is the client’s name. Choose another.`);
      writeNew(file, starterFor(challenge, name, language));
      err(`Wrote ${file}.\n`);

      const client = path.join(path.dirname(file), CLIENT.name);
      if (language === 'python' && !existsSync(client)) {
        writeNew(client, CLIENT.text);
        err(`Wrote ${client}, which makes the tools plain functions.\n`);
      } else if (language === 'python' && readFileSync(client, 'utf8') !== CLIENT.text) {
        err(`${client} differs from this release’s, and was left as it is.\n`);
      }
      err(`Check it with: ${program.name()} check ${name} ${file}\n`);
    });
