import * as v from 'valibot';
import { FAULTS } from '../sim/challenges/challenge.ts';
import { isData, isRecord } from '../sim/challenges/data.ts';
import { DEEPEST, MOST_COPIES } from '../sim/challenges/limits.ts';
import { RUN_VERDICTS, type RunEntry, type RunRecord } from '../sim/challenges/record.ts';
import { InputError } from '../sim/input-error.ts';
import { findSyntaxError } from '../sim/json.ts';
import { inDigits } from '../sim/words.ts';
import { decodeText } from './decode.ts';
import { toJson } from './rows.ts';
import { shaped } from './shape.ts';

export const RUN_FORMAT = 'observe-decide-act/run';
/** Version 2 only adds to version 1, so one reader takes both. */
const VERSION = 2;
export const MOST_RUN_BYTES = 10 * 2 ** 20;
/** Several times what the limits on calls, moves and notes allow. */
const MOST_ENTRIES = 1000;

const TOO_DEEP = `it nests deeper than the limit of ${DEEPEST} levels`;
const data = v.custom((value) => isData(value), TOO_DEEP);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const flag = v.optional(v.boolean());
const TOO_WIDE = `a run has at most ${MOST_COPIES} lanes`;
const lane = v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(MOST_COPIES - 1, TOO_WIDE));
const by = v.optional(lane);
const change = { world: v.optional(data), stale: flag, outdates: v.optional(v.array(lane)) };
const result = v.custom<Record<string, unknown>>(
  (value) => isRecord(value) && isData(value),
  `an object of at most ${DEEPEST} levels is expected`,
);

const entry = v.variant('kind', [
  v.object({ kind: v.literal('note'), by, text: v.string() }),
  v.object({ kind: v.literal('call'), by, tool: v.string(), args: data, line: v.optional(count) }),
  v.object({
    kind: v.literal('move'),
    by,
    id: v.string(),
    says: v.string(),
    fault: v.optional(v.picklist(FAULTS)),
    ...change,
  }),
  v.object({ kind: v.literal('landing'), call: count, ...change }),
  v.object({ kind: v.literal('result'), by, result, look: flag, unheard: flag, ...change }),
  v.object({ kind: v.literal('restart'), by, says: v.string() }),
  v.object({ kind: v.literal('exit'), by }),
  v.object({
    kind: v.literal('end'),
    verdict: v.picklist(RUN_VERDICTS),
    reason: v.string(),
    line: v.optional(count),
    stderr: v.optional(v.string()),
  }),
]);

const saved = v.object({
  challenge: v.string(),
  verdict: v.picklist([...RUN_VERDICTS, 'incomplete']),
  reason: v.string(),
  schedules: v.optional(count),
  reachedLimit: flag,
  trial: v.optional(v.object({ struck: v.boolean(), number: count })),
  title: v.string(),
  task: v.string(),
  agent: v.object({ name: v.string(), source: v.optional(v.string()) }),
  start: data,
  inputs: v.optional(v.pipe(v.array(data), v.maxLength(MOST_COPIES, TOO_WIDE))),
  lanes: v.optional(v.pipe(v.array(v.string()), v.maxLength(MOST_COPIES, TOO_WIDE))),
  timeline: v.pipe(
    v.array(entry),
    v.maxLength(MOST_ENTRIES, `it has more than the limit of ${inDigits(MOST_ENTRIES)} entries`),
  ),
});

function refuse(problem: string): never {
  throw new InputError(`This is not a saved run that can be read. ${problem}`);
}

/** Each entry must be one that could have come next. */
function checkOrder(timeline: readonly RunEntry[]): void {
  const delayed = new Set<number>();
  /** By lane, the number of its open call. */
  const open = new Map<number, number>();
  let calls = 0;
  for (const [at, entry] of timeline.entries()) {
    const by = ('by' in entry && entry.by) || 0;
    const waiting = open.has(by);
    const fits = {
      note: !waiting,
      call: !waiting,
      restart: !waiting,
      exit: !waiting,
      move: 'fault' in entry && entry.fault ? waiting : open.size > 0,
      result: waiting,
      landing: entry.kind === 'landing' && delayed.delete(entry.call),
      end: at === timeline.length - 1,
    }[entry.kind];
    if (!fits) refuse(`At timeline.${at}: no ${entry.kind} can come here.`);
    if (entry.kind === 'call') open.set(by, (calls += 1));
    if (entry.kind === 'result') open.delete(by);
    if (entry.kind === 'move' && entry.fault === 'delay') delayed.add(open.get(by) ?? 0);
  }
}

/** A saved run from its parsed JSON. */
export function runFromData(given: unknown): RunRecord {
  if (!isRecord(given) || given.format !== RUN_FORMAT) refuse(`Its “format” is not “${RUN_FORMAT}”.`);
  shaped(
    v.object({ version: v.picklist([1, VERSION], `this release reads versions 1 and ${VERSION}`) }),
    given,
    refuse,
  );
  const record = shaped(saved, given, refuse);
  checkOrder(record.timeline);
  return record;
}

/** Reads what `writeRun` wrote, or throws an InputError that names the place. */
export function readRun(source: Uint8Array | string): RunRecord {
  if (source.length > MOST_RUN_BYTES)
    refuse(`It is larger than the limit of ${MOST_RUN_BYTES / 2 ** 20} MB.`);
  const text = (typeof source === 'string' ? source : decodeText(source)).replace(/^\ufeff/, '');
  if (text.trim() === '') refuse('It is empty.');
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    const place = findSyntaxError(text);
    refuse(place ? `Its JSON is broken at line ${place.line}, column ${place.column}.` : 'It is not JSON.');
  }
  return runFromData(parsed);
}

export function writeRun(record: RunRecord): string {
  const {
    challenge,
    verdict,
    reason,
    schedules,
    reachedLimit,
    trial,
    title,
    task,
    agent,
    start,
    inputs,
    lanes,
    timeline,
  } = record;
  const heading = {
    format: RUN_FORMAT,
    version: VERSION,
    challenge,
    verdict,
    reason,
    schedules,
    reachedLimit,
    trial,
  };
  return toJson({ ...heading, title, task, agent, start, inputs, lanes, timeline });
}
