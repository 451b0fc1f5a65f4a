import { entryIn, fieldsOf, nameOf, type Fields, type LogRun } from '../log.ts';
import { quote } from '../../sim/input-error.ts';
import { counted } from '../../sim/words.ts';
import { checkSteps } from './limits.ts';
import { RunRecorder } from './run-recorder.ts';
import { timeOf } from './values.ts';

export const FORMAT_NAMES = {
  'react-text': 'ReAct text',
  'openai-chat': 'OpenAI Chat Completions',
  'openai-responses': 'OpenAI Responses or Codex',
  anthropic: 'Anthropic Messages or Claude Code',
  langchain: 'LangChain messages',
  gemini: 'Gemini',
  bedrock: 'Bedrock Converse',
  'vercel-ai': 'Vercel AI SDK',
  genai: 'GenAI messages',
  otlp: 'OpenTelemetry spans',
  'swe-agent': 'SWE-agent',
  'challenge-run': 'Challenge run',
  'workflow-run': 'Workflow run',
  atif: 'ATIF',
} as const;

export type Format = keyof typeof FORMAT_NAMES;

export interface Log {
  /** How many records and lines were skipped. */
  readonly skipped: number;
  /** A sentence for each kind of thing that was not read, and may hold a call. */
  readonly unread: readonly string[];
  readonly format: Format;
  readonly notes: readonly string[];
  /** The verdict of each saved run that failed by its own account, which no rule here need see. */
  readonly failures: readonly string[];
  readonly runs: readonly LogRun[];
}

/** Records what a record holds and returns true, or returns false if the record is not of its format. */
export type Adapter = (record: Fields) => boolean;

/** Gives a record to the first adapter that knows it, and says whether one did. */
export function offer(record: Fields, log: Recorder, adapters: readonly Adapter[]): boolean {
  log.run.time = timeOf(record.timestamp);
  for (const adapter of adapters) if (adapter(record)) return true;
  return false;
}

/** Whatever is neither read nor known to hold no call is one of these. Each says how many there were. */
const CAUSES = {
  record: (count: number) => `Skipped ${counted(count, 'unknown record')}`,
  list: (count: number) => `Skipped ${counted(count, 'nested list')} of records`,
  broken: (count: number) => `Skipped ${counted(count, 'broken line')}`,
  text: (count: number) => `Skipped ${counted(count, 'line')} of other text`,
  data: (count: number) => `Skipped ${counted(count, 'call')} written as data among the labelled lines`,
  nested: (count: number) => `The graph’s states leave out ${counted(count, 'call')} made inside a node`,
  result: (count: number) => `No call could be read for ${counted(count, 'result')}`,
  open: (count: number) => `The verdict of ${counted(count, 'saved run')} is “incomplete”`,
};

const SKIPS = new Set(['record', 'list', 'broken', 'text']);

/** Collects the runs of one file, and what had to be skipped. */
export class Recorder {
  steps = 0;
  calls = 0;
  readonly notes: string[] = [];
  readonly failures: string[] = [];
  readonly missed = new Map<keyof typeof CAUSES, { count: number; example: string | undefined }>();
  readonly #runs: RunRecorder[] = [];
  readonly #votes = new Map<Format, number>();
  /** The run that is being written. */
  run: RunRecorder = this.startRun();

  startRun(name?: string): RunRecorder {
    const last = this.#runs.at(-1);
    if (last?.length !== 0 || last !== this.run) {
      const line = last && this.run.line;
      this.run = new RunRecorder((kind) => {
        checkSteps((this.steps += 1));
        if (kind === 'action') this.calls += 1;
      });
      this.run.line = line;
      this.#runs.push(this.run);
    }
    this.run.name = name;
    return this.run;
  }

  /** A record that only this format could have written. */
  saw(format: Format): void {
    this.#votes.set(format, (this.#votes.get(format) ?? 0) + 1);
  }

  /** Notes a record that was not read, or a list under the key `field`. */
  skip(record: unknown, field?: string): void {
    const [name, { line }] = [field ?? nameOf(fieldsOf(record).type), this.run];
    const example = [name && quote(name), line && `line ${line}`].filter(Boolean).join(' at ');
    this.miss(field ? 'list' : 'record', example);
  }

  miss(cause: keyof typeof CAUSES, example?: string, count = 1): void {
    if (count > 0) entryIn(this.missed, cause, () => ({ count: 0, example })).count += count;
  }

  finish(): Log {
    const written = this.#runs.filter(({ length }) => length > 0);
    const runs = written.flatMap((run) => run.finish()).filter(({ steps }) => steps.length > 0);
    for (const run of written) this.miss('result', undefined, run.lostCalls);
    const unread: string[] = [];
    let skipped = 0;
    for (const [cause, { count, example }] of this.missed) {
      unread.push(`${CAUSES[cause](count)}${example ? ` (${count > 1 ? 'first: ' : ''}${example})` : ''}.`);
      if (SKIPS.has(cause)) skipped += count;
    }
    // Messages with no calls look the same in several formats.
    const [format = 'openai-chat'] = [...this.#votes].sort(([, one], [, other]) => other - one)[0] ?? [];
    return { format, notes: this.notes, failures: this.failures, skipped, unread, runs };
  }
}
