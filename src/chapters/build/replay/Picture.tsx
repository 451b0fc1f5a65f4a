import type { ReactElement } from 'react';
import type { ChallengeState } from '../../../sim/challenges/narrate.ts';
import { itemAt } from '../../../sim/lists.ts';
import { Bubble } from '../../../ui/cast/Bubble.tsx';
import { Scene } from '../../../ui/cast/Scene.tsx';
import type { Position } from '../../../ui/inspector/use-player.ts';
import type { WorldDrawing } from './drawing.ts';
import { momentOf, poseAt } from './pose.ts';

/** The world, drawn solid, beside what the agent last saw of it, drawn dashed. */
export function Picture({
  trace,
  index,
  drawing,
}: Omit<Position<ChallengeState>, 'goTo'> & { drawing: WorldDrawing }): ReactElement {
  const { state, stale } = itemAt(trace, index);
  const { world, seen } = state;
  const before = trace[momentOf(trace, index) - 1]?.state.world ?? world;
  const left = stale
    ? trace.findLast(({ kind }, at) => at <= index && kind === 'change')?.state.world
    : undefined;
  const copied = seen && [`step ${seen.step + 1}`, drawing.caption?.(seen.world), stale && 'stale'];
  return (
    <Scene
      className="replay-scene"
      {...poseAt(trace, index, drawing)}
      moment={index}
      places={drawing.places({ ...state, before })}
      aside={drawing.caption?.(world) ?? 'now'}
    >
      <Bubble className="replay-memory" title="Last seen" aside={copied?.filter(Boolean).join(' · ')}>
        <div key={seen?.step} className="places last-seen">
          {seen ? drawing.remembered(seen, left ?? seen.world) : <p className="muted small">No look yet</p>}
        </div>
      </Bubble>
    </Scene>
  );
}
