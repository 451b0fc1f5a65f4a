import type { Question } from '../../catalog/questions.ts';

export default [
  {
    id: 'parallel',
    question:
      'An edit tool reads a file, changes one line and writes the file back. In one turn, the model edits two different lines. What can go wrong?',
    options: [
      {
        text: 'Nothing, since the two edits touch different lines',
        reason: 'Each call writes the whole file, with the other’s line as it was when this call read it.',
      },
      {
        text: 'One edit is lost, and both calls succeed',
        correct: true,
        reason: 'If both read before either writes, the last write erases the first. Neither call can tell.',
      },
      {
        text: 'The second write fails with an error',
        reason: 'Only a guard would make it fail. A plain write replaces whatever is there.',
      },
    ],
  },
  {
    id: 'approval',
    question:
      'A person approves a deploy after reading commit A. Commit B then lands. What should the deploy carry?',
    options: [
      {
        text: 'The newest commit, read just before',
        reason: 'That read is fresh, so every guard lets it through. But nobody approved B.',
      },
      {
        text: 'The time of the approval, which soon expires',
        reason: 'A short life narrows the window. B can still land inside it.',
      },
      {
        text: 'Commit A, so that it is refused',
        correct: true,
        reason: 'The yes was for A. The refusal sends the agent back to ask about B.',
      },
    ],
  },
  {
    id: 'key',
    question:
      'An agent may crash in the middle of paying an invoice. Which idempotency key makes its restart safe?',
    options: [
      {
        text: 'One that is made from the invoice’s number',
        correct: true,
        reason: 'The second life makes the same key, with no need to remember anything.',
      },
      {
        text: 'A random one, made before the retry loop',
        reason: 'That covers retries in one life. The crash erases it, and the second life makes another.',
      },
      {
        text: 'A random one, saved once the payment succeeds',
        reason: 'The crash can come between the payment and the save. Saving it before paying would work.',
      },
    ],
  },
] satisfies Question[];
