import { expect, test } from 'vitest';
import { answerKey, type Question } from '../catalog/questions.ts';
import { CHECKS, RIGHT_ANSWERS } from './checks.ts';

type Options = Question['options'];

const all = Object.entries(CHECKS).flatMap(([scope, questions]) =>
  questions.map((question) => ({ ...question, scored: answerKey(scope, question) in RIGHT_ANSWERS })),
);

/** A tie counts for the guesser. */
const byLength = (pick: (...lengths: number[]) => number) => (options: Options) =>
  options.filter(({ text }) => text.length === pick(...options.map((option) => option.text.length)));

const GUESSERS: [string, (options: Options) => Options][] = [
  ['the longest', byLength(Math.max)],
  ['the shortest', byLength(Math.min)],
  ['the first', (options) => options.slice(0, 1)],
  ['the second', (options) => options.slice(1, 2)],
  ['the last', (options) => options.slice(-1)],
];

test.each(GUESSERS)('always choosing %s option scores at most 40%%', (_, guess) => {
  for (const questions of [all, all.filter(({ scored }) => scored)]) {
    const right = questions.filter(({ options }) => guess(options).some(({ correct }) => correct));
    expect(right.length / questions.length, right.map(({ id }) => id).join(', ')).toBeLessThanOrEqual(0.4);
  }
});
