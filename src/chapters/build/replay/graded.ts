import type { GradedId } from '../../../sim/challenges/worlds/index.ts';
import type { SharedList } from '../../../sim/challenges/worlds/parallel.ts';
import type { OwnScene, WorldDrawing } from './drawing.ts';
import { approval, restart } from './payments.tsx';
import { Twins } from './Twins.tsx';

const parallel: OwnScene<SharedList> = { other: 'other worker', Scene: Twins };

export const GRADED_DRAWINGS: Record<GradedId, WorldDrawing | OwnScene> = { approval, parallel, restart };
