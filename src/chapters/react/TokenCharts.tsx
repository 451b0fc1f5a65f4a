import { cumsum, max, sum } from 'd3-array';
import { scaleBand, scaleLinear } from 'd3-scale';
import type { ComponentProps, ReactElement } from 'react';
import { priceOf, withCache, type Prices } from '../../catalog/react/prices.ts';
import { range } from '../../sim/lists.ts';
import type { Usage } from '../../sim/react/types.ts';
import { inDigits, inDollars } from '../../sim/words.ts';
import { Axis } from '../../ui/charts/Axis.tsx';
import { Chart, percent, pixels } from '../../ui/charts/Chart.tsx';
import './react.css';

const TOP = 48;

interface ColumnsProps {
  title: string;
  note: string;
  height: number;
  format: (tick: number) => string;
  /** For each cycle, the top of each layer, from the highest down. */
  columns: readonly Readonly<Record<string, number>>[];
}

function Columns({ title, note, height, format, columns }: ColumnsProps): ReactElement {
  const bottom = height - 22;
  const x = scaleBand(range(columns.length), [0, 100]).paddingInner(0.15);
  const y = scaleLinear([0, max(columns, (layers) => max(Object.values(layers))) || 1], [bottom, TOP]);
  const column = (at: number, top: number, base = 0): ComponentProps<'rect'> => ({
    x: percent(x(at)),
    width: percent(x.bandwidth()),
    y: pixels(y(top)),
    height: pixels(Math.max(0, y(base) - y(top))),
  });
  const last = Math.max(0, columns.length - 1);
  return (
    <Chart
      label={`${title}, for each cycle`}
      title={title}
      note={note}
      height={height}
      left="m"
      className="react-columns"
    >
      <Axis side="left" scale={y} format={format} />
      {columns.map((layers, at) => (
        <g key={at}>
          {Object.entries(layers).map(([layer, top], rank, all) => (
            <rect key={layer} data-layer={layer} {...column(at, top, all[rank + 1]?.[1])} />
          ))}
        </g>
      ))}
      <Axis
        side="bottom"
        scale={x}
        y={bottom}
        ticks={[...new Set([0, last])]}
        format={(at) => (at ? String(at + 1) : 'cycle 1')}
      />
    </Chart>
  );
}

const inThousands = (tick: number): string => (tick >= 10_000 ? `${tick / 1000}k` : inDigits(tick));

interface Props {
  usage: readonly Usage[];
  prices: Prices;
  height: number;
  /** Each prompt starts with the whole of the last one, and the provider has kept that. */
  caching?: boolean;
}

/** The tokens of each call, and the bill as it mounts up. */
export default function TokenCharts({ usage, prices, height, caching = false }: Props): ReactElement {
  const calls = withCache(usage, caching);
  const full = cumsum(usage, (call) => priceOf([call], prices));
  const paid = cumsum(calls, (call) => priceOf([call], prices));
  return (
    <>
      <Columns
        title={`Tokens per call (${inDigits(sum(usage, ({ input, output }) => input + output))} in total)`}
        note={
          caching ? 'From the bottom: cached prompt, new prompt, reply' : 'The prompt, with the reply on top'
        }
        height={height}
        format={inThousands}
        columns={calls.map(({ input, output, cached = 0 }) => ({
          reply: input + output,
          full: input,
          cached,
        }))}
      />
      <Columns
        title={`The bill so far: ${inDollars(paid.at(-1) ?? 0, 3)}`}
        note={
          caching
            ? `Outline: ${inDollars(full.at(-1) ?? 0, 3)} without caching`
            : `At ${inDollars(prices.input_price)} and ${inDollars(prices.output_price)} per million, with no caching`
        }
        height={height}
        format={(tick) => (tick >= 10_000 ? `$${inThousands(tick)}` : inDollars(tick, 3))}
        columns={usage.map((_, at) => ({ ...(caching && { saved: full[at] ?? 0 }), full: paid[at] ?? 0 }))}
      />
    </>
  );
}
