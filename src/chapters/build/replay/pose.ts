import type { Arguments } from '../../../sim/challenges/challenge.ts';
import { isRecord } from '../../../sim/challenges/data.ts';
import type { ChallengeState } from '../../../sim/challenges/narrate.ts';
import { itemAt } from '../../../sim/lists.ts';
import type { Step, Trace } from '../../../sim/trace.ts';
import type { Pose } from '../../../ui/cast/Scene.tsx';
import type { WorldDrawing } from './drawing.ts';

type Run = Trace<ChallengeState>;

export const argsOf = ({ args }: Step): Arguments => (isRecord(args) ? args : {});

/** The step whose picture stands at `index`. Harm is shown as it was done. */
export function momentOf(trace: Run, index: number): number {
  return itemAt(trace, index).harm ? index - 1 : index;
}

function isGuarded(step: Step, { guards = [] }: WorldDrawing): boolean {
  return guards.some((name) => (argsOf(step)[name] ?? '') !== '');
}

/** The agent makes a call, or hears its answer. */
function calling(trace: Run, index: number, drawing: WorldDrawing): Pose {
  const step = itemAt(trace, index);
  const at = step.call ?? index;
  const call = itemAt(trace, at);
  const answer = trace.findIndex((other) => other.call === at);
  if (trace[answer]?.state.seen?.step === answer) return { mood: 'looking' };
  if (step === call) return { mood: 'thinking' };

  const { world } = step.state;
  const before = itemAt(trace, index - 1).state.world;
  const place = drawing.reach?.(argsOf(call), call.tool ?? '') ?? 0;
  const reach = place in drawing.places({ ...step.state, before }) ? place : undefined;
  const guarded = isGuarded(call, drawing);
  // A call that carries no guard meets no gate.
  const gate = guarded ? 'open' : undefined;
  if (step.content.includes('"timeout"')) return { mood: 'puzzled' };
  if (step.content.includes('"empty"'))
    return { reach, broken: true, mood: 'shocked', outcome: 'invalid', gate };
  // A conflict, or a key that has paid already.
  if (guarded && world === before && (!step.error || step.content.includes('"conflict"')))
    return { reach, gate: 'shut', outcome: 'canceled', mood: step.error ? 'puzzled' : 'pleased' };
  const taken = drawing.taken?.(world, before);
  return {
    reach,
    mood: step.error ? 'puzzled' : 'pleased',
    holds: taken && { drawing: taken },
    outcome: step.error ? 'canceled' : undefined,
    ...(reach !== undefined && { gate }),
  };
}

function acting(trace: Run, index: number, drawing: WorldDrawing): Pose {
  const { kind, title, state, outcome, error } = itemAt(trace, index);
  if (kind === 'action' || kind === 'observation') return calling(trace, index, drawing);
  if (kind === 'thought') return { mood: 'thinking' };
  if (title === 'Restart') return { mood: 'shut' };
  if (kind === 'change') {
    const before = itemAt(trace, index - 1).state;
    const lost = title === 'Network' && state.delayed.length === before.delayed.length;
    const taken = lost ? 'message' : drawing.taken?.(state.world, before.world);
    return { mood: 'shut', worker: 'leaving', carries: taken && { drawing: taken } };
  }
  return {
    outcome,
    mood: outcome === 'completed' ? 'pleased' : error ? 'shocked' : outcome ? 'puzzled' : 'idle',
  };
}

/** What the cast does at one step. The other worker stands by until it has made its last move. */
export function poseAt(trace: Run, index: number, drawing: WorldDrawing): Pose {
  const moment = momentOf(trace, index);
  const waits = trace.length === 1 || trace.some((step, at) => at > index && step.kind === 'change');
  return {
    worker: waits && !drawing.drawsOther ? 'waiting' : undefined,
    gate: trace.some((step) => isGuarded(step, drawing)) ? 'waiting' : undefined,
    ...acting(trace, moment, drawing),
    ...(moment < index && { mood: 'shocked', outcome: 'invalid' }),
  };
}
