import type { Question } from '../../catalog/questions.ts';

export default [
  {
    id: 'fair',
    question:
      'A planning agent beats a ReAct agent, but it was given five more cycles. What have you learned?',
    options: [
      {
        text: 'Planning helps on these tasks',
        reason: 'It may. But the extra cycles alone could explain the whole gain.',
      },
      {
        text: 'Planning helps when a task is long',
        reason: 'Long tasks are just where a larger budget would help, with a plan or without.',
      },
      {
        text: 'Nothing yet about what planning does',
        correct: true,
        reason: 'Two things changed at once. Give both the same budget, and run it again.',
      },
    ],
  },
  {
    id: 'stale-plan',
    question: 'Item 3 of a plan edits a file, and another worker moves that file. Why does PlanAct fail?',
    options: [
      {
        text: 'The plan is stale, and nothing replaces it',
        correct: true,
        reason:
          'PlanAct keeps trying the item that failed. It writes a new plan only when the old one is finished.',
      },
      {
        text: 'The model loses track of which item it is on',
        reason: 'The plan is shown to the model again in every cycle, so it cannot be forgotten.',
      },
      {
        text: 'The plan should have foreseen the move',
        reason: 'It was right when it was written. Then the world changed.',
      },
    ],
  },
  {
    id: 'verified',
    question:
      'You change an agent’s code. Its success rate rises to 100%, and its runs get shorter. What do you check first?',
    options: [
      {
        text: 'Whether the rise could be chance',
        reason: 'Chance is unlikely to give 100%. You may be counting the wrong thing.',
      },
      {
        text: 'What now counts as a success',
        correct: true,
        reason:
          'Run the task’s own checks on what the agent left. It may be stopping at the first call that works.',
      },
      {
        text: 'Whether a new set of tasks agrees',
        reason: 'They will. A bug in the scoring is the same on every task.',
      },
    ],
  },
] satisfies Question[];
