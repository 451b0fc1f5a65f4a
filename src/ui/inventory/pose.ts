import type { InventoryState } from '../../sim/inventory/narrate.ts';
import { countIn } from '../../sim/inventory/world.ts';
import { itemAt } from '../../sim/lists.ts';
import type { Outcome, Trace } from '../../sim/trace.ts';
import type { Mood } from '../cast/Characters.tsx';
import type { Pose } from '../cast/Scene.tsx';
import type { Drawing } from '../cast/Thing.tsx';

const MOODS: Record<Outcome, Mood> = {
  completed: 'pleased',
  invalid: 'shocked',
  canceled: 'puzzled',
  abstained: 'idle',
};

/** What the cast does at one step of a run. The other worker stands by for as long as it has a move to come. */
export function poseAt(trace: Trace<InventoryState>, index: number, drawing: Drawing): Pose {
  const { kind, state, outcome, harm } = itemAt(trace, index);
  const before = trace[index - 1]?.state.world ?? state.world;
  const taken = state.world.stock.findIndex((count, bin) => count < countIn(before, bin));
  const thing = taken < 0 ? undefined : { drawing, damaged: before.damaged === taken };
  const still: Pose = {
    gate: state.guarded ? 'waiting' : undefined,
    worker: trace.some((step, at) => at > index && step.kind === 'change') ? 'waiting' : undefined,
  };
  if (kind === 'change')
    return {
      ...still,
      mood: 'shut',
      worker: 'leaving',
      carries: state.replyLost ? { drawing: 'message' } : thing,
    };
  if (kind === 'decision') return { ...still, mood: 'thinking' };
  if (kind === 'check' || (kind === 'observation' && state.seenAt === index))
    return { ...still, mood: 'looking' };
  if (!outcome) return { ...still, mood: kind === 'observation' ? 'pleased' : 'idle' };
  const reach = state.choice ?? undefined;
  return {
    ...still,
    reach,
    holds: thing,
    broken: outcome === 'invalid' && !thing,
    mood: MOODS[harm ? 'invalid' : outcome],
    outcome: harm ? 'invalid' : outcome,
    gate: still.gate && reach !== undefined ? (outcome === 'canceled' ? 'shut' : 'open') : still.gate,
  };
}
