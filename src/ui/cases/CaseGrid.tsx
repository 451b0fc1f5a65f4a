import { createContext, memo, use, useState, type ComponentProps, type ReactElement } from 'react';
import { createPortal, flushSync } from 'react-dom';
import type { CaseSet } from '../../sim/inventory/cases.ts';
import { domainOf, plural, singular } from '../../sim/inventory/domain.ts';
import type { Stock } from '../../sim/inventory/world.ts';
import { itemAt } from '../../sim/lists.ts';
import { capitalised } from '../../sim/words.ts';
import { Button } from '../controls/Button.tsx';
import { DraftOwnerContext, useDraft } from '../controls/use-draft.ts';
import {
  rowName,
  withBinName,
  withCaseName,
  withCount,
  withoutBin,
  withoutCase,
  type RowKey,
} from './edits.ts';
import { CELLS, type Editing } from './use-editing.ts';

/** A cell has no room for the reason why its text is refused, so that goes here, under the table. */
const Reasons = createContext<HTMLElement | null>(null);

interface CellProps {
  label: string;
  value: string;
  placeholder?: string;
  numeric?: boolean;
  accept: (text: string) => string;
}

function Cell({ label, value, placeholder, numeric, accept }: CellProps): ReactElement {
  const { problem, input } = useDraft(value, accept, CELLS);
  const reasons = use(Reasons);
  const reason = problem && (
    <p id={input['aria-describedby']} className="note problem" role="alert">
      {problem}
    </p>
  );
  return (
    <>
      <input
        {...input}
        className="input"
        aria-label={label}
        inputMode={numeric ? 'numeric' : undefined}
        autoComplete="off"
        placeholder={placeholder}
        onFocus={({ target }) => target.select()}
      />
      {reason && reasons && createPortal(reason, reasons)}
    </>
  );
}

interface RemoveProps {
  what: string;
  disabled: boolean;
  onRemove: () => void;
}

function Remove({ what, disabled, onRemove }: RemoveProps): ReactElement {
  return (
    <Button
      look="text"
      className="case-remove needs-script"
      aria-label={`Remove ${what}`}
      disabled={disabled}
      onClick={({ currentTarget: button }) => {
        const table = button.closest<HTMLElement>('.case-scroller');
        flushSync(onRemove);
        // The last row or column takes its button with it.
        if (!button.isConnected) table?.focus({ preventScroll: true });
      }}
    >
      ×
    </Button>
  );
}

interface RowProps {
  row: RowKey;
  name?: string | undefined;
  stock: Stock;
  bins: readonly string[];
  /** What a bin is called. */
  place: string;
  only?: boolean;
  editing: Editing;
}

const CaseRow = memo(function CaseRow({
  row,
  name = '',
  stock,
  bins,
  place,
  only = false,
  editing,
}: RowProps): ReactElement {
  const title = rowName(row);
  const stockIn = (set: CaseSet): Stock => (row === 'first' ? set.first : itemAt(set.cases, row).stock);
  return (
    <tr className={row === 'first' ? 'case-first' : undefined}>
      <th scope="row">
        {row === 'first' ? (
          title
        ) : (
          <span>
            <span className="visually-hidden">{title}</span>
            <Cell
              label={`${title}, name`}
              placeholder={title}
              value={name}
              accept={(text) => editing.type((set) => withCaseName(set, row, text)).cases[row]?.name ?? ''}
            />
          </span>
        )}
      </th>
      {stock.map((count, bin) => (
        <td key={bin}>
          <Cell
            label={`${title}, ${place} ${bins[bin]}`}
            numeric
            value={String(count)}
            accept={(text) => String(stockIn(editing.type((set) => withCount(set, row, bin, text)))[bin])}
          />
        </td>
      ))}
      <td>
        {row !== 'first' && (
          <Remove
            what={title}
            disabled={only}
            onRemove={() => editing.reshape((set) => withoutCase(set, row), `Removed ${name || title}.`)}
          />
        )}
      </td>
    </tr>
  );
});

interface Props {
  cases: CaseSet;
  editing: Editing;
}

function Table({ cases: all, editing }: Props): ReactElement {
  const { bins, first, cases } = all;
  const place = singular(domainOf(all).place);
  return (
    <table className="case-grid">
      <thead>
        <tr>
          <th scope="col">{capitalised(plural(domainOf(all).place))}</th>
          {bins.map((name, bin) => (
            <th key={bin} scope="col">
              <span>
                <span className="visually-hidden">{name}</span>
                <Cell
                  label={`${capitalised(place)} ${bin + 1}, name`}
                  value={name}
                  accept={(text) => itemAt(editing.type((set) => withBinName(set, bin, text)).bins, bin)}
                />
                <Remove
                  what={`${place} ${name}`}
                  disabled={bins.length === 1}
                  onRemove={() => editing.reshape((set) => withoutBin(set, bin), `Removed ${place} ${name}.`)}
                />
              </span>
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        <CaseRow row="first" stock={first} bins={bins} place={place} editing={editing} />
        {cases.map(({ name, stock }, row) => (
          <CaseRow
            key={row}
            row={row}
            name={name}
            stock={stock}
            bins={bins}
            place={place}
            only={cases.length === 1}
            editing={editing}
          />
        ))}
      </tbody>
    </table>
  );
}

/** The cases as a small spreadsheet: a column for each bin, a row for each case. */
export function CaseGrid({ cases, editing, ...rest }: Props & ComponentProps<'div'>): ReactElement {
  const [reasons, setReasons] = useState<HTMLElement | null>(null);
  return (
    <DraftOwnerContext value={editing}>
      <Reasons value={reasons}>
        <div className="case-scroller" role="region" aria-label="The cases" tabIndex={0} {...rest}>
          <Table cases={cases} editing={editing} />
        </div>
      </Reasons>
      <div ref={setReasons} className="case-reasons" />
    </DraftOwnerContext>
  );
}
