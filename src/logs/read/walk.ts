import { fieldsOf, isFields, listOf, nameOf, type Fields } from '../log.ts';
import type { Job } from '../../sim/job.ts';
import { idOf, isSummary, unwrapped } from './adapters/langchain.ts';
import { GraphStream } from './adapters/langgraph.ts';
import { offer, type Adapter, type Recorder } from './recorder.ts';
import { asJson } from './values.ts';

/** A list under one of these keys is a whole run. SWE-agent's `history` repeats its `trajectory`, so order matters. */
const CONVERSATIONS = [
  'trajectory',
  'traj',
  'messages',
  'contents',
  'steps',
  'events',
  'input',
  'history',
  'conversation',
  'items',
];
/** A list under one of these goes on from what came before: a reply, more spans, or further runs. */
const CONTINUATIONS = [
  'output',
  'resourceSpans',
  'resource_spans',
  'batches',
  'scopeSpans',
  'scope_spans',
  'instrumentationLibrarySpans',
  'spans',
  'subagent_trajectories',
];
const WRAPPING = new Set([...CONVERSATIONS, ...CONTINUATIONS]);
/** Fields that hold no call of the agent's: what it may call or should have, settings, accounts, and its state. */
const NO_CALLS =
  /^(tools|functions|tool_?(choice|config|definitions)|system(_?instructions?)?|(response|output)_(format|config)|text|safety_?(settings|ratings)|(generation_?|inference)?config|mcp_servers|context_management|(\w+_)?(info|metadata|metrics)|\w*usage\w*|logprobs|warnings|tasks|resource|scope|processes|agent|state|todos|final_output|__interrupt__)$/i;
/** A message's own words and calls, which its adapter has read. */
const OF_A_MESSAGE =
  /^(content|parts|(invalid_)?tool_?(calls?|invocations)\w*|function_call|additional_kwargs)$/i;
const DEEPEST_WRAPPING = 8;
const RECORDS_A_SLICE = 100;

/** Finds the records in any wrapping, and offers each to the adapters in turn. */
export class Walker {
  readonly #stream = new GraphStream();
  #previous: readonly unknown[] = [];

  constructor(
    readonly log: Recorder,
    readonly adapters: readonly Adapter[],
  ) {}

  /** Takes a value that is itself a record, as nearly every line is. */
  take(value: unknown): boolean {
    return (isFields(value) && !wraps(value) && this.#offer(value)) || this.#stream.take(value);
  }

  #offer(record: Fields): boolean {
    if (!offer(record, this.log, this.adapters)) return false;
    const message = record.role ? record : unwrapped(record)?.message;
    for (const key in message)
      if (!OF_A_MESSAGE.test(key) && hasList(key, message[key], isMessage)) this.log.skip(record, key);
    return true;
  }

