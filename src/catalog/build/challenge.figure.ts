import type { PracticeId } from '../../sim/challenges/worlds/index.ts';
import { defineFigure } from '../figure.ts';
import { choice, flag, integer } from '../setting.ts';
import { coding } from './coding.ts';

export const CHALLENGE_NAMES: Record<PracticeId, string> = {
  notebook: 'Notebook',
  config: 'Config',
  refund: 'Refund',
  'on-call': 'On call',
  seats: 'Seats',
};

export const HINTS = 3;

const shared = coding(choice('Challenge', CHALLENGE_NAMES, 'notebook'));
const settings = {
  ...shared.settings,
  hints: integer('Hints shown', { min: 0, max: HINTS, default: 0 }),
  solution: flag('Show the solution'),
};

export default defineFigure<typeof settings, typeof shared.results>({
  ...shared,
  id: 'challenge',
  chapter: 'build',
  title: 'Can your agent survive every schedule?',
  summary:
    'Write the agent. The checker plays every way in which another worker could interfere, and shows the shortest run that breaks it.',
  caption: 'Your code runs in this page, and is saved in this browser.',
  height: 1520,
  settings,
});
