import { useMemo, type ReactElement } from 'react';
import { InputError } from '../../../sim/input-error.ts';
import { RowsTable } from '../../rows/RowsTable.tsx';
import { useFigure, useFigureState, useValues } from '../context.ts';

export function RowsPanel(): ReactElement {
  const { figure } = useFigure();
  const values = useValues();
  const results = useFigureState((state) => state.results);
  const unfinished = useFigureState(({ runs }) =>
    Object.entries(runs).some(
      ([name, { status }]) =>
        status === 'running' || status === 'stopped' || (status !== 'waiting' && results[name] === undefined),
    ),
  );
  const rows = useMemo(() => {
    try {
      return unfinished
        ? 'The rows will be here when the figure has finished.'
        : figure.rows(values, results);
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }, [figure, values, results, unfinished]);
  if (typeof rows === 'string') return <p>{rows}</p>;
  return (
    <RowsTable name={figure.id} label={`Rows of “${figure.title}”`} rows={rows} columns={figure.columns} />
  );
}
