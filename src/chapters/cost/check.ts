import type { Question } from '../../catalog/questions.ts';

export default [
  {
    id: 'scope',
    question:
      'An agent edits one file in a large, busy repository. A guard refuses if any file has changed, so nearly every edit fails. What helps most?',
    options: [
      {
        text: 'Retry the edit with a back-off, until it gets through',
        reason: 'Each retry faces the same odds, and those fall with every file that the guard watches.',
      },
      {
        text: 'Drop the guard, since real conflicts are rare',
        reason: 'The good edits would get through, but so would the bad ones.',
      },
      {
        text: 'Check only the files that the edit depends on',
        correct: true,
        reason: 'Changes elsewhere then cancel nothing, and a change that matters is still caught.',
      },
    ],
  },
  {
    id: 'precondition',
    question:
      'An executor has no guard. You make it refuse takes from empty bins. What happens to completed takes?',
    options: [
      {
        text: 'They stay the same, since it refuses only bad takes',
        correct: true,
        reason:
          'It refuses exactly the takes that would have been invalid. Those become canceled, and the rest are as before.',
      },
      {
        text: 'They rise, since fewer takes are wasted',
        reason: 'A guard can only refuse. To complete more, the agent needs a fresher look or another try.',
      },
      {
        text: 'They fall, since every guard refuses some good takes',
        reason:
          'They would under a revision, which refuses some good takes too. A precondition refuses none of those.',
      },
    ],
  },
  {
    id: 'too-fast',
    question:
      'A price changes many times a second, and your agent takes five seconds to decide. When should it look again?',
    options: [
      {
        text: 'As often as it can, to keep its copy fresh',
        reason: 'Each look costs something, and even the newest is out of date five seconds later.',
      },
      {
        text: 'No look can fix this: guard the write',
        correct: true,
        reason:
          'The price will change while the agent decides. Only a check in the same operation as the write catches that.',
      },
      {
        text: 'Once, at the last moment before it decides',
        reason:
          'That is the best moment, but the price then has five seconds to move. The look buys almost nothing.',
      },
    ],
  },
] satisfies Question[];
