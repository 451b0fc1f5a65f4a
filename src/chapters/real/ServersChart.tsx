import { scaleBand } from 'd3-scale';
import type { ReactElement } from 'react';
import { MEASURED, RACED_IDS, type RacedId } from '../../catalog/real/race-servers.figure.ts';
import { itemAt, range } from '../../sim/lists.ts';
import {
  PUBLIC_CALL_IDS,
  PUBLIC_CALLS,
  type Measured,
  type PublicCallId,
} from '../../sim/race/public-servers.ts';
import type { CaseVerdict } from '../../sim/race/round.ts';
import { Chart, percent } from '../../ui/charts/Chart.tsx';
import type { MarkProps } from '../../ui/charts/Glyph.tsx';
import { TileGrid } from '../../ui/charts/TileGrid.tsx';
import { GLYPHS } from '../../ui/outcomes.tsx';
import './servers.css';

export interface Cell {
  readonly probe: PublicCallId;
  readonly case: RacedId;
}

const TOP = 50;
/** A row is a line of words, and its tiles below. */
const [ROW, WORDS] = [70, 27];
const BOTTOM = TOP + PUBLIC_CALL_IDS.length * ROW;
const LINE = 14;
const x = scaleBand(range(RACED_IDS.length), [0, 100]).paddingInner(0.05);
const y = scaleBand(range(PUBLIC_CALL_IDS.length), [TOP + WORDS, BOTTOM]).paddingInner(WORDS / ROW);

/** Two lines under a column's name, or one in a list where the columns are too narrow. */
const GLOSSES: Record<RacedId, readonly [string, string]> = {
  stale: ['a colleague edits', 'before the write'],
  shared: ['the same, on', 'one connection'],
  parallel: ['one agent sends', 'four writes at once'],
  rivals: ['four agents', 'write at once'],
  retry: ['one write is sent,', 'then sent again'],
  twins: ['one write is sent', 'twice at once'],
};

export function CaseList(): ReactElement {
  return (
    <p className="servers-cases fine">
      {RACED_IDS.map((id) => (
        <span key={id}>
          <b>{id}</b> {GLOSSES[id].join(' ')}{' '}
        </span>
      ))}
    </p>
  );
}

const cellAt = (row: number, column: number): Cell => ({
  probe: itemAt(PUBLIC_CALL_IDS, row),
  case: itemAt(RACED_IDS, column),
});
const resultOf = (cell: Cell): Measured['cases'][RacedId] => MEASURED[cell.probe].cases[cell.case];
const toneAt = (row: number, column: number): CaseVerdict => resultOf(cellAt(row, column)).verdict;

function countAt(row: number, column: number): string {
  const { rounds, failed } = resultOf(cellAt(row, column));
  return `${failed || rounds}/${rounds}`;
}

function Word({ tone, x, y }: MarkProps<CaseVerdict>): ReactElement {
  return (
    <text x={x} y={y + 6}>
      <tspan className="servers-wide">{GLYPHS[tone === 'held' ? 'completed' : 'invalid']} </tspan>
      {tone}
    </text>
  );
}

export function nameOf(cell: Cell): string {
  const { server, call } = PUBLIC_CALLS[cell.probe];
  return `${server.name}, ${call}, ${cell.case}`;
}

const nameAt = (row: number, column: number): string =>
  `${nameOf(cellAt(row, column))}: ${toneAt(row, column)} in ${countAt(row, column).replace('/', ' of ')} rounds`;

const HEADERS = {
  corner: 'Server and call',
  rows: PUBLIC_CALL_IDS.map(
    (id) =>
      `${MEASURED[id].package} ${MEASURED[id].version}, ${PUBLIC_CALLS[id].call}: ${PUBLIC_CALLS[id].does}`,
  ),
  columns: RACED_IDS.map((id) => `${id}: ${GLOSSES[id].join(' ')}`),
};

export function ServersChart({
  cell,
  onOpen,
}: {
  cell: Cell | null;
  onOpen: (cell: Cell) => void;
}): ReactElement {
  return (
    <Chart label="Public servers against races" className="servers-chart" height={BOTTOM + 4}>
      <g textAnchor="middle" aria-hidden="true">
        {RACED_IDS.map((id, column) => {
          const middle = percent((x(column) ?? 0) + x.bandwidth() / 2);
          return (
            <g key={id}>
              <text x={middle} y={12} className="servers-case">
                {id}
              </text>
              {GLOSSES[id].map((line, at) => (
                <text key={line} x={middle} y={29 + at * LINE} className="chart-tick servers-widest">
                  {line}
                </text>
              ))}
            </g>
          );
        })}
      </g>
      <g aria-hidden="true">
        {PUBLIC_CALL_IDS.map((id, row) => {
          const { server, call, does } = PUBLIC_CALLS[id];
          const baseline = Math.round(y(row) ?? 0) - 7;
          return (
            <g key={id}>
              <text y={baseline}>
                <tspan className="servers-name">{server.name}</tspan>{' '}
                <tspan className="servers-call">{call}</tspan>{' '}
                <tspan className="chart-tick servers-wide">{does}</tspan>
              </text>
              <text x="100%" y={baseline} textAnchor="end" className="chart-tick servers-widest">
                {`${MEASURED[id].package} ${MEASURED[id].version}`}
              </text>
            </g>
          );
        })}
      </g>
      <TileGrid
        {...{ x, y, toneAt, nameAt }}
        label="What each call did in each race"
        glyph={Word}
        textAt={countAt}
        headers={HEADERS}
        current={cell && [PUBLIC_CALL_IDS.indexOf(cell.probe), RACED_IDS.indexOf(cell.case)]}
        onOpen={(row, column) => onOpen(cellAt(row, column))}
      />
    </Chart>
  );
}
