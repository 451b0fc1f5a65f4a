import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { decodeText } from '../../formats/decode.ts';
import { writeRun } from '../../formats/saved-run.ts';
import { readAddress } from '../../models/address.ts';
import { endpointModel, LONGEST_WAIT_SECONDS, TIMEOUT_SECONDS } from '../../models/endpoint.ts';
import { tryModel } from '../../sim/challenges/model-trial.ts';
import type { TrialPlan } from '../../sim/challenges/record.ts';
import { fileNameOf, planInWords, plansFor } from '../../sim/challenges/plans.ts';
import { Trial } from '../../sim/challenges/trial.ts';
import { ChatError, type ChatModel } from '../../sim/chat.ts';
import { InputError, quote } from '../../sim/input-error.ts';
import { explainFailure, type AddCommand } from '../command.ts';
import { gather } from '../program.ts';
import { CHALLENGE_HELP, loadChallenge } from './load.ts';
import { between } from './search.ts';
import { trialsAsJson, trialsAsText, type Trials } from './try-report.ts';

const OPENAI = 'https://api.openai.com';
const MOST_PROMPT_BYTES = 2 ** 20;
const MOST_FAILURES = 6;

interface Options {
  readonly url: string;
  readonly model: string;
  readonly trials: number;
  readonly timeout: number;
  readonly system?: string;
  readonly field?: string[];
  readonly keyEnv?: string;
  readonly out?: string;
  readonly json?: true;
}

function readField(text: string): [string, unknown] {
  const [, name, value = ''] = /^([\w.-]+)=(.+)$/s.exec(text) ?? [];
  if (!name)
    throw new InputError(`--field takes NAME=VALUE, such as temperature=0.7, and not ${quote(text)}.`);
  try {
    return [name, JSON.parse(value)];
  } catch {
    if (!/^\s*[[{"]/.test(value)) return [name, value];
    throw new InputError(
      `The value of --field ${name} is broken JSON. A shell needs it inside single quotes.`,
    );
  }
}

function readPrompt(file: string): string {
  let text;
  try {
    if (statSync(file).size > MOST_PROMPT_BYTES)
      throw new InputError(`${file} is larger than the limit of 1 MB.`);
    text = decodeText(readFileSync(file)).replace(/\r\n?/g, '\n').trim();
  } catch (error) {
    explainFailure(error, `read ${file}`);
  }
  if (!text) throw new InputError(`${file} is empty. To send no system prompt, leave --system out.`);
  return text;
}

/** OpenAI's key goes to OpenAI alone. Any other server gets only a key that was named for it. */
function readKey({ keyEnv, url }: Options): string | undefined {
  if (keyEnv === undefined)
    return readAddress(url).origin === OPENAI ? process.env.OPENAI_API_KEY : undefined;
  // What was given is not repeated, since it may be the key itself.
  if (process.env[keyEnv] === undefined)
    throw new InputError('--key-env takes the name of an environment variable, and that one is not set.');
  return process.env[keyEnv];
}

/** Runs cost time and money, so whatever would lose one is refused before the first request. */
function prepareFolder(folder: string, files: readonly string[]): void {
  const taken = files.find((file) => existsSync(file));
  if (taken) throw new InputError(`${taken} holds an earlier run. Give --out a new folder.`);
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    explainFailure(error, `write to ${folder}`);
  }
}

/** A model on a laptop's CPU can take longer over one reply than Node's own `fetch` will wait. */
async function patientFetch(): Promise<typeof globalThis.fetch> {
  const { Agent, fetch } = await import('undici');
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  return (url, init) =>
    fetch(url as string, { ...(init as object), dispatcher }) as unknown as Promise<Response>;
}

/** A wrong key or a spent quota will not mend by being tried a hundred times. */
function givingUp(model: ChatModel): ChatModel {
  let failures = 0;
  return {
    name: model.name,
    async chat(request) {
      if (failures >= MOST_FAILURES)
        throw new ChatError(
          'refused',
          `Not played, since the endpoint had failed ${MOST_FAILURES} times in a row.`,
        );
      failures += 1;
      const reply = await model.chat(request);
      failures = 0;
      return reply;
    },
  };
}

export const tryCommand: AddCommand = (program, { out, err, fail }) =>
  program
    .command('try')
    .description(
      'put a real model to a challenge, in calm trials and in disturbed ones, where the other worker moves',
    )
    .argument('<CHALLENGE>', CHALLENGE_HELP)
    .requiredOption('--url <BASE>', 'an OpenAI-compatible endpoint, such as http://localhost:11434/v1')
    .requiredOption('--model <NAME>', 'the model, as that server names it')
    .option('--trials <N>', 'how many of each kind', between(1, 1000, true), 5)
    .option('--system <FILE>', 'a system prompt')
    .option(
      '--field <NAME=VALUE>',
      'a further request field, such as temperature=0.7; may be repeated',
      gather,
    )
    .option(
      '--key-env <VARIABLE>',
      `the environment variable that holds the key; without it, only ${OPENAI} gets one, from OPENAI_API_KEY`,
    )
    .option(
      '--timeout <SECONDS>',
      'how long one reply may take',
      between(0.1, LONGEST_WAIT_SECONDS),
      TIMEOUT_SECONDS,
    )
    .option('--out <DIR>', 'keep each run as it ends; they open in the page and in trace')
    .option('--json', 'print the report as JSON')
    .action(async (name: string, options: Options) => {
      const { url, trials, timeout: timeoutSeconds, out: folder } = options;
      const challenge = await loadChallenge(name);
      const fields = Object.fromEntries(options.field?.map(readField) ?? []);
      const system = options.system === undefined ? undefined : readPrompt(options.system);
      const key = readKey(options);
      const fetch = timeoutSeconds > TIMEOUT_SECONDS ? await patientFetch() : undefined;
      const model = givingUp(
        endpointModel({ url, model: options.model, key, fields, timeoutSeconds, fetch }),
      );
      const plans = plansFor(trials);
      const fileOf = (plan: TrialPlan): string => path.join(folder ?? '', fileNameOf(challenge.id, plan));
      Trial.mustStrike(challenge);
      if (folder !== undefined) prepareFolder(folder, plans.map(fileOf));

      const played: Trials['played'][number][] = [];
      const stop = new AbortController();
      const interrupt = (): void => stop.abort();
      process.once('SIGINT', interrupt);
      err(`Playing ${plans.length} trials. Press Ctrl+C to stop, and get the counts so far.\n`);
      try {
        for (const plan of plans) {
          const trial = await tryModel(challenge, model, plan, { system, signal: stop.signal });
          const { verdict, reason } = trial.record;
          const file = folder === undefined ? undefined : fileOf(plan);
          played.push({ ...trial, file });
          err(`[${played.length}/${plans.length}] ${planInWords(plan)}: ${verdict}. ${reason}\n`);
          if (file) writeFileSync(file, writeRun(trial.record));
        }
      } catch (error) {
        if (!stop.signal.aborted) explainFailure(error, `write to ${folder}`);
      } finally {
        process.off('SIGINT', interrupt);
        const all = { challenge, model: model.name, trials, system, fields, keyed: Boolean(key), played };
        out(options.json ? trialsAsJson(all) : trialsAsText(all));
      }
      if (played.filter(({ record }) => record.verdict === 'pass').length < plans.length) fail();
    });
