import { useLayoutEffect, useRef, useState } from 'react';
import { writeCaseLink } from '../../formats/cases/link.ts';
import { STANDARD_CASES, type CaseSet } from '../../sim/inventory/cases.ts';
import { savedTables, saveTables } from '../../store/saved-cases.ts';
import { overwrite, type DraftOwner } from '../controls/use-draft.ts';

/** The name of every cell's draft. Any change but typing may move the cells, and so drops them all. */
export const CELLS = 'cells';

const MOST_UNDONE = 200;

export interface Message {
  readonly text: string;
  readonly problem?: boolean;
}

/** Keep its identity stable: at the limit there are 1,200 cells, and an edit should render one row. */
export interface Editing extends DraftOwner {
  /** Applies a keystroke to the current cases, and returns the result. A cell's edit is undone as one. */
  readonly type: (change: (set: CaseSet) => CaseSet) => CaseSet;
  /** Adds or removes a row or a column. */
  readonly reshape: (change: (set: CaseSet) => CaseSet, report?: string) => void;
  /** Turns to another table. The one that it replaces stays saved. */
  readonly replace: (set: CaseSet, report?: string) => void;
  readonly undo: () => void;
  readonly complain: (problem: string) => void;
}

interface Change {
  readonly before: CaseSet;
  /** It altered the table, and did not turn to another. */
  readonly inPlace: boolean;
}

interface Host {
  readonly cases: CaseSet;
  readonly onChange: (cases: CaseSet, inPlace: boolean) => void;
}

interface Shown {
  readonly message: Message | null;
  readonly canUndo: boolean;
}

/** Saves a table first among the reader's. Only the table that it was made from gives up its place. */
function save(set: CaseSet, { before, inPlace }: Change): void {
  const [text, standard, old] = [
    writeCaseLink(set),
    writeCaseLink(STANDARD_CASES),
    inPlace && writeCaseLink(before),
  ];
  saveTables([text, ...savedTables().filter((table) => table !== old)].filter((table) => table !== standard));
}

function createEditing(host: { readonly current: Host }, show: (shown: Shown) => void): Editing {
  let history: readonly Change[] = [];
  let typing = false;
  const say = (message: Message | null): void => show({ message, canUndo: history.length > 0 });

  function move(set: CaseSet, inPlace: boolean, report?: string): void {
    const { cases: before, onChange } = host.current;
    onChange(set, inPlace);
    save(set, { before, inPlace });
    say(report ? { text: report } : null);
  }

  function remember(inPlace: boolean): void {
    history = [...history, { before: host.current.cases, inPlace }].slice(-MOST_UNDONE);
  }

  function change(set: CaseSet, inPlace: boolean, report?: string): void {
    overwrite(editing, [CELLS]);
    remember(inPlace);
    move(set, inPlace, report);
  }

  const editing: Editing = {
    overwrites: new EventTarget(),
    checkpoint() {
      const [{ cases }, changes, tables] = [host.current, history, savedTables()];
      typing = false;
      return () => {
        history = changes;
        move(cases, true);
        saveTables(tables);
      };
    },
    type(edit) {
      const set = edit(host.current.cases);
      if (!typing) remember(true);
      typing = true;
      move(set, true);
      return set;
    },
    reshape: (edit, report) => change(edit(host.current.cases), true, report),
    replace: (set, report) => change(set, false, report),
    undo() {
      const last = history.at(-1);
      if (!last) return;
      history = history.slice(0, -1);
      overwrite(editing, [CELLS]);
      move(last.before, last.inPlace);
    },
    complain: (text) => say({ text, problem: true }),
  };
  return editing;
}

/** The ways to change the cases, what was last said of a change, and whether there is one to undo. */
export function useEditing(now: Host): [Editing, Shown] {
  const [shown, show] = useState<Shown>({ message: null, canUndo: false });
  const host = useRef(now);
  useLayoutEffect(() => void (host.current = now));
  const [editing] = useState(() => createEditing(host, show));
  return [editing, shown];
}
