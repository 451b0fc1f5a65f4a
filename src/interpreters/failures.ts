import type { ErrorOutput } from '../sim/challenges/agent.ts';
import { inDigits } from '../sim/words.ts';
import type { Language } from './language.ts';
import { MEGABYTES, MOST_SAID } from './limits.ts';

/** How much of a long line is shown on each side of a syntax error. */
const AROUND = 60;

const fatal = (reason: string, line?: number): ErrorOutput => ({ kind: 'error', reason, line, fatal: true });

export function stalled(steps: number, line?: number): ErrorOutput {
  const where = line ? `, near line ${line}` : '';
  return fatal(
    `The agent took more than ${inDigits(steps)} steps, and was stopped. It may be in an endless loop${where}.`,
    line,
  );
}

/** `column` counts characters from 1. */
export function syntaxError(source: string, problem: string, line: number, column: number): ErrorOutput {
  const characters = [...(source.split('\n')[line - 1] ?? '').trimEnd()];
  const [from, at] = [Math.max(0, column - 1 - AROUND), column - 1];
  // A tab is as wide as its place on the line makes it, so the mark would drift from it.
  const excerpt = characters
    .slice(from, at + AROUND)
    .join('')
    .replaceAll('\t', ' ');
  return {
    ...fatal(
      `There is a syntax error on line ${line}, at character ${column}: ${problem.replace(/[^.?]$/, '$&.')}`,
      line,
    ),
    stderr: excerpt ? `${excerpt}\n${' '.repeat(at - from)}^` : undefined,
  };
}

/** A failure for want of something that only a real process has, with the way to get it. */
export function lacking(failure: Omit<ErrorOutput, 'kind'>, language: Language): ErrorOutput {
  const command = language === 'python' ? 'python3 agent.py' : 'COMMAND';
  const reason = `${failure.reason.replace(/\.$/, '')}. Here an agent is one file, with no packages, threads, processes or network. A program that needs them is checked with: check CHALLENGE -- ${command}`;
  return { ...failure, kind: 'error', reason };
}

export const OUT_OF_MEMORY = fatal(
  `The agent used more than its ${MEGABYTES} MB of memory. It may be in an endless loop.`,
);
export const TOO_WORDY = fatal(
  `The agent’s prints and calls came to more than ${inDigits(MOST_SAID)} characters, over all its schedules.`,
);
export const TOO_SLOW = fatal(
  'The agent computed for too long, and was stopped. It may be in an endless loop.',
);
export const TOO_DEEP = fatal('The agent’s calls nest too deeply. Does a function call itself without end?');
export const NEVER_WAKES = fatal('The agent is awaiting something that nothing will ever settle.');

/** The host's own stack can run out before the interpreter's. Firefox calls that an InternalError. */
export const isOverflow = (error: unknown): boolean => /^(RangeError|InternalError)/.test(String(error));
