import type { Question } from '../../catalog/questions.ts';

export default [
  {
    id: 'age',
    question: 'A write rests on a look that is 200 steps old. What do you know?',
    options: [
      {
        text: 'After so long, the write must be stale',
        reason: 'Only if the resource changed meanwhile. The age of the look cannot tell you that.',
      },
      {
        text: 'The agent was wrong not to look again',
        reason: 'It did look. Whether it should have looked again depends on who else writes there.',
      },
      {
        text: 'It had time in which to go stale',
        correct: true,
        reason: 'Any change in that time would have gone unseen. There may have been none.',
      },
    ],
  },
  {
    id: 'clean',
    question:
      'A colleague edits a file between your agent’s read and its write. Which log would show a stale write?',
    options: [
      {
        text: 'One whose write tool refuses a changed file',
        correct: true,
        reason: 'The refusal is in the log, so the guard both stops the write and witnesses the change.',
      },
      {
        text: 'One with an exact time on every step',
        reason: 'Times give the age of the look. They do not record your colleague’s edit.',
      },
      {
        text: 'One that keeps all of the model’s reasoning',
        reason: 'The model did not know of the edit either.',
      },
    ],
  },
  {
    id: 'retry',
    question: 'A refund times out, and the agent sends it again unchanged. Why is that a finding?',
    options: [
      { text: 'The same call will only fail again', reason: 'It may well succeed, and that is the danger.' },
      {
        text: 'The first may have gone through',
        correct: true,
        reason:
          'A timeout says only that no reply came. A look would tell, and an idempotency key makes the retry safe.',
      },
      {
        text: 'A payment must never be retried',
        reason: 'A retry under the same idempotency key is a sound way to recover.',
      },
    ],
  },
] satisfies Question[];
