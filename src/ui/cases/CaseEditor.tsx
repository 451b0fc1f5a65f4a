import { useEffect, useRef, useState, type ClipboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { CASE_LIMITS } from '../../formats/cases/rules.ts';
import { STANDARD_CASES } from '../../sim/inventory/cases.ts';
import { domainOf, singular } from '../../sim/inventory/domain.ts';
import { Button } from '../controls/Button.tsx';
import { FileButton, FileDrop } from '../controls/FileDrop.tsx';
import { useHandOver } from '../controls/HandOver.tsx';
import { reveal } from '../reveal.ts';
import { CaseGrid } from './CaseGrid.tsx';
import './cases.css';
import { DomainFields } from './DomainFields.tsx';
import { keepingOpen, withNewBin, withNewCase, type Opened } from './edits.ts';
import { openCases, saveCases } from './files.ts';
import { PastedCases } from './PastedCases.tsx';
import { SavedCases } from './SavedCases.tsx';
import { useEditing } from './use-editing.ts';

interface Props {
  values: Opened;
  onChange: (patch: Opened) => void;
}

/** Edits a set of cases, or reads one from a file or pasted text. What is refused leaves the cases as they are. */
export function CaseEditor({ values, onChange }: Props): ReactElement {
  const { cases } = values;
  const [editing, { message, canUndo }] = useEditing({
    cases,
    onChange: (set, inPlace) => onChange(keepingOpen(values, set, inPlace)),
  });
  const [pasting, setPasting] = useState(false);
  const [pasted, setPasted] = useState('');
  const [handOver, hand] = useHandOver(cases);
  const table = useRef<HTMLDivElement>(null);
  const pasteBox = useRef<HTMLDivElement>(null);
  const note = useRef<HTMLParagraphElement>(null);
  useEffect(() => void (message?.problem && note.current && reveal(note.current)), [message]);

  function openPasteBox(text: string): void {
    flushSync(() => {
      setPasted(text);
      setPasting(true);
    });
    pasteBox.current?.querySelector('textarea')?.focus({ preventScroll: true });
    if (pasteBox.current) reveal(pasteBox.current);
  }

  /** A block of cells, or JSON, would be garbled in one cell, so it goes to the box that reads tables. */
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text');
    if (!/[\t\n]|^(\[\s*[[{]|\{\s*")/.test(text.trim())) return;
    event.preventDefault();
    openPasteBox(text);
  }

  /** For a button that is about to go, and would take the focus with it. */
  function focusTable(): void {
    table.current?.focus({ preventScroll: true });
    if (table.current) reveal(table.current);
  }

  async function readPasted(): Promise<void> {
    if (!(await openCases(editing, 'Pasted text', new Blob([pasted]), cases))) return;
    flushSync(() => {
      setPasted('');
      setPasting(false);
    });
    focusTable();
  }

  function add(what: 'cases' | 'bins'): void {
    if (cases[what].length >= CASE_LIMITS[what])
      return editing.complain(`The limit is ${CASE_LIMITS[what]} ${what}.`);
    editing.reshape(what === 'cases' ? withNewCase : withNewBin);
    requestAnimationFrame(() => table.current?.scrollTo(what === 'cases' ? { top: 1e6 } : { left: 1e6 }));
  }

  const readFile = (file: File): void => void openCases(editing, file.name, file, cases);
  return (
    <FileDrop onFile={readFile} hint="Drop a CSV, TSV or JSON file">
      <div className="stack">
        <DomainFields cases={cases} editing={editing} />
        <CaseGrid ref={table} cases={cases} editing={editing} onPaste={onPaste} />
        <div className="cluster needs-script">
          <Button onClick={() => add('cases')}>Add case</Button>
          <Button onClick={() => add('bins')}>{`Add ${singular(domainOf(cases).place)}`}</Button>
          <FileButton onFile={readFile}>Open file</FileButton>
          <Button
            aria-expanded={pasting}
            onClick={() => (pasting ? setPasting(false) : openPasteBox(pasted))}
          >
            Paste
          </Button>
          {(['CSV', 'JSON'] as const).map((format) => (
            <Button
              key={format}
              data-uses-fields
              onClick={() => void saveCases(editing, cases, format).then(hand)}
            >{`Save ${format}`}</Button>
          ))}
          <span className="case-ways-back cluster small">
            <Button look="text" disabled={!canUndo} onClick={editing.undo}>
              Undo
            </Button>
            <Button
              look="text"
              disabled={cases === STANDARD_CASES}
              onClick={() => editing.replace(STANDARD_CASES, 'These are the standard cases again.')}
            >
              Standard cases
            </Button>
            <SavedCases
              cases={cases}
              onPick={(set) => {
                editing.replace(set);
                focusTable();
              }}
            />
          </span>
        </div>
        {pasting && (
          <PastedCases ref={pasteBox} text={pasted} onChange={setPasted} onUse={() => void readPasted()} />
        )}
        {message && (
          <p ref={note} className={message.problem ? 'note problem' : 'note'} role="alert">
            {message.text}
          </p>
        )}
        {handOver}
      </div>
    </FileDrop>
  );
}
