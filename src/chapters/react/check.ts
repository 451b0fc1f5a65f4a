import type { Question } from '../../catalog/questions.ts';

export default [
  {
    id: 'author',
    question: 'After its action, a model writes its own “Observation:” line. What should the application do?',
    options: [
      {
        text: 'Keep it, if it looks like a plausible result',
        reason: 'No tool ran. The model made that line up.',
      },
      {
        text: 'End the run as a failure',
        reason: 'The action before it may be sound, and can still be run.',
      },
      {
        text: 'Discard it, and run the action',
        correct: true,
        reason: 'An observation counts only because it comes from outside the model.',
      },
    ],
  },
  {
    id: 'belief',
    question: 'A model quotes last year’s price, and reasons perfectly from it. What would help?',
    options: [
      {
        text: 'Giving it a tool that looks up the current price',
        correct: true,
        reason: 'The model lacks a fact, and only a tool can bring one in.',
      },
      { text: 'Asking ten times, and taking a vote', reason: 'All ten would start from the same old price.' },
      {
        text: 'More cycles, so it can check its work',
        reason: 'Without a tool, each cycle starts from the same old price.',
      },
    ],
  },
  {
    id: 'loop',
    question:
      'A run repeats a search until it hits its limit, always with the same result. What do you change?',
    options: [
      {
        text: 'Raise the limit, so that it has time to finish',
        reason: 'It would search twice as often, and use more than twice the tokens.',
      },
      {
        text: 'Stop on repeats, then fix the cause',
        correct: true,
        reason:
          'The run is learning nothing new. Stopping early saves tokens, and tells you what went wrong.',
      },
      {
        text: 'Allow the tool more retries',
        reason: 'The search is not failing. It works, and finds the same thing.',
      },
    ],
  },
] satisfies Question[];
