// Every order of the steps of two calls that each add an item to one list.
import { ChallengeRun } from '../../sim/challenges/run.ts';
import parallel, { type SharedList } from '../../sim/challenges/worlds/parallel.ts';
import { itemAt } from '../../sim/lists.ts';
import { everyPath, inTreeOrder, type Path, type Schedule } from '../../sim/search.ts';
import { call, framesOf, fromStart, type Frames } from './story.ts';

export const STEPS = {
  none: ['read_list', 'write_list'],
  write: ['read_list', 'lock', 'write_list', 'unlock'],
  both: ['lock', 'read_list', 'write_list', 'unlock'],
} as const;

export type Lock = keyof typeof STEPS;

export interface Order {
  /** A digit for each step: whose it is, 1 or 2. */
  readonly digits: string;
  readonly schedule: Schedule;
  readonly loses: boolean;
  readonly frames: Frames<SharedList>;
}

const WORLD = fromStart(parallel, 0);
export const ITEMS = (WORLD.starts?.[0]?.inputs as { item: string }[]).map(({ item }) => item);

function play(lock: Lock, path: Path): Order {
  const run = new ChallengeRun(WORLD, (options) => path.choose(options));
  const calls = ITEMS.map((item) => ({ item, steps: [...STEPS[lock]], read: [] as string[] }));
  for (let cue = run.cue; cue; cue = run.cue) {
    const own = itemAt(calls, cue.by);
    if (cue.result?.items) own.read = cue.result.items as string[];
    const tool = own.steps.shift();
    run.play(
      tool ? call(tool, tool === 'write_list' ? { items: [...own.read, own.item] } : {}) : { kind: 'exit' },
    );
  }
  const { schedule } = path;
  return {
    digits: schedule.map((turn) => turn.at(-1)).join(''),
    schedule,
    loses: run.ending?.verdict === 'harm',
    frames: framesOf(WORLD, run, ['call 1', 'call 2']),
  };
}

const known = new Map<Lock, Order[]>();

export function ordersWith(lock: Lock): Order[] {
  if (!known.has(lock)) {
    const played = new Map<Path, Order>();
    for (const path of everyPath()) played.set(path, play(lock, path));
    known.set(lock, inTreeOrder(played));
  }
  return known.get(lock) ?? [];
}
