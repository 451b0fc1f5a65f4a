import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { decodeText } from '../../formats/decode.ts';
import { languageOf } from '../../interpreters/language.ts';
import { BUSY_SECONDS, MOST_OVERRUNS, STEPS } from '../../interpreters/limits.ts';
import type { PythonParts } from '../../interpreters/python/machine.ts';
import { PYTHON_FILES } from '../../interpreters/python/parts.ts';
import { pythonOnDemand, type Python } from '../../interpreters/python/program.ts';
import type { Challenge } from '../../sim/challenges/challenge.ts';
import { checkAgent, type Check, type CheckOptions } from '../../sim/challenges/check.ts';
import client from '../../sim/challenges/code/oda.py?raw';
import type { AgentLabel } from '../../sim/challenges/record.ts';
import { InputError } from '../../sim/input-error.ts';
import { explainFailure } from '../command.ts';
import { withCpuLimit } from './cpu.ts';
import { programAgent } from './program-agent.ts';

export const CLIENT = { name: 'oda.py', text: client };
export const MOST_BYTES = 2 ** 20;
/** The usual `--timeout`, at which a file gets the same limits as in the page. */
export const USUAL_SECONDS = 5;

export interface Submission {
  readonly label: AgentLabel;
  check(challenge: Challenge, options: CheckOptions): Promise<Check>;
}

/** One interpreter serves a whole class, since it takes longer to start than most checks do. */
const keptPython = pythonOnDemand();

async function partsIn(site: string): Promise<PythonParts> {
  return {
    script: await import(/* @vite-ignore */ pathToFileURL(path.join(site, PYTHON_FILES.script)).href),
    wasm: readFileSync(path.join(site, PYTHON_FILES.wasm)),
    library: readFileSync(path.join(site, PYTHON_FILES.library)),
  };
}

export async function pythonIn(site: string): Promise<Python> {
  const missing = Object.values(PYTHON_FILES).find((file) => !existsSync(path.join(site, file)));
  if (missing)
    throw new InputError(
      `A .py agent needs ${path.join(site, missing)}, which is missing. In a checkout, run: npm run build`,
    );
  return keptPython(() => partsIn(site));
}

export function readProgram(file: string): Uint8Array {
  try {
    const found = statSync(file);
    if (!found.isFile())
      throw new InputError(
        `Cannot read ${file}: it is ${found.isDirectory() ? 'a folder' : 'not a plain file'}.`,
      );
    if (found.size > MOST_BYTES) throw new InputError(`${file} is larger than the limit of 1 MB.`);
    return readFileSync(file);
  } catch (error) {
    return explainFailure(error, `read ${file}`);
  }
}

/** Python's own rule: a comment on the first or second line may name the encoding. */
function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  const [, coding = ''] =
    /^(?:.*\r?\n)?[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/.exec(text.slice(0, 1000)) ?? [];
  const encoding = normalizeEncoding(coding.replace(/^latin[-_]/i, 'latin'));
  return encoding ? legacyHookDecode(bytes, encoding) : text;
}

/** A `.js` or `.py` file, which runs as it does in the page. */
export function fileSubmission(name: string, bytes: Uint8Array, seconds: number, site: string): Submission {
  const language = languageOf(name);
  if (!language)
    throw new InputError(
      `${name} is neither a .js nor a .py file. Any other program is checked with: check CHALLENGE -- COMMAND…`,
    );
  const code = textOf(bytes);
  const scale = seconds / USUAL_SECONDS;
  return {
    label: { name, source: code },
    async check(challenge, options) {
      // The other commands should not wait for QuickJS to load.
      const { checkCode } = await import('../../interpreters/check-code.ts');
      const settings = { ...options, python: () => pythonIn(site), steps: Math.round(STEPS * scale) };
      return withCpuLimit(BUSY_SECONDS * Math.max(1, scale), (guard) =>
        checkCode(challenge, { code, language }, { ...settings, guard }),
      );
    },
  };
}

/** Known beforehand, since a program may print before it imports the client, and so before the client greets. */
function importsClient(file: string): boolean {
  const textAt = (name: string): string =>
    existsSync(name) && statSync(name).isFile() ? readFileSync(name, 'utf8') : '';
  return (
    languageOf(file) === 'python' &&
    /^\s*(from|import( +[\w.]+,)*) +oda\b/m.test(textAt(file)) &&
    textAt(path.join(path.dirname(file), CLIENT.name)) === CLIENT.text
  );
}

export function commandSubmission([command = '', ...args]: readonly string[], seconds: number): Submission {
  if (command === '') throw new InputError('A command must follow “--”, such as: -- python3 agent.py');
  const agent = programAgent(command, args, seconds, [command, ...args].some(importsClient));
  return {
    label: { name: [command, ...args].join(' ') },
    check: (challenge, options) => checkAgent(challenge, agent, { ...options, overruns: MOST_OVERRUNS }),
  };
}
