import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import type { MapCell } from '../../sim/planact/map.ts';
import { POLICY_LABELS, type PolicyName } from '../../sim/planact/policies/index.ts';
import { Axis } from '../../ui/charts/Axis.tsx';
import { Chart, percent, pixels, Stretched } from '../../ui/charts/Chart.tsx';
import { BOTTOM, type Pair } from './WinnerMap.tsx';

interface Props {
  pair: Pair;
  /** One row of the map. */
  row: readonly MapCell[];
  change: number;
  slip: number;
}

const [TOP, FLOOR] = [48, BOTTOM - 34];
const x = scaleLinear([0, 1], [0, 100]);
const y = scaleLinear([0, 1], [FLOOR, TOP]);
const LABEL_GAP = 15;

/** One row of the map as two lines, which shows why the lead changes hands. */
export function SlipTrend({ pair, row, change, slip }: Props): ReactElement {
  const heightOf = ({ successes, runs }: MapCell, policy: PolicyName): number =>
    pixels(y(successes[policy] / runs));
  const last = row.at(-1);

  /** Where the lines end close together, their names move apart. */
  function labelAt(policy: PolicyName, end: MapCell): number {
    const [one, other] = [heightOf(end, pair[0]), heightOf(end, pair[1])];
    const apart = Math.max(0, LABEL_GAP - Math.abs(one - other)) / 2;
    return pixels(heightOf(end, policy) + (one <= other === (policy === pair[0]) ? -apart : apart) + 4);
  }

  return (
    <Chart
      label="Success along one row"
      title="Success along one row"
      note={`The row where change is ${change}`}
      className="planact-trend"
      height={BOTTOM + 4}
      left="s"
      right="m"
    >
      <Axis side="left" scale={y} ticks={[0, 0.5, 1]} format={(value) => `${100 * value}%`} />
      <Axis side="bottom" scale={x} y={FLOOR} ticks={5} title="More forgetful →" />
      <line className="planact-chosen" x1={percent(x(slip))} x2={percent(x(slip))} y1={TOP} y2={FLOOR} />
      {last &&
        pair.map((policy) => (
          <g key={policy} data-tone={`policy-${policy}`}>
            <Stretched height={BOTTOM}>
              <polyline
                className="plot-curve"
                points={row.map((cell) => `${pixels(x(cell.slip))},${heightOf(cell, policy)}`).join(' ')}
              />
            </Stretched>
            {row.map((cell) => (
              <circle
                key={cell.slip}
                cx={percent(x(cell.slip))}
                cy={heightOf(cell, policy)}
                r={cell.slip === slip ? 5.5 : 3}
              />
            ))}
            <text x="100%" dx={7} y={labelAt(policy, last)} fontSize={12}>
              <tspan data-tone={`policy-${policy}`}>{POLICY_LABELS[policy]}</tspan>
            </text>
          </g>
        ))}
    </Chart>
  );
}
