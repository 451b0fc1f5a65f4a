import { InputError } from '../../sim/input-error.ts';
import { inDigits } from '../../sim/words.ts';

/** In binary megabytes, so that a file is accepted whichever way its owner's system counts. */
export const MOST_MEGABYTES = 100;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
export const MOST_STEPS = 200_000;
/** Each is searched for its end, which is slow. */
const MOST_BROKEN_LINES = 1000;
/** Deeper data would overflow the stack of whatever prints or compares it. */
const MOST_DEPTH = 500;

export function checkSize(bytes: number, subject = 'It'): void {
  if (bytes > MOST_BYTES)
    throw new InputError(
      `${subject} is larger than the limit of ${MOST_MEGABYTES} MB. Split it, and open one part.`,
    );
}

export function checkSteps(steps: number): void {
  if (steps > MOST_STEPS) {
    const limit = inDigits(MOST_STEPS);
    throw new InputError(`It has more than the limit of ${limit} steps. Split it, and open one part.`);
  }
}

export function checkBrokenLines(broken: { count: number; example: string | undefined } | undefined): void {
  const limit = `the limit of ${inDigits(MOST_BROKEN_LINES)} broken lines`;
  if (broken && broken.count > MOST_BROKEN_LINES)
    throw new InputError(`It has more than ${limit}, from ${broken.example}.`);
}

export function checkDepth(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth >= MOST_DEPTH)
    throw new InputError(`It nests data deeper than the limit of ${MOST_DEPTH} levels.`);
  for (const item of Array.isArray(value) ? value : Object.values(value)) checkDepth(item, depth + 1);
}
