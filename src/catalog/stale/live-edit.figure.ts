import { LENGTH, playTry, type Cure, type Try } from '../../sim/live-edit/try.ts';
import { daringTry } from '../../sim/live-edit/window.ts';
import { defineFigure } from '../figure.ts';
import { result } from '../result.ts';
import { choice, integer, optional, stepSetting, text, withoutControl } from '../setting.ts';
import { traceRows } from '../step-rows.ts';

export const CURE_NAMES: Record<Cure, string> = {
  none: 'No cure',
  look: 'Look again before saving',
  check: 'Check as it saves',
};

export const LONGEST_LINE = 12;

/** The game itself stays out of the address, so whoever is sent the page starts from the beginning. */
const inputs = {
  cure: choice('Start with', CURE_NAMES, 'none'),
  /** These three are the try that is open in the inspector. */
  replay: withoutControl(optional(choice('The try’s cure', CURE_NAMES, 'none'))),
  at: withoutControl(optional(integer('The line is added at (ms)', { min: 0, max: LENGTH - 1, default: 0 }))),
  line: withoutControl(text('The line', 'eggs', { maxLength: LONGEST_LINE })),
};

export default defineFigure({
  id: 'live-edit',
  chapter: 'stale',
  title: 'Edit the list while the robot thinks',
  summary: 'A scripted robot reads a list, thinks, and saves. What happens to a line that you add meanwhile?',
  caption: 'The robot is scripted, and slowed down so that you can watch.',
  height: 760,
  settings: { ...inputs, step: stepSetting() },
  results: {
    trace: result(inputs, ({ cure, replay, at, line }) => {
      const daring: Try = daringTry(replay ?? cure, line);
      return playTry({ ...daring, at: at ?? daring.at }).filter(({ kind }) => kind !== 'message');
    }),
  },
  rows: traceRows,
});
