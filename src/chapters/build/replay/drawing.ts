import type { ReactElement, ReactNode } from 'react';
import type { Arguments } from '../../../sim/challenges/challenge.ts';
import type { ChallengeState, Look } from '../../../sim/challenges/narrate.ts';
import type { Step, Trace } from '../../../sim/trace.ts';
import type { Drawing } from '../../../ui/cast/Thing.tsx';

export interface Sight<World> extends ChallengeState<World> {
  /** The world a step ago. */
  readonly before: World;
  /** A call that has been sent, and not yet answered. */
  readonly pending?: Step | undefined;
}

export interface Frame<World = unknown> {
  readonly trace: Trace<ChallengeState<World>>;
  readonly index: number;
}

/** How one challenge's world is drawn. */
export interface WorldDrawing<World = unknown> {
  /** What stands on the table. */
  places(sight: Sight<World>): ReactNode[];
  /** The agent's copy. `real` is the world as the other worker left it if the copy is stale, and else the copy itself. */
  remembered?(seen: Look<World>, real: World): ReactNode;
  /** The whole bubble, for an agent that makes no looks. */
  Memory?(frame: Frame<World>): ReactElement;
  /** A few words on a world or on a copy, such as its revision. */
  caption?(world: World): string;
  /** The place that a write reaches for. The default is the first. */
  reach?(args: Arguments, tool: string): number;
  /** What a hand comes away with, when the world changes so. */
  taken?(world: World, before: World): Drawing | undefined;
  /** The arguments that put a gate before a write. */
  readonly guards?: readonly string[];
  /** The other worker is among the places, and so does not also stand by. */
  readonly drawsOther?: boolean;
  /** What to call the other worker. */
  readonly other: string;
}

/** For a world that does not fit on the usual table. */
export interface OwnScene<World = unknown> {
  Scene(frame: Frame<World>): ReactElement;
  /** Said of a step in place of the usual sentence. */
  sentence?(trace: Frame<World>['trace'], index: number): string | undefined;
  readonly other: string;
}
