import { fieldsOf, type LogStep, type Reported } from '../log.ts';
import { saysOutOfDate, soundsFailed, verdictOnText, verdictOnWrite, type Verdict } from '../verdict.ts';
import { says } from '../wording.ts';
import type { WriteOutcome } from './analysis.ts';
import type { Answer, Call } from './calls.ts';
import { showsRecord } from './sightings.ts';

export const NO_ANSWER: Answer = { status: 'unknown' };

const onFile = ({ uses }: Call): boolean => uses.some(({ resource }) => resource?.kind === 'file');
const isBehind = ({ conduct, result }: Call): boolean =>
  conduct.pushes === true && says('pushBehind', result);

/** From a write to a file, a bare number may be a size. From a call that adds, it may be a new id. */
function verdictOnNumber(call: Call, number: string): Verdict | undefined {
  const adds = call.uses.some(({ effect }) => effect === 'add');
  if (onFile(call) || (adds && !/^50[234]$/.test(number))) return { status: 'succeeded' };
  return /^(40[1349]|412|42[29]|50[234])$/.test(number) ? { status: 'failed' } : undefined;
}

function verdictOn(call: Call, reported: Reported | undefined): Verdict {
  const { writes, conduct, uses, result, words, action } = call;
  if (!writes) {
    // A file may itself begin with “Error”, and a record may have a `status` of its own.
    const mayQuote = onFile(call) && result.slice(0, 2000).split('\n', 4).length > 3 && !conduct.shell;
    const isContent = mayQuote || (showsRecord(call, result) && !says('missing', result));
    const verdict = isContent ? NO_ANSWER : verdictOnText(result);
    if (verdict.status === 'unknown' && uses.length > 0 && result !== '') return { status: 'succeeded' };
    return reported && verdict.status === 'failed' && onFile(call) ? { status: 'failed' } : verdict;
  }
  if (isBehind(call)) return { status: 'failed', firm: true };
  if (conduct.shell && onFile(call) && result.trim() === '') return { status: 'succeeded' };
  if (conduct.compound) return reported ? NO_ANSWER : verdictOnText(result);
  const [number] = /^[1-9]\d{0,15}(?=\s*$)/.exec(result) ?? [];
  return (
    (number ? verdictOnNumber(call, number) : undefined) ??
    verdictOnWrite(result, { words, args: fieldsOf(action.args) })
  );
}

/** The format's flag decides, unless it says success and the content says otherwise. */
export function answerTo(call: Call, step: LogStep): Answer {
  // An `error` that the wording does not explain is the format's own.
  const reported = step.reported ?? (step.error && !soundsFailed(step.content) ? 'failed' : undefined);
  if (reported === 'cancelled') return { status: 'failed', basis: 'flag', cancelled: true };
  const { status, firm } = verdictOn(call, reported);
  if (!reported) return status === 'unknown' ? NO_ANSWER : { status, basis: 'content' };
  if (reported === 'failed' || status !== 'failed')
    return { status: reported, basis: status === reported ? 'both' : 'flag' };
  if (firm) return { status, basis: 'content' };
  return call.writes ? NO_ANSWER : { status: reported, basis: 'flag' };
}

/** Whether a call's failure, or its shell's complaint, is that of the reads and writes in it. */
export function usesFailed(call: Call): boolean {
  const { answer, conduct, writes, result } = call;
  if (answer.cancelled) return true;
  if (!writes && conduct.shell && onFile(call)) return says('unreadable', result);
  return answer.status === 'failed' && (!writes || !conduct.compound || isBehind(call));
}

/** Beside other commands, only git's own line tells that it was the write that was refused. */
export function refusedAsOld(call: Call): boolean {
  if (!call.failed || call.answer.cancelled) return false;
  return isBehind(call) || (!call.conduct.unknown && saysOutOfDate(call.result));
}

/** It failed in a way that does not say whether it was carried out. */
export const lostReply = (call: Call): boolean =>
  call.answer.status === 'failed' &&
  !call.answer.cancelled &&
  !refusedAsOld(call) &&
  says('noReply', call.result);

export function outcomeOf(call: Call): WriteOutcome {
  if (call.answer.status === 'succeeded') return 'landed';
  return call.failed && !lostReply(call) ? 'refused' : 'unknown';
}
