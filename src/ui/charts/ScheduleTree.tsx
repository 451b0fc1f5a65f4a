import { useMemo, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { itemAt } from '../../sim/lists.ts';
import type { Schedule } from '../../sim/search.ts';
import type { Outcome } from '../../sim/trace.ts';
import { inDigits } from '../../sim/words.ts';
import { percent, Stretched } from './Chart.tsx';
import { Glyph } from './Glyph.tsx';
import { Key, Legend } from './Legend.tsx';
import './schedule-tree.css';
import { curveThrough, depthOf, layOutTree, type Point } from './schedule-tree.ts';

/** One schedule. With no tone, how it ends is not told. */
export interface TreeRun {
  readonly schedule: Schedule;
  readonly tone?: Outcome | undefined;
}

interface Props {
  /** In the order of their tree. Keep its identity stable. */
  runs: readonly TreeRun[];
  title: ReactNode;
  /** What to call the dashed branches and the solid ones. */
  names: readonly [string, string];
  /** What to call each way of ending, after its count. */
  endings: Partial<Record<Outcome, string>>;
  /** The default grows with the longest schedule. */
  height?: number | undefined;
  /** The schedule that is traced, with a label for each turn so far. */
  open?: { readonly index: number; readonly labels: readonly string[]; readonly words?: string } | undefined;
  /** A press or a drag then opens any schedule, and an unseen slider takes the keys. */
  onOpen?: ((index: number) => void) | undefined;
  className?: string;
}

const [LEAST_HEIGHT, MOST_HEIGHT, TURN_HEIGHT, LABEL_HEIGHT] = [240, 400, 34, 15];
/** More leaves than this would overlap as badges on a phone. */
const MOST_BADGES = 16;

function End({
  tone,
  at: [x, y],
  badge,
}: {
  tone: Outcome | undefined;
  at: Point;
  badge: boolean;
}): ReactElement {
  const glyph = tone && (badge || tone !== 'completed');
  return (
    <g data-tone={tone} data-badge={badge || undefined}>
      {(badge || !glyph) && <circle cx={x && percent(x)} cy={y} r={badge && tone ? 9 : 3} />}
      {glyph && <Glyph tone={tone} x={x && percent(x)} y={y} />}
    </g>
  );
}

function Route({ points, labels }: { points: readonly Point[]; labels: readonly string[] }): ReactElement {
  // Labels stand on the side that has more room where the route ends.
  const side = itemAt(points, points.length - 1)[0] > 50 ? -1 : 1;
  return (
    <g className="tree-turns" textAnchor={side < 0 ? 'end' : 'start'}>
      {points.map(([x, y], at) => {
        const [fromX, fromY] = points[at - 1] ?? [x, y];
        return (
          <g key={at}>
            <circle cx={percent(x)} cy={y} r={3.5} />
            <text x={percent((x + fromX) / 2)} y={(y + fromY) / 2 + 4} dx={9 * side}>
              {labels[at - 1]}
            </text>
          </g>
        );
      })}
    </g>
  );
}

/** Every schedule of a search, from the start at the top to its end below. The ways that lead only to harm are red. */
export function ScheduleTree(props: Props): ReactElement {
  const { runs, title, names, endings, open, onOpen, className = '' } = props;
  const height = props.height ?? Math.max(LEAST_HEIGHT, Math.min(depthOf(runs) * TURN_HEIGHT, MOST_HEIGHT));
  const { routes, pitch, drawn } = useMemo(() => {
    const leaves = runs.map(({ schedule, tone }) => ({ schedule, harmful: tone === 'invalid' }));
    const tree = layOutTree(leaves, height);
    const drawn = (
      <g>
        <Stretched height={height}>
          {tree.paths.map(({ branch, doomed, d }) => (
            <path key={branch + doomed} d={d} data-branch={branch} data-doomed={doomed || undefined} />
          ))}
        </Stretched>
        {tree.routes.map((route, at) => (
          <End
            key={at}
            tone={runs[at]?.tone}
            at={itemAt(route, route.length - 1)}
            badge={runs.length <= MOST_BADGES}
          />
        ))}
      </g>
    );
    return { ...tree, drawn };
  }, [runs, height]);
  const traced = open && itemAt(routes, open.index).slice(0, open.labels.length + 1);
  const leaf = open && traced?.length === itemAt(routes, open.index).length ? traced.at(-1) : undefined;

  function openUnder({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const column = Math.floor(((clientX - left) / width) * runs.length);
    currentTarget.querySelector('input')?.focus({ preventScroll: true });
    onOpen?.(Math.max(0, Math.min(column, runs.length - 1)));
  }

  return (
    <div className={`schedule-tree well ${className}`.trim()}>
      <Legend>
        <b>{title}</b>
        {onOpen && <span>Press any path to open it.</span>}
      </Legend>
      <div
        className="layers"
        onClick={onOpen && openUnder}
        onPointerMove={onOpen && ((event) => event.buttons === 1 && openUnder(event))}
      >
        <svg height={height} aria-hidden="true">
          {drawn}
          {traced && (
            <>
              <Stretched height={height}>
                <path className="tree-route" d={curveThrough(traced)} />
              </Stretched>
              <Route points={traced} labels={pitch < LABEL_HEIGHT ? [] : open.labels} />
              {leaf && <End tone={runs[open.index]?.tone} at={leaf} badge />}
            </>
          )}
        </svg>
        {onOpen && (
          <input
            type="range"
            aria-label="Schedule"
            aria-valuetext={open?.words}
            max={runs.length - 1}
            value={open?.index ?? 0}
            onChange={({ target }) => onOpen(target.valueAsNumber)}
          />
        )}
      </div>
      <Legend>
        {(['agent', 'other'] as const).map((branch, at) => (
          <Key key={branch} name={itemAt(names, at)}>
            <path data-branch={branch} d="M-8 0H8" />
          </Key>
        ))}
        {(Object.entries(endings) as [Outcome, string][]).map(([tone, name]) => {
          const count = runs.filter((run) => run.tone === tone).length;
          return (
            count > 0 && (
              <Key key={tone} name={`${inDigits(count)} ${name}`}>
                <End tone={tone} at={[0, 0]} badge={false} />
              </Key>
            )
          );
        })}
      </Legend>
    </div>
  );
}
