import type { GradedId } from '../../sim/challenges/worlds/index.ts';
import { coding } from '../build/coding.ts';
import { defineFigure } from '../figure.ts';
import { choice } from '../setting.ts';

export const HOMEWORK_NAMES: Record<GradedId, string> = {
  approval: 'Approval',
  parallel: 'Parallel',
  restart: 'Restart',
};

export default defineFigure({
  ...coding(choice('Challenge', HOMEWORK_NAMES, 'approval')),
  id: 'homework',
  chapter: 'homework',
  title: 'Homework: mend three programs',
  summary:
    'Each program looks right, and is not. Press Run to see what breaks it, and change it until it passes. Then download your work, and hand it in.',
  caption: 'Your code runs in this page, and is saved in this browser.',
  height: 1700,
});
