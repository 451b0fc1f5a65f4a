import { InputError, quote } from '../input-error.ts';
import type { AgentOutput } from './agent.ts';
import { startsOf, type Challenge, type ToolResult } from './challenge.ts';
import { copyOf, sameData } from './data.ts';
import {
  outputsIn,
  settingOf,
  type AgentLabel,
  type Ending,
  type RunEntry,
  type RunRecord,
  type TrialPlan,
} from './record.ts';
import { ChallengeRun, replayRun, type OtherWorker } from './run.ts';

/** What happened, without the wording that a later release may change. */
function factsIn(timeline: readonly RunEntry[]): unknown[] {
  return timeline.map((entry) => [entry.kind, 'world' in entry ? entry.world : undefined]);
}

/** A model is given no input, and can be neither copied nor restarted. */
function mustSuitModels(challenge: Challenge): void {
  if (startsOf(challenge).some(({ inputs }) => inputs))
    throw new InputError(
      `The challenge ${quote(challenge.id)} tests a tool’s code, and not a model, so it has no trials. Use check.`,
    );
}

/** One run for an agent that cannot be searched, such as a real model. The other worker strikes once, or not at all. */
export class Trial<World = unknown> {
  readonly #challenge: Challenge<World>;
  readonly #plan: TrialPlan;
  readonly #agent: AgentLabel;
  readonly #worker: OtherWorker<World>;
  readonly #run: ChallengeRun<World>;

  constructor(challenge: Challenge<World>, plan: TrialPlan, agent: AgentLabel) {
    mustSuitModels(challenge);
    if (plan.struck) Trial.mustStrike(challenge);
    this.#challenge = challenge;
    this.#plan = plan;
    this.#agent = agent;
    this.#worker = (_, scene) => {
      if (!plan.struck || scene?.movesMade !== 0) return undefined;
      return challenge.strike?.(scene.world, { call: scene.call, calls: scene.calls, trial: plan.number });
    };
    this.#run = new ChallengeRun(challenge, this.#worker);
  }

  /** Refuses a challenge that can have no struck trial. */
  static mustStrike(challenge: Challenge): void {
    const { id, strike } = challenge;
    mustSuitModels(challenge);
    if (!strike)
      throw new InputError(`The challenge ${quote(id)} has no strike, which a disturbed trial needs.`);
  }

  /** Goes on from a saved trial. */
  static resume<World>(challenge: Challenge<World>, saved: RunRecord): Trial<World> {
    if (saved.challenge !== challenge.id)
      throw new InputError(
        `That run is of the challenge ${quote(saved.challenge)}, and not of ${quote(challenge.id)}.`,
      );
    if (!saved.trial) throw new InputError('That run came from a search. Only a trial can go on.');
    const trial = new Trial(challenge, saved.trial, saved.agent);
    for (const output of outputsIn(saved.timeline)) trial.play(output);
    if (!sameData(factsIn(trial.#run.timeline), factsIn(saved.timeline)))
      throw new InputError(
        `That run does not fit the challenge ${quote(challenge.id)}: one of them has been changed.`,
      );
    return trial;
  }

  get ending(): Ending | undefined {
    return this.#run.ending;
  }

  /** Every call gets a result, even after the end. */
  play(output: AgentOutput): ToolResult | undefined {
    const result = this.#run.play(output);
    if (output.kind === 'call' && !result)
      throw new InputError(
        `The challenge ${quote(this.#challenge.id)} strikes with a crash, which a trial cannot play.`,
      );
    return result;
  }

  /** The run so far, with the verdict that it would get if the agent stopped now. */
  record(): RunRecord<World> {
    const timeline = copyOf(this.#run.timeline);
    const stopped = replayRun(this.#challenge, this.#worker, [...outputsIn(timeline), { kind: 'exit' }]);
    const { verdict, reason } = stopped.ending as Ending;
    return {
      ...settingOf(this.#challenge),
      verdict,
      reason,
      trial: this.#plan,
      agent: this.#agent,
      timeline,
    };
  }
}
