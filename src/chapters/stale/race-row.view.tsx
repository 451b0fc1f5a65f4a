import { scaleBand } from 'd3-scale';
import type { ReactElement } from 'react';
import figure from '../../catalog/stale/race-row.figure.ts';
import type { Races } from '../../catalog/stale/races.ts';
import { caseLabel } from '../../sim/inventory/cases.ts';
import { domainOf } from '../../sim/inventory/domain.ts';
import { itemAt, range } from '../../sim/lists.ts';
import { Thing, type Drawing } from '../../ui/cast/Thing.tsx';
import { Chart, percent } from '../../ui/charts/Chart.tsx';
import { MOST_TILES_ACROSS, TileGrid } from '../../ui/charts/TileGrid.tsx';
import { defineView } from '../../ui/figure/context.ts';
import { episodeOf, isEpisode, OpenEpisode, useOpenEpisode, type Episode } from './linked.tsx';
import { GUARD_TITLES, raceName, toneOf } from './race-tiles.ts';
import { shortLabels } from './short-labels.ts';
import './stale.css';

const GUARDS = ['none', 'revision'] as const;
const FLOOR = 84;
const ROWS = scaleBand([0, 1], [FLOOR + 48, FLOOR + 168]).paddingInner(0.41);
/** What a phone has room to draw. More get only their labels. */
const [MOST_BINS_DRAWN, MOST_THINGS_DRAWN, MOST_WORDS] = [12, 2, 6];

function Bin({ count, chosen, drawing }: { count: number; chosen: boolean; drawing: Drawing }): ReactElement {
  const drawn = Math.min(count, MOST_THINGS_DRAWN);
  return (
    <g className="small-bin" data-chosen={chosen || undefined}>
      {range(drawn).map((at) => (
        <g key={at} transform={`translate(${9 * (at - (drawn - 1) / 2)} ${-6 + 2 * at}) scale(.42)`}>
          <Thing drawing={drawing} />
        </g>
      ))}
      <path d="M-11-9v6q0 3 3 3h16q3 0 3-3v-6z" />
    </g>
  );
}

interface Props {
  races: Races;
  current: readonly [number, number] | null;
  onOpen: (episode: Episode) => void;
}

/** The first row of the grids, with a picture of the bins over each column. */
function FirstRow({ races: { cases, refreshed }, current, onOpen }: Props): ReactElement {
  const rows = GUARDS.map((guard) => itemAt(refreshed[guard], 0));
  const { choice, observation } = itemAt(itemAt(rows, 0), 0);
  const { drawing } = domainOf(cases);
  const count = cases.cases.length;
  const x = scaleBand(range(count), [0, 100]).paddingInner(count > MOST_TILES_ACROSS ? 0 : 0.08);
  const middle = (column: number): string => percent((x(column) ?? 0) + x.bandwidth() / 2);
  const toneAt = (row: number, column: number): ReturnType<typeof toneOf> =>
    toneOf(itemAt(itemAt(rows, row), column));
  const saw = observation.length <= 3 ? `“${observation.join(', ')}”` : 'the first case';
  const chose = choice === null ? 'nothing' : itemAt(cases.bins, choice);

  return (
    <Chart
      className="race-row"
      label="One row of races"
      title={`It saw ${saw}, and chose ${chose.length > 8 ? `${chose.slice(0, 7)}…` : chose}`}
      note="By the time it acts, the bins may hold:"
      height={FLOOR + 172}
    >
      {count <= MOST_TILES_ACROSS &&
        shortLabels(cases).map((label, column) => (
          <svg key={column} x={middle(column)} y={FLOOR} aria-hidden="true">
            {count * cases.bins.length <= MOST_BINS_DRAWN && (
              <g className="small-bins">
                {itemAt(cases.cases, column).stock.map((things, bin, { length }) => (
                  <g key={bin} transform={`translate(${24 * (bin - (length - 1) / 2)})`}>
                    <Bin count={things} chosen={bin === choice} drawing={drawing} />
                  </g>
                ))}
              </g>
            )}
            <text y={16} textAnchor="middle" className="chart-tick">
              {label}
            </text>
          </svg>
        ))}
      {GUARDS.map((guard, row) => (
        <text key={guard} y={(ROWS(row) ?? 0) - 7} className="race-row-name">
          {GUARD_TITLES[guard]}
        </text>
      ))}
      <TileGrid
        label="Outcome of each race"
        x={x}
        y={ROWS}
        toneAt={toneAt}
        textAt={count <= MOST_WORDS ? toneAt : undefined}
        nameAt={(row, column) =>
          `${GUARD_TITLES[itemAt(GUARDS, row)]}, the bins hold ${caseLabel(cases, column)}: ${raceName(toneAt(row, column))}`
        }
        current={current}
        onOpen={(row, final) => onOpen(episodeOf(0, 'refreshed', { final, guard: itemAt(GUARDS, row) }))}
      />
    </Chart>
  );
}

export default defineView(figure, function RaceRow({ values, results: { races, trace } }) {
  const open = useOpenEpisode();
  const { final, guard } = values;
  const marked = final !== null && isEpisode(values, episodeOf(0, 'refreshed', { final, guard }));
  return (
    <>
      <div className="awaited">
        {races && (
          <FirstRow races={races} current={marked ? [GUARDS.indexOf(guard), final] : null} onOpen={open} />
        )}
      </div>
      <OpenEpisode values={values} trace={trace} marked={marked} />
    </>
  );
});
