import type { CallOutput } from '../../sim/challenges/agent.ts';
import { startsOf, type Challenge } from '../../sim/challenges/challenge.ts';
import { narrateChallenge, type ChallengeState } from '../../sim/challenges/narrate.ts';
import { settingOf } from '../../sim/challenges/record.ts';
import type { ChallengeRun } from '../../sim/challenges/run.ts';
import { itemAt } from '../../sim/lists.ts';
import type { StepWords } from '../../sim/loop/run.ts';
import type { Step, Trace } from '../../sim/trace.ts';

export type Frames<World> = Trace<ChallengeState<World>>;

/** A challenge's run, told in fewer steps and in plain words. Each step's state is the index of its frame. */
export interface Story<World> {
  readonly frames: Frames<World>;
  readonly trace: Trace<number>;
}

export const call = (tool: string, args = {}): CallOutput => ({ kind: 'call', tool, args });

/** The challenge with only one of its starts. */
export function fromStart<World>(challenge: Challenge<World>, index: number): Challenge<World> {
  return { ...challenge, starts: [itemAt(startsOf(challenge), index)] };
}

export function framesOf<World>(
  challenge: Challenge<World>,
  { start, timeline }: ChallengeRun<World>,
  lanes?: readonly string[],
): Frames<World> {
  return narrateChallenge({ ...settingOf(challenge, start), timeline, lanes }, true);
}

/** `tell` gives a frame's words, or nothing to leave it out. The run's verdict falls on the last step that is told. */
export function storyOf<World>(
  frames: Frames<World>,
  tell: (frame: Step<ChallengeState<World>>, at: number) => Partial<StepWords> | undefined,
): Story<World> {
  const { outcome = 'completed', harm = false } = itemAt(frames, frames.length - 1);
  const told = frames.flatMap((frame, at): Step<number>[] => {
    const { actor, kind, title, content, stale = false } = frame;
    const words = tell(frame, at);
    return words ? [{ actor, kind, title, content, stale, evidence: [], ...words, state: at }] : [];
  });
  const ending = { outcome, harm, ...itemAt(told, told.length - 1) };
  // A teller may judge more strictly than the challenge, whose last frame would then cheer.
  const last = ending.outcome === outcome ? { ...ending, state: frames.length - 1 } : ending;
  return { frames, trace: told.with(-1, last) };
}
