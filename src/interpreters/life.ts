import type { AgentOutput, StartAgent } from '../sim/challenges/agent.ts';
import type { ToolResult } from '../sim/challenges/challenge.ts';
import { cutTo } from '../sim/challenges/data.ts';
import { LONGEST_NOTE, MOST_NOTES } from '../sim/challenges/limits.ts';
import type { Briefing } from '../sim/challenges/tools.ts';
import { seeded, type Random } from '../sim/random.ts';
import { stalled, TOO_SLOW, TOO_WORDY } from './failures.ts';
import { MOST_SAID } from './limits.ts';

/** Ten seconds before a new year, so that one timeout or restart changes every field of the date. */
export const EPOCH = Date.UTC(2025, 11, 31, 23, 59, 50);
/** In milliseconds. Reading the clock moves it too, so that a loop which watches it ends. */
const TAKES = { reading: 1, call: 10, timeout: 15_000, restart: 60_000 };
/** What a request to the host counts as, in steps. */
export const REQUEST_STEPS = 40;
/** A program that is out of steps gets this many more, to report its line. */
const GRACE_STEPS = 100_000;

interface Birth {
  readonly briefing: Briefing;
  readonly seed: number;
  readonly time: number;
  readonly steps: number;
}

/** All that one start of a program meets outside itself. From the same birth and results, it does the same again. */
export class Life {
  readonly briefing: Briefing;
  readonly steps: number;
  readonly random: Random;
  /** It has ended, was killed, or must wait for a result. Nothing more of it is heard. */
  stopped = false;
  readonly #tell: (output: AgentOutput) => ToolResult | undefined;
  #time: number;
  #stepsTaken = 0;
  #notes = 0;

  constructor({ briefing, seed, time, steps }: Birth, tell: (output: AgentOutput) => ToolResult | undefined) {
    this.briefing = briefing;
    this.steps = steps;
    this.random = seeded(seed);
    this.#time = time;
    this.#tell = tell;
  }

  get exhausted(): boolean {
    return this.#stepsTaken > this.steps;
  }

  work(steps: number): void {
    this.#stepsTaken += steps;
    if (this.#stepsTaken > this.steps + GRACE_STEPS) this.say(stalled(this.steps));
  }

  now(): number {
    return (this.#time += TAKES.reading);
  }

  sleep(milliseconds: number): void {
    if (milliseconds > 0 && Number.isFinite(milliseconds)) this.#time += Math.ceil(milliseconds);
  }

  say(output: AgentOutput): ToolResult | undefined {
    if (this.stopped || (output.kind === 'note' && (this.#notes += 1) > MOST_NOTES + 1)) return undefined;
    const result = this.#tell(
      output.kind === 'note' ? { ...output, text: cutTo(output.text, LONGEST_NOTE) } : output,
    );
    if (result) this.sleep(result.error === 'timeout' ? TAKES.timeout : TAKES.call);
    else this.stopped = output.kind !== 'note';
    return result;
  }
}

/** Runs from the top, with nothing left of any earlier life, until this one is stopped. */
export type Program = (life: Life) => void;

/** Does the work, or else breaks it off for taking too long, and answers false. */
export type Guard = (work: () => void) => boolean;

/**
 * An interpreter cannot be paused inside a call. So a life that must wait for another copy is dropped, and when its
 * result comes, it is run again over the results so far.
 */
export function agentOf(program: Program, steps: number, guard?: Guard): StartAgent {
  let [seed, nextTime, characters] = [0, EPOCH, 0];
  return async (briefing, send, _, number) => {
    // Chance differs from run to run too, or a lucky guess could not be found out.
    const birth = { briefing, steps, seed: (seed += 1), time: (nextTime = number ? nextTime : EPOCH) };
    const answers: (ToolResult | undefined)[] = [];
    for (;;) {
      let said = 0;
      let awaited: Promise<ToolResult> | undefined;
      const life = new Life(birth, (output) => {
        if (said === answers.length) {
          characters += JSON.stringify(output).length;
          const answer = send(characters > MOST_SAID ? TOO_WORDY : output);
          if (answer instanceof Promise) awaited = answer;
          else answers.push(answer);
        }
        return answers[said++];
      });
      if (!guard) program(life);
      else if (!guard(() => program(life))) return void send(TOO_SLOW);
      if (!awaited) {
        nextTime = EPOCH + (Math.ceil((life.now() - EPOCH) / TAKES.restart) + 1) * TAKES.restart;
        return;
      }
      answers.push(await awaited);
    }
  };
}
