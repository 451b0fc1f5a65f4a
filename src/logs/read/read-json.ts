import { partOf, type Job } from '../../sim/job.ts';
import { reprAsJson } from '../python.ts';
import { JsonFault, parseValue, skipBlanks, SLICE } from './document.ts';
import { tryJson } from './json.ts';
import { checkBrokenLines } from './limits.ts';
import type { Adapter, Recorder } from './recorder.ts';
import { Walker } from './walk.ts';

/** Where data starts in a line. A logger's own brackets, as in `[12:00:01]` or `[INFO]`, start none. */
const OPENING =
  /\[*[{[]\s*(["'{]|\[\s*[{[\n\r]|[}\]][ \r]*$)|[[(]{1,3}(\(?['"{]|\(?[)\]],|[A-Z]\w{0,60}\()|\b[A-Z]\w{0,60}\(\s*\w+=/m;
const LONGEST_PREFIX = 300;
const SCALAR = /^(-?\d[\d.]{0,30}|true|false|null|".*")\s*$/;

/** How far along the rest of a line its data starts, or -1 if it has none. */
function offsetOfData(text: string, at: number, lineEnd: number): number {
  if (text.startsWith('{"', at)) return 0;
  // A bracket that ends its line opens data only if data follows.
  const head = text.slice(at, Math.min(lineEnd + 40, at + LONGEST_PREFIX)).replaceAll('\u00a0', ' ');
  if (SCALAR.test(head.slice(0, lineEnd - at))) return 0;
  const offset = head.search(OPENING);
  return at + offset < lineEnd ? offset : -1;
}

/** The JSON or Python value that starts here and its end, or else where the JSON breaks. */
function* valueAt(text: string, at: number): Job<[value: unknown, end: number] | JsonFault> {
  try {
    return yield* parseValue(text, at);
  } catch (error) {
    if (!(error instanceof JsonFault)) throw error;
    if (text.startsWith('{"', at)) return error;
    const { json, end } = reprAsJson(text, at);
    const value = json && tryJson(json);
    if (value !== undefined) return [value, end];
    // JSON fails at Python's first quote, which is no fault.
    return json === undefined && end > error.at && text[error.at] === "'"
      ? new JsonFault(skipBlanks(text, end))
      : error;
  }
}

/** Whether a value that failed was meant to run over several lines. A torn line is followed by a record of its own. */
function goesOn(text: string, from: number, lineEnd: number, amongLines: boolean): boolean {
  const next = skipBlanks(text, lineEnd);
  if (next === text.length) return false;
  if (text[next - 1] !== '\n' && /["'{[]/.test(text.charAt(next))) return true;
  return !amongLines && /^\[|^\{$|\[$/.test(text.slice(from, lineEnd).trimEnd());
}

/** One value after another, whether each takes a line or many. Torn lines and other text are skipped and counted. */
export function* readJson(text: string, log: Recorder, adapters: readonly Adapter[]): Job<void> {
  const walker = new Walker(log, adapters);
  let [paused, line, lineEnd, count] = [0, 0, -1, 0];
  let amongLines = false;
  let firstFault: JsonFault | undefined;

  function skipBroken(at: number, from: number, fault: JsonFault): void {
    // A document of many lines cannot be read past a fault, since its lines mean nothing alone.
    if (from === at && goesOn(text, from, lineEnd, amongLines)) throw fault;
    const isLast = skipBlanks(text, lineEnd) === text.length;
    // A line that stops short is at fault itself, though the JSON breaks only on the next.
    firstFault ??= fault.at > lineEnd && !isLast ? new JsonFault(from) : fault;
    log.miss('broken', `line ${line}`);
    checkBrokenLines(log.missed.get('broken'));
  }

  for (let at = skipBlanks(text, 0); at < text.length;) {
    const startsLine = at > lineEnd;
    for (; at > lineEnd; line += 1) lineEnd = (text.indexOf('\n', lineEnd + 1) + 1 || text.length + 1) - 1;
    const offset = offsetOfData(text, at, lineEnd);
    const from = at + offset;
    const fits = offset >= 0 && startsLine && lineEnd - from < SLICE;
    let value = fits ? tryJson(text.slice(from, lineEnd)) : undefined;
    let end = lineEnd;
    if (value === undefined && offset >= 0) {
      const found = yield* partOf(valueAt(text, from), 0, count === 0 ? 0.7 : 1);
      if (found instanceof JsonFault) skipBroken(at, from, found);
      else [value, end] = found;
    } else if (offset < 0 && /[^,\s]/.test(text.slice(at, lineEnd))) log.miss('text', `line ${line}`);
    if (value !== undefined) {
      amongLines = end <= lineEnd;
      log.run.line = amongLines ? line : undefined;
      if (!walker.take(value))
        yield* partOf(walker.open(value), (at + (end - at) * 0.7) / text.length, end / text.length);
      count += 1;
    }
    at = skipBlanks(text, end);
    if (at - paused > SLICE / 10) yield (paused = at) / text.length;
  }
  if (count === 0 && firstFault) throw firstFault;
  log.run.line = undefined;
  yield* walker.end();
}
