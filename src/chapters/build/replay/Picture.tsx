import type { ReactElement } from 'react';
import { itemAt } from '../../../sim/lists.ts';
import { Bubble } from '../../../ui/cast/Bubble.tsx';
import { Scene } from '../../../ui/cast/Scene.tsx';
import type { Frame, OwnScene, WorldDrawing } from './drawing.ts';
import { momentOf, poseAt } from './pose.ts';

interface Props<Drawing> extends Frame {
  drawing: Drawing;
  /** The reader sees this trace's steps, so the picture may name one. */
  numbered?: boolean;
}

function LastSeen({ trace, index, drawing, numbered }: Props<WorldDrawing>): ReactElement {
  const { state, stale, agent } = itemAt(trace, index);
  const { seen } = state;
  const left = stale
    ? (trace.findLast(({ kind }, at) => at <= index && kind === 'change')?.state ?? state).world
    : undefined;
  const copied = seen && [
    numbered && `step ${seen.step + 1}`,
    drawing.caption?.(seen.world),
    stale && 'stale',
  ];
  return (
    <Bubble
      className="replay-memory"
      title={agent ? `Last seen by ${agent}` : 'Last seen'}
      aside={copied?.filter(Boolean).join(' · ')}
    >
      <div key={seen?.step} className="places last-seen">
        {seen ? drawing.remembered?.(seen, left ?? seen.world) : <p className="muted small">No look yet</p>}
      </div>
    </Bubble>
  );
}

/** The world, drawn solid, beside what the agent last saw of it, drawn dashed. */
export function Picture({
  drawing,
  numbered = true,
  ...frame
}: Props<WorldDrawing | OwnScene>): ReactElement {
  if ('Scene' in drawing) return <drawing.Scene {...frame} />;
  const { trace, index } = frame;
  const { state } = itemAt(trace, index);
  const before = trace[momentOf(trace, index) - 1]?.state.world ?? state.world;
  const pending = trace[state.lanes.find(({ open }) => open)?.call ?? -1];
  return (
    <Scene
      className="replay-scene"
      {...poseAt(trace, index, drawing)}
      moment={index}
      places={drawing.places({ ...state, before, pending })}
      aside={drawing.caption?.(state.world) ?? 'now'}
    >
      {drawing.Memory ? <drawing.Memory {...frame} /> : <LastSeen {...frame} {...{ drawing, numbered }} />}
    </Scene>
  );
}
