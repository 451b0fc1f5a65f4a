import { isStartTurn, turnOfCopy, AGENT, type Schedule } from '../../sim/search.ts';

const TOP = 8;
const LEAF_ROOM = 12;

/** x in percent, and y in pixels. */
export type Point = readonly [number, number];

/** The first copy's calls are the agent's. Another copy's are drawn as the other worker's moves are. */
export type Branch = 'agent' | 'other' | 'start';

export interface Leaf {
  readonly schedule: Schedule;
  readonly harmful: boolean;
}

export interface Tree {
  /** For a `Stretched`. A branch is `doomed` if every schedule that passes through it is harmful. */
  readonly paths: readonly { readonly branch: Branch; readonly doomed: boolean; readonly d: string }[];
  /** For each schedule, its points from the root to its leaf. */
  readonly routes: readonly (readonly Point[])[];
  /** Pixels from one turn to the next. */
  readonly pitch: number;
}

function branchOf(turn: string): Branch {
  if (isStartTurn(turn)) return 'start';
  return [AGENT, turnOfCopy(0)].includes(turn) ? 'agent' : 'other';
}

/** Down through the points, by curves that leave and arrive upright. */
export function curveThrough(points: readonly Point[]): string {
  return points
    .map(([x, y], at) => {
      const [fromX, fromY] = points[at - 1] ?? [];
      const middle = ((fromY ?? y) + y) / 2;
      return at === 0 ? `M${x} ${y}` : `C${fromX} ${middle} ${x} ${middle} ${x} ${y}`;
    })
    .join('');
}

export function depthOf(runs: readonly { readonly schedule: Schedule }[]): number {
  return Math.max(1, ...runs.map(({ schedule }) => schedule.length));
}

/** Each schedule gets a column, and a shared beginning stands over the middle of the schedules that share it. */
export function layOutTree(runs: readonly Leaf[], height: number): Tree {
  const pitch = (height - TOP - LEAF_ROOM) / depthOf(runs);
  const paths = new Map<string, Tree['paths'][number]>();
  const routes: Point[][] = [];

  function grow(from: number, to: number, above: readonly Point[], turn?: string): void {
    const depth = above.length;
    const point: Point = [
      Number(((50 * (from + to)) / runs.length).toFixed(2)),
      Math.round(TOP + depth * pitch),
    ];
    const route = [...above, point];
    if (turn !== undefined) {
      const [branch, doomed] = [branchOf(turn), runs.slice(from, to).every(({ harmful }) => harmful)];
      const d = (paths.get(branch + doomed)?.d ?? '') + curveThrough(route.slice(-2));
      paths.set(branch + doomed, { branch, doomed, d });
    }
    for (let start = from, end = from + 1; start < to; end += 1) {
      const next = runs[start]?.schedule[depth];
      if (next === undefined) routes[start] = route;
      else if (end < to && runs[end]?.schedule[depth] === next) continue;
      else grow(start, end, route, next);
      start = end;
    }
  }

  grow(0, runs.length, []);
  return { paths: [...paths.values()], routes, pitch };
}
