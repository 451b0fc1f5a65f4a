import type { Question } from '../../catalog/questions.ts';

export default [
  {
    id: 'cause',
    question: 'An agent saw a notebook in A, but A was empty when it reached in. What would have helped?',
    options: [
      {
        text: 'A model that reasons more carefully',
        reason: 'It would get the same observation, and that showed a notebook in A.',
      },
      {
        text: 'A later look at the bins',
        correct: true,
        reason: 'The reasoning was sound. Only newer evidence could have changed the choice.',
      },
      {
        text: 'A memory of more steps',
        reason: 'It remembered perfectly. What it remembered had stopped being true.',
      },
    ],
  },
  {
    id: 'metric',
    question: 'A new agent makes no invalid takes. What do you know?',
    options: [
      {
        text: 'It acts only on fresh observations',
        reason: 'An agent that never acts makes no invalid takes either, however stale its memory.',
      },
      {
        text: 'It does the job better than the cached agent',
        reason: 'It may never fetch a notebook at all. You cannot tell from this one count.',
      },
      {
        text: 'Very little, from that count alone',
        correct: true,
        reason: 'You also need to know how many notebooks it got, and with how many looks.',
      },
    ],
  },
  {
    id: 'atomic',
    question: 'What makes an invalid take impossible?',
    options: [
      {
        text: 'The executor checks the revision as it writes',
        correct: true,
        reason: 'The check and the write are one operation, so no change can fall between them.',
      },
      {
        text: 'The agent checks the revision, then writes',
        reason: 'Those are two steps, and another worker fits between them.',
      },
      {
        text: 'The agent looks again just before it writes',
        reason: 'That leaves less time for a change, but the world can still change after the second look.',
      },
    ],
  },
] satisfies Question[];
