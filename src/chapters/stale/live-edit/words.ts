import { CURES, type Cure, type Try } from '../../../sim/live-edit/try.ts';
import { fateOf, type Fate } from '../../../sim/live-edit/window.ts';
import type { Game } from './use-game.ts';

const READY: Record<Cure, string> = {
  none: 'You share this shopping list with a robot.',
  look: 'This robot looks at the list again, just before it saves.',
  check: 'This list refuses a save that was made from an old copy.',
};

const DARES: Record<Cure, string> = {
  none: 'The robot thinks over its own copy. Add something meanwhile!',
  look: 'Now it looks again before saving. Can you still get erased?',
  check: 'Now a gate checks each save as it lands. Try to get erased!',
};

const VERDICTS: Record<Exclude<Fate, 'lost'>, string> = {
  early: 'You were first, so it copied your line too. Try while it thinks.',
  seen: 'Its second look saved you. We dare you: add just after that look.',
  refused: 'Both lines stay. Check and save are one step: no window to hit.',
  late: 'It had already saved, so your line is safe. Try a little sooner.',
};

function verdictOn(attempt: Try): string {
  const fate = fateOf(attempt);
  if (!fate) return 'It added tea, and all is well. Now add eggs before it saves.';
  if (fate !== 'lost') return VERDICTS[fate];
  return attempt.cure === 'none'
    ? 'It saved its old copy over your line, and it has no idea.'
    : 'Erased again! A second look shrinks the window, but leaves one.';
}

/** The one line over the scene. While time runs it changes seldom, so that it can be read. */
export function sentenceFor({ attempt, step, phase }: Game): string {
  const { doing } = step.state;
  if (phase === 'ready') return READY[attempt.cure];
  if (phase === 'over' || (doing === 'saved' && attempt.at !== null)) return verdictOn(attempt);
  if (phase === 'untimed')
    return attempt.at === null && doing === 'reading' ? DARES[attempt.cure] : step.content;
  if (doing === 'saved') return 'The robot has saved its copy.';
  if (attempt.at === null)
    return attempt.cure === 'look' && doing === 'sending' ? 'It has looked. Now!' : DARES[attempt.cure];
  if (doing === 'refused') return 'Refused: the list has changed since the robot read it.';
  if (step.stale) return 'Your line is on the list, but not on the robot’s copy…';
  return 'The robot has a fresh copy, with your line on it.';
}

/** The cure to offer next. It leads once the reader has seen this one fail. */
export function onwardFrom({ attempt: { cure }, tries }: Game): { cure: Cure; earned: boolean } | undefined {
  const next = CURES[CURES.indexOf(cure) + 1];
  return next && { cure: next, earned: tries.some((each) => each.cure === cure && fateOf(each) === 'lost') };
}
