import { useMemo, type ReactElement } from 'react';
import { startsOf, type Challenge } from '../../../sim/challenges/challenge.ts';
import { isRecord, sameData } from '../../../sim/challenges/data.ts';
import type { RunRecord } from '../../../sim/challenges/record.ts';
import { CHALLENGE_IDS, CHALLENGES } from '../../../sim/challenges/worlds/index.ts';
import { itemAt } from '../../../sim/lists.ts';
import { isRaceRun } from '../../../sim/race/sight.ts';
import { anyWorld } from './any-world.tsx';
import type { OwnScene, WorldDrawing } from './drawing.ts';
import { DrawnReplay, type Props } from './DrawnReplay.tsx';
import { GRADED_DRAWINGS } from './graded.ts';
import { race } from './race.tsx';
import { traceOf } from './story.ts';
import { PRACTICE_DRAWINGS } from './worlds.tsx';

const DRAWINGS = { ...PRACTICE_DRAWINGS, ...GRADED_DRAWINGS };

/** What the items of a list look like, where it starts empty and they are no strings. */
const ITEMS: Record<string, unknown> = {
  ...{ shown: 0, paid: 0, payments: 0, receipts: 0 },
  ...{ answers: { amount: 0, approved: true }, saved: { name: '' } },
};

/** A null stands for a number that may be absent. */
function hasShapeOf(model: unknown, value: unknown, key = ''): boolean {
  if (Array.isArray(model))
    return (
      Array.isArray(value) &&
      (key !== 'seats' || value.length === model.length) &&
      value.every((item) => hasShapeOf(model[0] ?? ITEMS[key] ?? '', item))
    );
  if (model === null) return value === null || typeof value === 'number';
  if (!isRecord(model)) return typeof value === typeof model;
  return isRecord(value) && Object.keys(model).every((key) => hasShapeOf(model[key], value[key], key));
}

/** An instructor may change a built-in challenge and keep its id, so the worlds themselves must fit. */
function drawingFor(run: RunRecord): WorldDrawing | OwnScene {
  if (isRaceRun(run)) return race;
  const { challenge, start, inputs, timeline } = run;
  const id = CHALLENGE_IDS.find((known) => known === challenge);
  const fits =
    id &&
    startsOf(CHALLENGES[id] as Challenge).some((each) => sameData(each, { world: start, inputs })) &&
    itemAt(traceOf(run), 0).state.lanes.length === (inputs?.length ?? 1) &&
    timeline.every(
      (entry) => !('world' in entry) || entry.world === undefined || hasShapeOf(start, entry.world),
    );
  return fits ? DRAWINGS[id] : anyWorld;
}

/** Plays a run of any world, and so loads every drawing. */
export function Replay(props: Omit<Props, 'drawing'>): ReactElement {
  const drawing = useMemo(() => drawingFor(props.run), [props.run]);
  return <DrawnReplay {...props} drawing={drawing} />;
}
