import { scaleBand } from 'd3-scale';
import { memo, useCallback, useMemo, type ReactElement } from 'react';
import { caseLabel, type CaseSet } from '../../sim/inventory/cases.ts';
import { domainOf, plural } from '../../sim/inventory/domain.ts';
import type { EpisodeResult } from '../../sim/inventory/episode.ts';
import { tally } from '../../sim/inventory/results.ts';
import { itemAt, range } from '../../sim/lists.ts';
import { capitalised } from '../../sim/words.ts';
import { Axis } from '../../ui/charts/Axis.tsx';
import { Chart, MARGINS } from '../../ui/charts/Chart.tsx';
import { CanceledCount, Counts } from '../../ui/charts/Counts.tsx';
import { MOST_TILES_ACROSS, TileGrid } from '../../ui/charts/TileGrid.tsx';
import type { Tone } from '../../ui/outcomes.tsx';
import { episodeOf, type Episode } from './linked.tsx';
import { GUARD_TITLES, raceName, toneOf } from './race-tiles.ts';
import { shortLabels } from './short-labels.ts';

interface Props {
  cases: CaseSet;
  races: readonly (readonly EpisodeResult[])[];
  guard: Episode['guard'];
  /** The race on show in the inspector, if it is one of these. */
  observed: number | null;
  final: number | null;
  onOpen: (episode: Episode) => void;
}

const LEFT = -MARGINS.m;
const TOP = 100;
const ROW = 39;
const TALLEST = 340;
const LONGEST_TICK = 4;
const MOST_TICKS = 10;

export const RaceMatrix = memo(function RaceMatrix({
  cases,
  races,
  guard,
  observed,
  final,
  onOpen,
}: Props): ReactElement {
  const totals = useMemo(() => tally(races.flat()), [races]);
  const size = races.length;
  const bottom = TOP + Math.min(size * ROW, TALLEST);
  const [x, y] = useMemo(() => {
    const band = scaleBand<number>()
      .domain(range(size))
      .paddingInner(size > MOST_TILES_ACROSS ? 0 : 0.1);
    return [band.copy().range([0, 100]), band.copy().range([TOP, bottom])];
  }, [size, bottom]);
  const toneAt = useCallback(
    (row: number, column: number): Tone => toneOf(itemAt(itemAt(races, row), column)),
    [races],
  );
  const labels = shortLabels(cases, size <= 7 ? LONGEST_TICK : 0);
  const what = labels.every((label, index) => label === cases.cases[index]?.stock.join(', '))
    ? capitalised(plural(domainOf(cases).thing))
    : 'Case';
  const ticks = range(size).filter((index) => index % Math.ceil(size / MOST_TICKS) === 0);

  function nameAt(row: number, column: number): string {
    return `Observed ${caseLabel(cases, row)}, found ${caseLabel(cases, column)}: ${raceName(toneAt(row, column))}`;
  }

  return (
    <Chart label={GUARD_TITLES[guard]} title={GUARD_TITLES[guard]} height={bottom + 4} left="m">
      <Counts x={LEFT} y={33} counts={totals} outcomes={['completed', 'invalid', 'abstained']} />
      <CanceledCount x={LEFT} y={51} counts={totals} look={size > MOST_TILES_ACROSS ? 'blank' : 'dashed'} />
      <Axis
        side="top"
        scale={x}
        y={TOP}
        ticks={ticks}
        format={(at) => itemAt(labels, at)}
        title={`${what} when it acts`}
      />
      <Axis
        side="left"
        scale={y}
        ticks={ticks}
        format={(at) => itemAt(labels, at)}
        title={size > 2 ? `${what} it saw` : 'Seen'}
      />
      <TileGrid
        label={`${GUARD_TITLES[guard]}: outcome of each race`}
        x={x}
        y={y}
        toneAt={toneAt}
        nameAt={nameAt}
        current={observed === null || final === null ? null : [observed, final]}
        onOpen={(row, column) => onOpen(episodeOf(row, 'refreshed', { final: column, guard }))}
      />
    </Chart>
  );
});
