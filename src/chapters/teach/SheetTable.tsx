import type { ReactElement, ReactNode } from 'react';
import type { Filling } from './use-filling.ts';

interface Props {
  /** Names the saved entries. */
  id: string;
  label: string;
  /** A column with `options` is for the student to choose in. Any other blank takes a number. */
  columns: readonly { name: string; options?: readonly string[] }[];
  /** A cell that is `false` is a blank. */
  rows: readonly (readonly ReactNode[])[];
  filling: Filling | undefined;
}

export function SheetTable({ id, label, columns, rows, filling }: Props): ReactElement {
  function blank(row: number, column: number): ReactNode {
    const { name, options } = columns[column] ?? {};
    if (!filling) return null;
    const key = `${id}.${row}.${column}`;
    const shared = {
      'aria-label': `${name}, for ${rows[row]?.filter((cell) => typeof cell === 'string').join(' then ')}`,
      value: filling.valueOf(key),
      onChange: ({ target }: { target: { value: string } }) => filling.enter(key, target.value),
    };
    if (!options)
      return <input type="text" inputMode="numeric" maxLength={4} autoComplete="off" {...shared} />;
    return (
      <select {...shared}>
        {['', ...options].map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
    );
  }

  return (
    <div className="table sheet-table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{first}</th>
              {cells.map((cell, at) => (
                <td key={at}>{cell === false ? blank(row, at + 1) : cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
