// Sets a write beside the copies of its resource that its agent was shown.
import { fieldsOf, isFields, type Fields } from '../log.ts';
import { dataIn } from '../verdict.ts';
import type { Call, Use } from './calls.ts';
import { linesOf, textShown, wholeTextIn } from './quotes.ts';
import { isGuard, sameCall } from './sameness.ts';
import { wordSet, type Hunk } from './touches.ts';

/** One of an agent's own reads or writes of a resource. */
export interface Contact {
  readonly call: Call;
  readonly use: Use;
}

/** Longer texts are not compared, which keeps the analysis linear. */
const LONGEST_COPY = 200_000;
const MOST_LINES_QUOTED = 200;
const LOOKS_COMPARED = 4;
const MOST_HUNKS = 8;
const DEEPEST_FIELD = 3;
/** Their arguments are a field's new value, and not what to take out of it. */
const SETTERS = wordSet('update edit modify change patch replace request');

const TEXTS = new WeakMap<Call, string>();

/** Kept, since many edits may be set beside one look. */
function textShownBy(call: Call): string {
  const text = TEXTS.get(call) ?? `\n${textShown(call.result)}\n`;
  TEXTS.set(call, text);
  return text;
}

function overlap(one: string, other: string): boolean {
  const [left, right] = [linesOf(one), linesOf(other)];
  if (Math.max(left.length, right.length) > MOST_LINES_QUOTED) return true;
  return left.some((line) => other.includes(line)) || right.some((line) => one.includes(line));
}

const longestLineOf = (text: string): string =>
  linesOf(text).reduce((longest, line) => (line.length > longest.length ? line : longest), '');

function sourceOf({ before }: Hunk, history: readonly Contact[]): Call | undefined {
  let looks = 0;
  for (const { call, use } of history.toReversed()) {
    if (use.effect === 'read') {
      looks += 1;
      if (looks > LOOKS_COMPARED || call.result.length > LONGEST_COPY) continue;
      if (textShownBy(call).includes(before)) return call;
      // It has seen that place since, so an older look is not what it went by.
      if (textShownBy(call).includes(longestLineOf(before))) return undefined;
    } else if (use.hunks?.length) {
      if (use.hunks.some(({ after }) => after.includes(before))) return call;
      if (use.hunks.some((own) => overlap(own.before, before))) return undefined;
    } else {
      return wholeTextIn(call.action.args)?.includes(before) ? call : undefined;
    }
  }
  return undefined;
}

/** The call that showed all the text that an edit quotes, if no edit of the agent's own has touched it since. */
export function lastSeenIn({ hunks = [] }: Use, history: readonly Contact[]): Call | undefined {
  const [first, ...others] = hunks;
  if (!first || hunks.length > MOST_HUNKS) return undefined;
  return others.every((hunk) => sourceOf(hunk, history)) ? sourceOf(first, history) : undefined;
}

/** A copy of a resource: for each field, the members of its list, the lines of its text, or its one value. */
type Copy = Map<string, Set<string>>;

function spelled(value: unknown): string {
  if (typeof value === 'string') return value;
  return JSON.stringify(isFields(value) ? Object.entries(value).sort() : value) ?? '';
}

/** Fields are known by their own names, since a request and a reply wrap them differently. */
function copyOf(fields: Fields, copy: Copy = new Map(), depth = 1): Copy {
  const inner: Fields[] = [];
  for (const [key, given] of Object.entries(fields)) {
    const value = typeof given === 'string' ? (dataIn(given) ?? given) : given;
    if (isFields(value)) inner.push(value);
    else if (copy.has(key) || isGuard(key)) continue;
    else copy.set(key, new Set(typeof value === 'string' ? linesOf(value) : [value].flat().map(spelled)));
  }
  if (depth < DEEPEST_FIELD) for (const value of inner) copyOf(value, copy, depth + 1);
  return copy;
}

/** A file is a copy with one field, unless it holds data. */
function copyOfText(text: string | undefined): Copy {
  return text === undefined || text.length > LONGEST_COPY ? new Map() : copyOf(dataIn(text) ?? { text });
}

/** A reply's data may follow a status line or a sentence. */
const recordIn = (result: string): Fields | undefined =>
  dataIn(result.slice(Math.max(0, result.indexOf('{'))));

function copyShown({ result }: Call, isFile: boolean): Copy {
  const record = recordIn(result);
  if (!isFile && record) return copyOf(record);
  return copyOfText(wholeTextIn(dataIn(result)) ?? textShown(result));
}

/** Whether a refusal shows the record as it now stands, and so is itself a look. */
export function showsFieldsOf({ result, action, uses }: Call): boolean {
  const shown = copyOf(recordIn(result) ?? {});
  const named = (values: Set<string>): boolean =>
    uses.some(({ resource }) => values.has(resource?.name ?? ''));
  const written = [...copyOf(fieldsOf(action.args))].filter(([, values]) => !named(values));
  return (
    written.length > 0 && written.every(([key]) => shown.has(key) && !/^(message|error|status)$/.test(key))
  );
}

