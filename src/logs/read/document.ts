import type { Job } from '../../sim/job.ts';
import { endOfString, tryJson } from './json.ts';

/** Where JSON stops making sense. Engines word this differently, and some give no place. */
export class JsonFault extends Error {
  constructor(readonly at: number) {
    super('Not JSON.');
  }
}

/** Characters that `JSON.parse` takes in a few milliseconds. */
export const SLICE = 500_000;
const DEEPEST_DESCENT = 32;

const NOT_BLANK = /[^\s\ufeff]/g;
const PRIMITIVE_END = /[\s,\]}]/g;

function find(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}

export const skipBlanks = (text: string, from: number): number => find(NOT_BLANK, text, from);

/** The end of the object or list that opens here, if it comes within a slice. */
function endOfContainer(text: string, from: number): number | undefined {
  const limit = Math.min(text.length, from + SLICE);
  for (let at = from, depth = 0; at < limit; at += 1) {
    const code = text.charCodeAt(at);
    if (code === 0x22) at = endOfString(text, at) - 1;
    else if (code === 0x7b || code === 0x5b) depth += 1;
    else if ((code === 0x7d || code === 0x5d) && (depth -= 1) === 0) return at + 1;
  }
  return undefined;
}

/**
 * The value that starts here, and its end. `JSON.parse` does the parsing. This only walks into a container that is
 * too large for one slice, so that a read can pause, or that is refused, since Python's NaN or a web page's no-break
 * spaces may be all that is wrong. Where the walk stops is the fault's place, with no second pass over 100 MB.
 */
export function* parseValue(text: string, from: number, depth = 0): Job<[value: unknown, end: number]> {
  const close = { '{': '}', '[': ']' }[text.charAt(from)];
  let end = close ? endOfContainer(text, from) : find(PRIMITIVE_END, text, from);
  if (text[from] === '"') end = Math.min(endOfString(text, from), text.length);
  const whole = end === undefined ? undefined : tryJson(text.slice(from, end));
  if (end !== undefined && whole !== undefined) return [whole, end];
  // Python writes these where JSON has no number.
  if (!close && /^(NaN|-?Infinity)$/.test(text.slice(from, end))) return [null, end ?? from];
  if (!close || depth > DEEPEST_DESCENT) throw new JsonFault(end === text.length ? end : from);

  const keys: unknown[] = [];
  const values: unknown[] = [];
  let paused = from;
  let at = skipBlanks(text, from + 1);
  while (values.length > 0 || text[at] !== close) {
    if (close === '}') {
      if (text[at] !== '"') throw new JsonFault(at);
      const [key, keyEnd] = yield* parseValue(text, at);
      keys.push(key);
      at = skipBlanks(text, keyEnd);
      if (text[at] !== ':') throw new JsonFault(at);
      at = skipBlanks(text, at + 1);
    }
    const [value, valueEnd] = yield* parseValue(text, at, depth + 1);
    values.push(value);
    at = skipBlanks(text, valueEnd);
    if (text[at] === close) break;
    if (text[at] !== ',') throw new JsonFault(at);
    at = skipBlanks(text, at + 1);
    if (at - paused > SLICE / 10) yield (paused = at) / text.length;
  }
  return [
    close === ']' ? values : Object.fromEntries(keys.map((key, index) => [key, values[index]])),
    at + 1,
  ];
}

/** “line 3, column 14”. */
export function placeOf(text: string, at: number): string {
  let [line, start] = [1, 0];
  for (let end = text.indexOf('\n'); end >= 0 && end < at; end = text.indexOf('\n', end + 1))
    [line, start] = [line + 1, end + 1];
  return `line ${line}, column ${at - start + 1}`;
}
