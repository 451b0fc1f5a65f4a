import type { Question } from '../../catalog/questions.ts';

export default [
  {
    id: 'observation',
    question: 'What is an observation?',
    options: [
      {
        text: 'The model’s own account of what it has noticed so far',
        reason: 'That is the model’s own text. An observation comes to the model from outside.',
      },
      {
        text: 'The result of a tool call, if that call succeeded',
        reason: 'Too narrow. A request, an approval, an error and a timeout are observations too.',
      },
      {
        text: 'Anything that reaches the model from outside',
        correct: true,
        reason: 'It may be a request, a tool’s answer, an approval or a timeout. It may also be wrong.',
      },
    ],
  },
  {
    id: 'fields',
    question: 'The transcript already holds everything. Why keep fields beside it?',
    options: [
      {
        text: 'Code can check a field without interpreting a chat',
        correct: true,
        reason: 'A field has one value and a known source, so a gate or a test can simply read it.',
      },
      {
        text: 'A field is checked, so it cannot hold a wrong value',
        reason: 'A field is only as good as its source. A wrong tool result makes a wrong field.',
      },
      {
        text: 'A model cannot make sense of a long transcript',
        reason:
          'It often can. The trouble is that code cannot tell a real approval from a note that claims one.',
      },
    ],
  },
  {
    id: 'boundary',
    question: 'The model has proposed refund_order. What happens before any money moves?',
    options: [
      {
        text: 'Nothing more, since the model has made the call',
        reason: 'A tool call is text until the application runs it, and the application may refuse.',
      },
      {
        text: 'The application checks schema, permission, approval and transition',
        correct: true,
        reason: 'All four must open. One shut gate is enough to keep the money where it is.',
      },
      {
        text: 'The model is asked to confirm that it is sure',
        reason: 'That is only another proposal. A model that was fooled once can be fooled twice.',
      },
    ],
  },
] satisfies Question[];
