import type { Submission, Watch } from '../../../catalog/build/coding.ts';
import type { Challenge } from '../../../sim/challenges/challenge.ts';
import { checkAgent, type Check } from '../../../sim/challenges/check.ts';
import { CHALLENGES } from '../../../sim/challenges/worlds/index.ts';
import { interpretedAgent } from './agent.ts';

const STALL_SECONDS = 3;
/** A loop with no way out is a common slip, and all its schedules would keep the reader waiting for a minute. */
const MOST_OVERRUNS = 20;
const SLICE_MS = 100;

/** Plays the code against every schedule, in whichever thread calls it. */
export async function checkCode(
  { challenge: id, code }: Submission,
  { signal, progress }: Partial<Watch> = {},
  seconds = STALL_SECONDS,
): Promise<Check> {
  const challenge = CHALLENGES[id] as Challenge;
  const agent = await interpretedAgent(code, Object.keys(challenge.tools), seconds);
  let paused = performance.now();
  return checkAgent(challenge, agent, {
    signal,
    overruns: MOST_OVERRUNS,
    progress(played, known) {
      if (performance.now() - paused < SLICE_MS) return;
      progress?.(played / known);
      // Where this is the page's own thread, a pause lets it paint, and hear Stop.
      return new Promise((resolve) => setTimeout(resolve)).then(() => (paused = performance.now()));
    },
  });
}
