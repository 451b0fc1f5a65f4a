import type { Question } from '../../catalog/questions.ts';

export default [
  {
    id: 'skew',
    question:
      'Two doctors are on call, and one must stay. Two agents each send a different doctor home at once. Which guard prevents it?',
    options: [
      {
        text: 'A revision on each doctor’s own record',
        reason:
          'Each agent writes a record that nobody else touched, so both writes pass. That is write skew.',
      },
      {
        text: 'An idempotency key on each request',
        reason: 'These are two different requests. A key only recognises a repeat of one.',
      },
      {
        text: 'A revision on the whole on-call list',
        correct: true,
        reason:
          'The decision rested on both records, so the guard must cover both. The second write is refused.',
      },
    ],
  },
  {
    id: 'timeout',
    question: 'A payment call times out. What makes it safe for the agent to try again?',
    options: [
      {
        text: 'Sending the same idempotency key as before',
        correct: true,
        reason: 'If the first call worked, the service repeats its answer and pays nothing more.',
      },
      {
        text: 'Looking again, and sending the new revision',
        reason: 'The new revision already includes the first payment, so the second one passes.',
      },
      {
        text: 'Sending a fresh idempotency key',
        reason: 'A new key announces a new request, and the service carries it out.',
      },
    ],
  },
  {
    id: 'refusal',
    question: 'An edit is refused because the file has changed since it was read. What should the agent do?',
    options: [
      {
        text: 'Wait a moment, and resend the edit',
        reason: 'It carries the old revision, and a revision never goes back. It will be refused every time.',
      },
      {
        text: 'Read the file again, and decide anew',
        correct: true,
        reason:
          'The change may call for a different edit, or for none. Limit the tries, since it can happen again.',
      },
      {
        text: 'Fetch the new revision, and send the edit with that',
        reason: 'That passes the guard and defeats it: the edit still rests on the old contents.',
      },
    ],
  },
] satisfies Question[];
