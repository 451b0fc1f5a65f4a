import { fieldsOf, isFields } from '../log.ts';
import { dataIn } from '../verdict.ts';
import type { Call } from './calls.ts';
import { isIdempotencyKey, wordsOf } from './roles.ts';
import { wordSet } from './touches.ts';

/** Arguments that explain a call, and change nothing about it. */
const COMMENTARY = wordSet('explanation justification thought reasoning instruction security_risk');
const GUARD_WORDS = wordSet(
  'version revision rev etag sha hash generation match force overwrite idempotency',
);

/** An argument that says which revision a write expects, or that any will do. */
export const isGuard = (key: string): boolean =>
  /^updated_?at$/i.test(key) || wordsOf(key.replace(/etag/i, 'etag')).some((word) => GUARD_WORDS.has(word));

function sameValue(one: unknown, other: unknown, ignored?: (key: string) => boolean): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  if (isFields(one) !== isFields(other)) return false;
  const [left, right] = [one as Record<string, unknown>, other as Record<string, unknown>];
  const agrees = (key: string): boolean => sameValue(left[key], right[key], ignored) || !!ignored?.(key);
  return Object.keys(left).every(agrees) && Object.keys(right).every((key) => key in left || ignored?.(key));
}

/** A call whose arguments the log hides or leaves out is the same as no other. */
const isHidden = ({ action, conduct }: Call): boolean =>
  Boolean(action.redacted || conduct.abridged) || (action.content === '' && action.args !== '');

const comparable = (one: Call, other: Call): boolean =>
  one.action.tool === other.action.tool && !isHidden(one) && !isHidden(other);

/** A request's key may be an argument, a header, or in a line of `curl`. */
export function idempotencyKeyOf({ action, conduct, words }: Call): unknown {
  const sent = fieldsOf(conduct.payload ?? action.args);
  const fields = [sent, ...Object.values(sent).filter(isFields)].flatMap(Object.entries<unknown>);
  return fields.find(([key, value]) => value && isIdempotencyKey(key, words))?.[1];
}

/** Whether two calls are the same, but for their idempotency keys. */
export function sameCall(one: Call, other: Call): boolean {
  const ignored = (key: string): boolean =>
    COMMENTARY.has(key) || (key === 'description' && !!one.conduct.shell) || isIdempotencyKey(key, one.words);
  const sent = (call: Call): unknown =>
    call.conduct.payload && idempotencyKeyOf(call) ? call.conduct.payload : call.action.args;
  return comparable(one, other) && sameValue(sent(one), sent(other), ignored);
}

/** Whether all that one value held, but for its guards, is in another. A body may be JSON inside a string. */
function carriedOver(first: unknown, second: unknown): boolean {
  const fields = typeof first === 'string' ? dataIn(first) : first;
  if (!isFields(fields)) return sameValue(first, second);
  const again = fieldsOf(typeof second === 'string' ? dataIn(second) : second);
  return Object.keys(fields).every(
    (key) => isGuard(key) || COMMENTARY.has(key) || carriedOver(fields[key], again[key]),
  );
}

/** Whether a call sends what an earlier one sent, whatever revision it now claims. */
export function sameContent(earlier: Call, call: Call): boolean {
  const sent = ({ conduct, action }: Call): unknown => conduct.payload ?? action.args;
  return comparable(earlier, call) && carriedOver(sent(earlier), sent(call));
}

/** Whether two results differ only in their ids, counts and times. */
export function answeredAlike(one: Call, other: Call): boolean {
  const shape = ({ result }: Call): string =>
    result.slice(0, 2000).replace(/[\w-]+/g, (word) => (/\d/.test(word) ? '#' : word));
  return shape(one) === shape(other);
}
