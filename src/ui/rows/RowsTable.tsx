import { useMemo, useState, type ReactElement } from 'react';
import { LONGEST_FILTER, UNARRANGED, type Arrangement } from '../../catalog/arrangement.ts';
import { arrangeRows, cellText, orderOf } from '../../formats/arrange.ts';
import { columnsOf, toCsv, toJson, type Cell, type Row } from '../../formats/rows.ts';
import { OUTCOMES } from '../../sim/trace.ts';
import { counted } from '../../sim/words.ts';
import { Button } from '../controls/Button.tsx';
import { saveText, useHandOver } from '../controls/HandOver.tsx';
import { OutcomeWord } from '../outcomes.tsx';
import './rows.css';

interface Props<R extends Row> {
  /** Names the downloaded files. */
  name: string;
  label: string;
  rows: readonly R[];
  /** The header where there are no rows. */
  columns?: readonly string[] | undefined;
  /** For a table whose filter, order and page belong in its figure's link. */
  arranged?: { value: Arrangement; onChange: (value: Arrangement) => void };
  /** Makes each row open something. */
  opener?: { label: (row: R) => string; open: (row: R) => void; isCurrent: (row: R) => boolean };
}

const PAGE_SIZE = 12;

function CellView({ cell }: { cell: Cell | undefined }): ReactElement {
  const outcome = OUTCOMES.find((candidate) => candidate === cell);
  const text = cellText(cell);
  const className = cell === null ? 'muted' : text.length > 40 ? 'long' : undefined;
  return <td className={className}>{outcome ? <OutcomeWord outcome={outcome} /> : text}</td>;
}

/** The one table of rows: sort, filter, page and download. */
export function RowsTable<R extends Row>({
  name,
  label,
  rows,
  columns: whenEmpty,
  opener,
  arranged,
}: Props<R>): ReactElement {
  const columns = columnsOf(rows, whenEmpty);
  const [own, setOwn] = useState(UNARRANGED);
  const { filter, sort, page: wantedPage } = arranged?.value ?? own;
  const arrange = (change: Partial<Arrangement>): void =>
    (arranged?.onChange ?? setOwn)({ filter, sort, page: wantedPage, ...change });
  const order = orderOf(sort);
  const shown = useMemo(() => arrangeRows(rows, filter, sort), [rows, filter, sort]);
  const [handOver, hand] = useHandOver(shown);
  const lastPage = Math.max(0, Math.ceil(shown.length / PAGE_SIZE) - 1);
  const page = Math.min(wantedPage - 1, lastPage);
  const start = page * PAGE_SIZE;
  const visible = shown.slice(start, start + PAGE_SIZE);
  const total = counted(rows.length, 'row');

  return (
    <div className="stack">
      <div className="rows-bar needs-script">
        <input
          type="search"
          className="input"
          aria-label="Filter the rows"
          placeholder="Filter"
          value={filter}
          maxLength={LONGEST_FILTER}
          onChange={({ target }) => arrange({ filter: target.value, page: 1 })}
        />
        <span className="muted small">
          {shown.length === rows.length ? total : `${shown.length} of ${total}`}
        </span>
        <Button
          aria-label="Download CSV"
          onClick={() => hand(saveText(`${name}.csv`, 'text/csv', toCsv(shown, columns)))}
        >
          CSV
        </Button>
        <Button
          aria-label="Download JSON"
          onClick={() => hand(saveText(`${name}.json`, 'application/json', toJson(shown)))}
        >
          JSON
        </Button>
      </div>
      {handOver}
      <div className="rows-scroller" role="region" aria-label={label} tabIndex={0}>
        <table className="rows">
          <thead>
            <tr>
              {columns.map((column) => {
                const direction = order?.column === column ? order.direction : undefined;
                const next = direction ? (direction === 'ascending' ? `-${column}` : '') : column;
                return (
                  <th key={column} scope="col" aria-sort={direction}>
                    <button type="button" onClick={() => arrange({ sort: next })}>
                      {column}
                    </button>
                  </th>
                );
              })}
              {opener && (
                <th scope="col" className="needs-script">
                  <span className="visually-hidden">Step through</span>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {visible.map((row, index) => (
              <tr
                key={start + index}
                className={opener && 'opens'}
                aria-current={opener?.isCurrent(row) || undefined}
                onClick={opener && (() => opener.open(row))}
              >
                {columns.map((column) => (
                  <CellView key={column} cell={row[column]} />
                ))}
                {opener && (
                  <td className="needs-script">
                    <Button look="text" aria-label={`Open ${opener.label(row)}`}>
                      <span className="rows-open">Open</span>
                    </Button>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
        {shown.length === 0 && (
          <p className="rows-empty">{rows.length ? 'No row matches the filter.' : 'There are no rows.'}</p>
        )}
      </div>
      {lastPage > 0 && (
        <div className="cluster">
          <Button disabled={page === 0} onClick={() => arrange({ page })}>
            Earlier
          </Button>
          <Button disabled={page === lastPage} onClick={() => arrange({ page: page + 2 })}>
            Later
          </Button>
          <span className="muted small">
            Rows {start + 1} to {start + visible.length}
          </span>
        </div>
      )}
    </div>
  );
}