  /** Reads what had to wait for the end of the file. */
  *end(): Job<void> {
    const { conversations, leftOut } = this.#stream.finish();
    for (const key of this.#stream.otherLists) this.log.skip(undefined, key);
    this.log.miss('nested', undefined, leftOut);
    for (const messages of conversations) {
      this.log.startRun();
      for (const [at, message] of messages.map(fieldsOf).entries()) {
        if (!this.#offer(message)) this.log.skip(message);
        if (at % RECORDS_A_SLICE === 0) yield 1;
      }
    }
  }

  /** Reads a value that `take` left. What holds no record at all is counted as unknown. */
  *open(value: unknown, depth = 0): Job<void> {
    if (!(yield* this.#search(value, depth, false))) this.log.skip(value);
  }

  *#search(value: unknown, depth: number, inField: boolean): Job<boolean> {
    if (depth > DEEPEST_WRAPPING) return false;
    if (Array.isArray(value)) {
      const listsRecords = isFields(value[0]) && !wraps(value[0]);
      yield* listsRecords ? this.#conversation(value, depth, undefined, false) : this.#each(value, 0, depth);
      return true;
    }
    const record = fieldsOf(value);
    const whole = CONVERSATIONS.find((key) => holdsRecords(record[key]));
    const more = CONTINUATIONS.find((key) => holdsRecords(record[key]));
    if (whole) {
      const name = nameOf(record.task_id ?? record.instance_id);
      // A request may hold only what is new, and leave the rest with the provider.
      if (record.previous_response_id) {
        if (this.log.run.length === 0) this.log.run.partial = true;
        yield* this.#each(listOf(record[whole]), 0, depth);
      } else yield* this.#conversation(listOf(record[whole]), depth, name && `Task ${name}`, inField);
    }
    if (more) yield* this.#each(listOf(record[more]), 0, depth);
    const [reply] = listOf(record.choices ?? record.candidates);
    const replied = this.take(fieldsOf(reply).message ?? reply);

    // A wrapper of someone's own: `{request, response}`, `{time, message}`, `{runs: […]}`, or a graph's `{node: {messages}}`.
    const read = [whole, more, replied && (record.choices ? 'choices' : 'candidates')];
    if (!whole && !more && !record.type && this.take(record.message)) read.push('message');
    // SWE-agent's `history` and the rest of an AI SDK result only repeat the steps.
    if (whole === 'trajectory' || (whole === 'steps' && fieldsOf(listOf(record.steps)[0]).finishReason))
      return true;
    const left: string[] = [];
    for (const [key, item] of Object.entries(record)) {
      if (read.includes(key) || (read.some(Boolean) && NO_CALLS.test(key))) continue;
      const [first] = Array.isArray(item) ? item : [item];
      const opens = isFields(first) && (wraps(first) || (isFields(item) && !record.type));
      const isReply = key === 'response' && isMessage(item) && this.take(item);
      if (isReply || (opens && (yield* this.#search(item, depth + 1, true)))) read.push(key);
      else if (hasList(key, item, isFields)) left.push(key);
    }
    if (read.some(Boolean)) for (const key of left) this.log.skip(record, key);
    return read.some(Boolean);
  }

  *#conversation(
    records: readonly unknown[],
    depth: number,
    name: string | undefined,
    inField: boolean,
  ): Job<void> {
    const known = name === undefined ? this.#repeated(records) : 0;
    const first = fieldsOf(records[0]);
    const speaker = first.role ?? unwrapped(first)?.type ?? first.type;
    const goesOn = inField && /^(assistant|ai|tool)$/.test(nameOf(speaker) ?? '');
    if (known === 0 && !goesOn) this.log.startRun(name);
    if (known > 0 && isSummary(first) && asJson(first) !== asJson(this.#previous[0])) this.take(first);
    this.#previous = records;
    yield* this.#each(records, known, depth);
  }

  /** A stream, or a log of requests, gives the whole history again and again. This counts the records already read. */
  #repeated(records: readonly unknown[]): number {
    const previous = this.#previous;
    const last = fieldsOf(previous.at(-1));
    // A graph gives each message an id, and may repeat its state or drop the start of it.
    const id = unwrapped(last) && idOf(last);
    if (id !== undefined) {
      const at = records.findIndex((record) => idOf(fieldsOf(record)) === id);
      if (at >= 0 && at < previous.length - 1 && asJson(records[at]) === asJson(last)) return at + 1;
    }
    const fits = records.length > previous.length || (id !== undefined && records.length === previous.length);
    return fits && previous.every((record, at) => asJson(record) === asJson(records[at]))
      ? previous.length
      : 0;
  }

  *#each(records: readonly unknown[], from: number, depth: number): Job<void> {
    for (let at = from; at < records.length; at += 1) {
      if (!this.take(records[at])) yield* this.open(records[at], depth + 1);
      if (at % RECORDS_A_SLICE === 0) yield at / records.length;
    }
  }
}

const isMessage = (value: unknown): boolean => isFields(value) && Boolean(value.role ?? unwrapped(value));

/** Whether a field that may hold calls has, at any depth, a list with such an item. */
function hasList(key: string, value: unknown, isItem: (item: unknown) => boolean, depth = 0): boolean {
  if (typeof value !== 'object' || value === null || NO_CALLS.test(key)) return false;
  if (depth > DEEPEST_WRAPPING || listOf(value).some(isItem)) return true;
  return Object.entries(value).some(([name, item]) => hasList(name, item, isItem, depth + 1));
}

function holdsRecords(value: unknown): boolean {
  return Array.isArray(value) && typeof value[0] === 'object';
}

function wraps(record: Fields): boolean {
  // A span has `events`, a step of SWE-agent's has `messages`, and a call or a result may have `input` or `output`.
  const { role, action, call_id: call, attributes, spanId } = record;
  if ((role ?? action ?? call ?? attributes ?? spanId) !== undefined) return false;
  for (const key in record) if (holdsRecords(record[key]) && WRAPPING.has(key)) return true;
  return false;
}