/** What a write drops of the newer copy, where it is plainly the older copy with a change of its own. */
function dropped(older: Copy, newer: Copy, written: Copy): string[] {
  const lost: string[] = [];
  let changes = false;
  for (const [key, values] of written) {
    const [before, now] = [older.get(key), newer.get(key)];
    if (!before || !now) continue;
    changes ||= [...values].some((value) => !before.has(value) && !now.has(value));
    const appeared = [...now].filter((value) => !before.has(value));
    // It keeps some of what is new, so it was made from the newer copy.
    if (appeared.some((value) => values.has(value))) return [];
    const kept = [...before].filter((value) => values.has(value));
    if (kept.length * 2 >= before.size) for (const value of appeared) lost.push(value);
  }
  return changes ? lost : [];
}

/** What a write sets, in the shape in which a look shows it. */
function copyWritten({ call, use }: Contact, look: Call | undefined): Copy {
  const args = call.conduct.payload ?? call.action.args;
  const isRecord = use.resource?.kind !== 'file' && recordIn(look?.result ?? '');
  return isRecord ? copyOf(fieldsOf(args)) : copyOfText(wholeTextIn(args));
}

const valuesIn = (copy: Copy): string[] => [...copy.values()].flatMap((values) => [...values]);
const quoted = ({ hunks = [] }: Use, side: keyof Hunk): string[] =>
  hunks.flatMap((hunk) => linesOf(hunk[side]));

/** The values that a write brings, which were not in the text that it quotes, or else in its agent's look. */
export function broughtBy(write: Contact, look: Call | undefined): string[] {
  const before = new Set(quoted(write.use, 'before'));
  if (before.size > 0) return quoted(write.use, 'after').filter((line) => !before.has(line));
  const seen = look && copyShown(look, write.use.resource?.kind === 'file');
  return [...copyWritten(write, look)].flatMap(([key, values]) =>
    [...values].filter((value) => seen?.get(key)?.has(value) === false),
  );
}

/** Of writes that were sent together and succeeded, one that the next look lacks, and one that it shows. */
export function lostInParallel(look: Call, history: readonly Contact[]): (Contact | undefined)[] {
  const since = history.findLastIndex(({ use }) => use.effect === 'read');
  const [before, last] = [history[since]?.call, history.at(-1)];
  const together = history
    .slice(since + 1)
    .filter(
      ({ call: { answer, resultAt = 0 } }) =>
        answer.status === 'succeeded' && resultAt > (last?.call.at ?? 0) && resultAt < look.at,
    );
  if (together.length < 2) return [];
  const shown = valuesIn(copyShown(look, last?.use.resource?.kind === 'file')).join('\n');
  const stayed = (write: Contact): boolean => broughtBy(write, before).some((value) => shown.includes(value));
  function isLost(write: Contact): boolean {
    const [old, fresh] = [quoted(write.use, 'before'), broughtBy(write, before)];
    const changes = fresh.length > 0 || old.length > quoted(write.use, 'after').length;
    // A look at another part of a file lacks the write too.
    const covers = old.length > 0 ? shown.includes(old.join('\n')) : !!before && sameCall(before, look);
    return changes && covers && !stayed(write);
  }
  return [together.find(isLost), together.findLast(stayed)];
}

export interface Undoing {
  readonly older: Call;
  readonly newer: Call;
  readonly lost: readonly string[];
}

/** A write that is made from an earlier look, and leaves out what a later one showed. */
export function undoing(call: Call, use: Use, history: readonly Contact[]): Undoing | undefined {
  const sets =
    use.effect === 'replace' || (use.effect === 'write' && call.words.some((word) => SETTERS.has(word)));
  const since = history.findLastIndex((contact) => contact.use.effect !== 'read' && !contact.call.failed);
  const [newer, ...earlier] = history
    .slice(since + 1)
    .slice(-LOOKS_COMPARED)
    .map((contact) => contact.call)
    .reverse();
  if (!sets || use.hunks?.length || !newer || call.action.redacted) return undefined;
  const isFile = use.resource?.kind === 'file';
  // Two reads of different parts of a file differ though nothing has changed.
  const looks = earlier.filter(
    (older) => older.result !== newer.result && (!isFile || sameCall(older, newer)),
  );
  if (looks.length === 0) return undefined;
  const written = copyWritten({ call, use }, newer);
  const now = copyShown(newer, isFile);
  for (const older of looks) {
    // A tool that merges shows as much in its reply.
    const lost = dropped(copyShown(older, isFile), now, written).filter(
      (value) => !call.result.includes(value),
    );
    if (lost.length > 0) return { older, newer, lost };
  }
  return undefined;
}
