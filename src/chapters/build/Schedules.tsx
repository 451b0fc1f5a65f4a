import { useMemo, type MouseEvent, type ReactElement } from 'react';
import type { Check } from '../../sim/challenges/check.ts';
import { itemAt } from '../../sim/lists.ts';
import { inDigits } from '../../sim/words.ts';
import { percent, Stretched } from '../../ui/charts/Chart.tsx';
import { Glyph } from '../../ui/charts/Glyph.tsx';
import { Key, Legend } from '../../ui/charts/Legend.tsx';
import { layOutTree } from '../../ui/charts/schedule-tree.ts';
import { useFigure } from '../../ui/figure/context.ts';
import { TONES } from './replay/Verdict.tsx';

interface Props {
  check: Check;
  open: number;
  onOpen: (index: number) => void;
}

/** Every schedule that was played, as a tree. A press or a drag opens any one, and an unseen slider takes the keys. */
export function Schedules({ check, open, onOpen }: Props): ReactElement {
  const { played } = check;
  const height = useFigure().embed?.size === 'present' ? 52 : 104;
  const { paths, leaves, routeOf } = useMemo(() => layOutTree(played, height), [played, height]);
  const ends = useMemo(
    () =>
      leaves.map(([x, y], at) => {
        const tone = TONES[itemAt(played, at).verdict];
        return (
          <g key={at} data-tone={tone}>
            {tone === 'completed' ? (
              <circle cx={percent(x)} cy={y} r={2} />
            ) : (
              <Glyph tone={tone} x={percent(x)} y={y} />
            )}
          </g>
        );
      }),
    [leaves, played],
  );
  const [x, y] = itemAt(leaves, open);
  const { verdict } = itemAt(played, open);
  const place = `Schedule ${inDigits(open + 1)} of ${inDigits(played.length)}`;
  const shortest = open === check.shown && verdict !== 'pass' && verdict !== 'error' && !check.reachedLimit;

  function openUnder({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const column = Math.floor(((clientX - left) / width) * played.length);
    currentTarget.querySelector('input')?.focus({ preventScroll: true });
    onOpen(Math.max(0, Math.min(column, played.length - 1)));
  }

  return (
    <div className="schedules well">
      <Legend>
        <b>{shortest ? `${place}: a shortest failure` : place}</b>
      </Legend>
      <div
        className="layers"
        onClick={openUnder}
        onPointerMove={(event) => event.buttons === 1 && openUnder(event)}
      >
        <svg height={height} aria-hidden="true">
          <Stretched height={height}>
            <path className="call" d={paths.agent} />
            <path className="move" d={paths.worker} />
            <path className="open-schedule" d={routeOf(open)} />
          </Stretched>
          {ends}
          <g data-tone={TONES[verdict]}>
            <circle cx={percent(x)} cy={y} r={9} />
            <Glyph tone={TONES[verdict]} x={percent(x)} y={y} />
          </g>
        </svg>
        <input
          type="range"
          aria-label="Schedule"
          aria-valuetext={`${place}: ${verdict}`}
          max={played.length - 1}
          value={open}
          onChange={({ target }) => onOpen(target.valueAsNumber)}
        />
      </div>
      <Legend>
        <Key name="call">
          <path className="call" d="M-8 0H8" />
        </Key>
        <Key name="move">
          <path className="move" d="M-8 0H8" />
        </Key>
        <span>Press any path to open it.</span>
      </Legend>
    </div>
  );
}
