import type { Send, StartAgent } from './agent.ts';
import type { Challenge, ToolResult } from './challenge.ts';
import type { HabitWatch } from './habits.ts';
import type { ChallengeRun, Cue } from './run.ts';
import { briefingOf } from './tools.ts';

/**
 * Plays a run to its end, with a new agent for each life that it cues. Only the cued life is heard, so the run does
 * not depend on which is quicker. Resolves to whether it ended in a fatal error.
 */
export async function playLives(
  challenge: Challenge,
  run: ChallengeRun,
  start: StartAgent,
  watch: HabitWatch,
  signal?: AbortSignal,
): Promise<boolean> {
  /** By copy: what ends its present life, and what answers the call that it is held in. */
  const overs = new Map<number, AbortController>();
  const answers = new Map<number, (result: ToolResult) => void>();
  const whole = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: whole.signal });

      function begin({ by, input, life }: Cue): void | Promise<void> {
        if (whole.signal.aborted) return;
        const over = new AbortController();
        overs.get(by)?.abort();
        overs.set(by, over);
        const habit = watch.follow(input);
        let held: Promise<ToolResult> | undefined;
        let gone = false;

        const send: Send = (given) => {
          if (gone || run.ending || over.signal.aborted) return undefined;
          if (held) {
            const later = held.then(() => send(given) ?? new Promise<never>(() => {}));
            return given.kind === 'call' ? later : undefined;
          }
          try {
            const output = habit.objectionTo(given) ?? given;
            const result = run.play(output);
            const { cue } = run;
            if (!cue) return void resolve(output.kind === 'error' && output.fatal === true);
            if (result) habit.heard(result);
            if (cue.life === life) return result;
            pass(cue);
            // A new life of the same copy means that this one was killed.
            if ((gone = output.kind === 'exit' || cue.by === by)) return undefined;
            return (held = new Promise((answer) =>
              answers.set(by, (heard) => {
                held = undefined;
                habit.heard(heard);
                answer(heard);
              }),
            ));
          } catch (error) {
            reject(error);
          }
        };
        return start(briefingOf(challenge, input), send, over.signal, life);
      }

      /** Later, since whatever runs the last life is still inside its `send`. */
      function pass(cue: Cue): void {
        Promise.resolve()
          .then(() => (cue.result ? answers.get(cue.by)?.(cue.result) : begin(cue)))
          .catch(reject);
      }

      if (run.cue) Promise.resolve(begin(run.cue)).catch(reject);
    });
  } finally {
    for (const over of [whole, ...overs.values()]) over.abort();
  }
}
