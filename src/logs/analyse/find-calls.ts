import type { Job } from '../../sim/job.ts';
import { answerTo, NO_ANSWER, usesFailed } from './answers.ts';
import type { Call } from './calls.ts';
import { classify, ToolGuess, type Guidance } from './classify.ts';
import { entryIn, type LogTrace } from '../log.ts';
import { Resources } from './resources.ts';

export interface Calls {
  /** By the index of the action. */
  readonly calls: ReadonlyMap<number, Call>;
  readonly resources: Resources;
  readonly guesses: readonly ToolGuess[];
}

export const STEPS_A_SLICE = 200;

export function* findCalls(trace: LogTrace, guidance: Guidance): Job<Calls> {
  const guesses = new Map<string, ToolGuess>();
  const resources = new Resources();
  const calls = new Map<number, Call>();
  for (const [at, step] of trace.entries()) {
    if (at % STEPS_A_SLICE === 0) yield at / trace.length;
    if (step.kind === 'action') {
      const guess = entryIn(guesses, step.tool ?? '', (tool) => new ToolGuess(tool));
      const conduct = classify(step, guess, guidance);
      const uses = conduct.touches.map(({ target, ...use }) => ({
        ...use,
        resource: target && resources.resolve(target),
      }));
      const writes = uses.some(({ effect }) => effect !== 'read');
      const unanswered = { resultAt: undefined, result: '', answer: NO_ANSWER, failed: false };
      calls.set(at, { at, action: step, words: guess.words, conduct, uses, writes, ...unanswered });
    }
    const answered = step.call === undefined ? undefined : calls.get(step.call);
    if (answered) {
      answered.resultAt = at;
      answered.result = step.content;
      answered.answer = answerTo(answered, step);
      answered.failed = usesFailed(answered);
    }
  }
  return { calls, resources, guesses: [...guesses.values()] };
}
