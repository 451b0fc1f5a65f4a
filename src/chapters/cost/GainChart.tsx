import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { axisEnd } from '../../catalog/cost/settings.ts';
import { breakEvenAge, gainAt, greatestGain, type Stakes } from '../../sim/cost/break-even.ts';
import { figures, roundedDollars, type TimeUnit } from '../../sim/cost/quantities.ts';
import { range } from '../../sim/lists.ts';
import { Axis } from '../../ui/charts/Axis.tsx';
import { Chart, percent, pixels, Stretched } from '../../ui/charts/Chart.tsx';
import { bandPath, curvePath, type Point } from '../../ui/charts/Plot.tsx';

const [TOP, BOTTOM] = [34, 254];
const PLACES = range(51).map((index) => 2 * index);
/** Any less is too long for the chart's title. */
const SMALLEST_SUM = 0.0001;

function headline(greatest: number): string {
  if (greatest === 0) return 'A new look gains nothing';
  return `A new look gains ${greatest < SMALLEST_SUM ? `under ${roundedDollars(SMALLEST_SUM)}` : `at most ${roundedDollars(greatest)}`}`;
}

/** What a new look gains as the old one ages, against what it costs. The axes keep the crossing in view. */
export function GainChart({ stakes, unit }: { stakes: Stakes; unit: TimeUnit }): ReactElement {
  const age = breakEvenAge(stakes);
  const levelsOff = 4 / (stakes.drain + stakes.restock);
  const span = axisEnd(age ? Math.max(1.3 * age, Math.min(3 * age, levelsOff)) : levelsOff);
  const gain = (place: number): number => gainAt(stakes, (span * place) / 100);
  const height = axisEnd(1.1 * Math.max(gain(100), stakes.look));
  const y = scaleLinear([0, height], [BOTTOM, TOP]);
  const curve = PLACES.map((place): Point => [place, y(gain(place))]);
  const cost = pixels(y(stakes.look));
  const crossing = age === null ? null : (100 * age) / span;
  const lastY = pixels(y(gain(100)));

  return (
    <Chart
      label="The gain from a new look, against the age of the old one"
      title={headline(greatestGain(stakes))}
      height={BOTTOM + 40}
      left={roundedDollars(height / 2).length > 6 ? 'l' : 'm'}
    >
      <Axis
        side="left"
        scale={y}
        ticks={2}
        format={(amount) => roundedDollars(amount).replace(/\.00$/, '')}
      />
      <Stretched height={BOTTOM}>
        <path className="gain-profit" d={bandPath(curve.map(([x, top]) => [x, cost, Math.min(top, cost)]))} />
        <path className="plot-curve" d={curvePath(curve)} />
      </Stretched>
      <Axis
        side="bottom"
        scale={scaleLinear([0, span], [0, 100])}
        y={BOTTOM}
        format={figures}
        title={`age of the old observation (${unit}s)`}
      />
      <line className="gain-cost" x2="100%" y1={cost} y2={cost} />
      <text
        className="plot-label"
        x="100%"
        y={lastY < cost && cost < BOTTOM - 22 ? cost + 16 : cost - 7}
        textAnchor="end"
      >
        {stakes.look > 0 && 'its cost'}
      </text>
      <text
        className="plot-label"
        x="100%"
        y={lastY <= cost || lastY - cost > 22 ? lastY - 8 : lastY + 17}
        textAnchor="end"
      >
        a new look’s gain
      </text>
      {crossing !== null && (
        <svg x={percent(crossing)} className="gain-crossing">
          <line y1={TOP} y2={BOTTOM} />
          <circle cy={cost} r={5} />
          <text
            className="plot-label"
            x={crossing > 50 ? -8 : 8}
            y={BOTTOM - 7}
            textAnchor={crossing > 50 ? 'end' : 'start'}
          >
            {crossing > 50 ? '← act on memory' : 'look again →'}
          </text>
        </svg>
      )}
    </Chart>
  );
}
