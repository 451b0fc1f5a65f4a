import { scaleBand } from 'd3-scale';
import type { ReactElement } from 'react';
import { itemAt, range } from '../../sim/lists.ts';
import { CHANGES, SLIPS, winner, type MapCell } from '../../sim/planact/map.ts';
import { POLICY_LABELS, type PolicyName } from '../../sim/planact/policies/index.ts';
import { Agent, Person } from '../../ui/cast/Characters.tsx';
import { Axis } from '../../ui/charts/Axis.tsx';
import { Chart, MARGINS, percent } from '../../ui/charts/Chart.tsx';
import { TileGrid, type Place } from '../../ui/charts/TileGrid.tsx';
import { PolicyGlyph, type PolicyLook } from './PolicyMark.tsx';

export type Pair = readonly [PolicyName, PolicyName];

interface Props {
  pair: Pair;
  /** Until there are any, the chart keeps its place, empty. */
  cells: readonly MapCell[] | undefined;
  current: Place | null;
  onOpen: (cell: MapCell) => void;
}

const SIGNS: Record<PolicyName, string> = { react: '●', planact: '■', replan: '▲' };

const TOP = 76;
export const BOTTOM = TOP + CHANGES.length * 42;
const x = scaleBand(range(SLIPS.length), [0, 100]);
const y = scaleBand(range(CHANGES.length), [TOP, BOTTOM]);

/** A lead of this many points has the deepest colour, on which ink can still be read. */
const [FULL_LEAD, DEEPEST] = [45, 0.55];

/** Which of two policies succeeds more often, at each forgetfulness and change. The colour deepens with the lead. */
export function WinnerMap({ pair, cells, current, onOpen }: Props): ReactElement {
  const [one, other] = pair;
  const title = `${POLICY_LABELS[one]} against ${POLICY_LABELS[other]}`;
  const cellAt = (row: number, column: number): MapCell => itemAt(cells ?? [], row * SLIPS.length + column);
  const lead = ({ successes, runs }: MapCell): number =>
    Math.round((100 * Math.abs(successes[one] - successes[other])) / runs);

  function nameAt(row: number, column: number): string {
    const cell = cellAt(row, column);
    const best = winner(cell, pair);
    return `Forgetfulness ${cell.slip}, change ${cell.change}: ${best === 'tie' ? 'too close to call' : `${POLICY_LABELS[best]} by ${lead(cell)} points`}`;
  }

  return (
    <Chart label={title} className="planact-map" height={BOTTOM + 4} left="m">
      <text x={-MARGINS.m} y={14} className="chart-title">
        {'Where '}
        <tspan data-tone={`policy-${one}`}>{`${SIGNS[one]} ${POLICY_LABELS[one]}`}</tspan>
        {' or '}
        <tspan data-tone={`policy-${other}`}>{`${SIGNS[other]} ${POLICY_LABELS[other]}`}</tspan>
        {' wins'}
      </text>
      <Axis side="top" scale={x} y={TOP} format={(at) => String(SLIPS[at])} title="More forgetful →" />
      <Axis side="left" scale={y} format={(at) => String(CHANGES[at])} title="← More change" />
      <svg x="100%" y={TOP - 20}>
        <g transform="translate(-14) scale(0.3)">
          <Agent mood="puzzled" />
        </g>
      </svg>
      <g transform={`translate(-38 ${BOTTOM}) scale(-0.36 0.36)`}>
        <Person />
      </g>
      <g className="planact-land">
        {cells?.map((cell, at) => (
          <rect
            key={at}
            x={percent(x(at % SLIPS.length))}
            y={y(Math.floor(at / SLIPS.length))}
            width={percent(x.bandwidth())}
            height={y.bandwidth()}
            data-tone={`policy-${cell.successes[one] > cell.successes[other] ? one : other}`}
            fillOpacity={(DEEPEST * Math.min(1, lead(cell) / FULL_LEAD)).toFixed(2)}
          />
        ))}
      </g>
      <rect y={TOP} width="100%" height={BOTTOM - TOP} className="planact-frame" />
      {cells && (
        <TileGrid
          label={`${title}: the winner at each forgetfulness and change`}
          x={x}
          y={y}
          toneAt={(row, column): PolicyLook => `policy-${winner(cellAt(row, column), pair)}`}
          glyph={PolicyGlyph}
          nameAt={nameAt}
          textAt={(row, column) =>
            winner(cellAt(row, column), pair) === 'tie' ? '' : `+${lead(cellAt(row, column))}`
          }
          current={current}
          onOpen={(row, column) => onOpen(cellAt(row, column))}
        />
      )}
    </Chart>
  );
}
