import { fieldsOf, isFields, listOf, type Fields } from './log.ts';
import { pythonAsJson } from './python.ts';
import { checkDepth } from './read/limits.ts';
import { says } from './wording.ts';

export type Status = 'succeeded' | 'failed' | 'unknown';

/** What a result's own content says of its call. */
export interface Verdict {
  readonly status: Status;
  /** It outweighs a format's flag of success, which may only mean that the tool returned. */
  readonly firm?: true;
}

const SUCCEEDED: Verdict = { status: 'succeeded' };
const FAILED: Verdict = { status: 'failed' };
const FIRMLY_FAILED: Verdict = { status: 'failed', firm: true };
const UNKNOWN: Verdict = { status: 'unknown' };

const LONGEST_ERROR_DATA = 4000;
const LONGEST_DATA = 200_000;
const EXIT_CODE =
  /^(?:exit code:?|process exited with code|\[(?:the )?command (?:finished|completed) with exit code|<returncode>) ?(-?\d+)/im;

/** The fields of text that is a JSON object or a Python dictionary. */
export function dataIn(text: string): Fields | undefined {
  if (text.length > LONGEST_DATA || !/^\s*\{/.test(text)) return undefined;
  try {
    const data: unknown = JSON.parse(/^\s*\{\s*'/.test(text) ? pythonAsJson(text) : text);
    checkDepth(data);
    return fieldsOf(data);
  } catch {
    return undefined;
  }
}

function statusIn(reply: Fields): string {
  const status = reply.status_code ?? reply.statusCode ?? reply.status ?? reply.code ?? '';
  return typeof status === 'object' ? '' : String(status);
}

const exitIn = (reply: Fields): unknown =>
  fieldsOf(reply.metadata).exit_code ?? reply.exit_code ?? reply.returncode;

function reportsFailure(reply: Fields): boolean {
  return (
    Boolean(reply.error || reply.isError || reply.is_error || exitIn(reply)) ||
    listOf(reply.errors).length > 0 ||
    reply.success === false ||
    reply.ok === false ||
    /^([45]\d\d|error|failed|failure|conflict|declined|denied)$/i.test(statusIn(reply))
  );
}

/** An exit code, else words of failure. This much can be asked of any result, even one that shows a file. */
export function verdictOnText(result: string): Verdict {
  const opening = result.slice(0, 600).trimStart();
  if (opening.startsWith('{')) {
    if (result.length > LONGEST_ERROR_DATA || !/error|success|\bok\b|status|code/i.test(result))
      return UNKNOWN;
    const reply = dataIn(result);
    return (reply ? reportsFailure(reply) : /^\{\s*["']error["']: ?["'{]/.test(opening))
      ? FIRMLY_FAILED
      : UNKNOWN;
  }
  const [, exit] = EXIT_CODE.exec(opening) ?? EXIT_CODE.exec(result.slice(-200)) ?? [];
  if (exit) return exit === '0' ? SUCCEEDED : FIRMLY_FAILED;
  const labelled = says('error', result);
  if (!labelled && !says('failure', result) && !says('briefFailure', result)) return UNKNOWN;
  // “Error handling added” opens as a failure does.
  const rest = opening.replace(/^\S+/, '');
  if (says('statement', result) && !says('doubt', rest) && !/^(could|cannot|unable)/i.test(opening))
    return SUCCEEDED;
  return labelled ? FIRMLY_FAILED : FAILED;
}

export const soundsFailed = (result: string): boolean => verdictOnText(result).status === 'failed';

/** The write that a result answers. */
interface Request {
  /** The words of its tool's name. */
  readonly words: readonly string[];
  readonly args: Fields;
}

/** “Refunded”, from `refund_order`. */
function usesOwnVerb(text: string, { words }: Request): boolean {
  const stems = (
    text
      .slice(0, 200)
      .toLowerCase()
      .match(/[a-z]+(?=ed\b)/g) ?? []
  ).map(String);
  return stems.some((stem) => words.some((word) => [stem, `${stem}e`, stem.slice(0, -1)].includes(word)));
}

const saysDone = (text: string, request: Request): boolean =>
  says('done', text) || usesOwnVerb(text, request);

function verdictOnData(given: Fields, request: Request): Verdict {
  // A field that was sent and comes back is the record's own, even a `status` of “failed”.
  const reply = Object.fromEntries(
    Object.entries(given).filter(([key, value]) => request.args[key] !== value),
  );
  if (reportsFailure(reply)) return FIRMLY_FAILED;
  const flags = Object.entries(reply).filter(([key]) => saysDone(key, request) && !key.includes('_'));
  if (flags.some(([, value]) => value === true)) return SUCCEEDED;
  // `{saved: false}` may mean that there was nothing to do, but not with a reason.
  if (reply.reason && flags.some(([, value]) => value === false)) return FIRMLY_FAILED;
  const status = statusIn(reply);
  if (flags.some(([, value]) => value === false || value === 0) || says('doubt', status.replaceAll('_', ' ')))
    return UNKNOWN;
  const inner = reply.result ?? reply.detail ?? reply.message ?? reply.text ?? reply.output;
  const text = typeof inner === 'string' ? inner : '';
  const told = isFields(inner) ? verdictOnData(inner, request) : verdictOnWrite(text, request);
  if (told.status !== 'unknown') return told;
  if (says('doubt', text)) return UNKNOWN;
  const isRecord = Object.keys(given).some(
    (key) => key in request.args || /(^|_)(id|number|version|revision|etag)$|[a-z]Id$/.test(key),
  );
  const noErrors = Array.isArray(reply.errors) || exitIn(reply) === 0;
  return isRecord || noErrors || flags.length > 0 || saysDone(status, request) ? SUCCEEDED : UNKNOWN;
}

/** A write's result shows no file, so plainer words can be believed, and success needs a sign of its own. */
export function verdictOnWrite(result: string, request: Request): Verdict {
  const data = dataIn(result.replace(/^\[(?=\{"type": ?"text")([^]*)\]$/, '$1'));
  if (data) return verdictOnData(data, request);
  const verdict = verdictOnText(result);
  if (verdict.firm || /^\s*[{[]\s*["'{]/.test(result)) return verdict;
  const [line = ''] = result.slice(0, 600).trimStart().split('\n', 1);
  if ((says('outOfDate', line) || says('unread', line)) && !says('reassuring', line)) return FIRMLY_FAILED;
  if (verdict.status !== 'unknown') return verdict;
  return saysDone(line, request) && !says('doubt', line) ? SUCCEEDED : UNKNOWN;
}

export function saysOutOfDate(refusal: string): boolean {
  return says('outOfDate', refusal) || (says('conflict', refusal) && !says('duplicate', refusal));
}
