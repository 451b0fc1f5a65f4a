import type { ReactElement, ReactNode } from 'react';
import type { Line, ListState } from '../../sim/live-edit/try.ts';
import { Bubble } from '../cast/Bubble.tsx';
import { Agent, Gate, Person, Portrait, type Mood } from '../cast/Characters.tsx';
import { OutcomeWord } from '../outcomes.tsx';
import './list.css';

const MOODS: Record<ListState['doing'], Mood> = {
  waiting: 'idle',
  reading: 'thinking',
  thinking: 'thinking',
  sending: 'shut',
  // An agent that erased a line has no idea that it did.
  saved: 'pleased',
  refused: 'puzzled',
};

function Lines({ lines, children }: { lines: readonly Line[]; children?: ReactNode }): ReactElement {
  return (
    <ul className="list-lines">
      {lines.map(({ text, by }) => (
        <li key={`${text} ${by}`} className="truncated" data-by={by}>
          <span>{text}</span>
        </li>
      ))}
      {children}
    </ul>
  );
}

interface Props {
  state: ListState;
  stale?: boolean | undefined;
  /** Who shares the list. */
  sharer: string;
  /** Where a gate guards the list: what it calls the list's state, and the copy's. */
  versions?: { readonly list: string; readonly copy: string } | undefined;
  /** Stands on the list, under its lines. */
  children?: ReactNode;
}

/** A shared shopping list, drawn solid, and the robot's copy of it, drawn dashed. `--flight` places a save on its way. */
export function ListStage({ state, stale, sharer, versions, children }: Props): ReactElement {
  const { list, lost, copy, doing, looks } = state;
  const gate = doing === 'refused' ? 'shut' : doing === 'saved' ? 'open' : 'waiting';
  return (
    <div className="list-stage world" data-doing={doing} data-stale={stale || undefined}>
      <div className="list-sharer" aria-hidden="true">
        {lost.length > 0 && <b className="list-speech">Hey!</b>}
        <Portrait>
          <Person role="person" />
        </Portrait>
        <small>{sharer}</small>
      </div>
      <div className="list-paper" role="group" aria-label="Shopping list">
        <p className="list-title">
          <b>Shopping</b> {versions?.list}
        </p>
        <Lines lines={list} />
        {children}
      </div>
      {lost.length > 0 && (
        <p className="list-lost">
          <s className="truncated">{lost.map(({ text }) => text).join(', ')}</s>{' '}
          <OutcomeWord outcome="invalid">lost</OutcomeWord>
        </p>
      )}
      {looks && <i key={doing + copy.length} className="list-gaze" />}
      {versions && (
        <svg className="list-gate" viewBox="-18 -180 36 182" aria-hidden="true">
          <Gate state={gate} />
        </svg>
      )}
      <div className="list-robot">
        {doing === 'saved' && <b className="list-speech">Saved!</b>}
        <Portrait>
          <Agent mood={looks && doing === 'sending' ? 'looking' : MOODS[doing]} />
        </Portrait>
      </div>
      <div className="list-mind" data-empty={copy.length === 0 || undefined}>
        <Bubble title="Its copy" aside={stale ? <em>stale</em> : versions?.copy}>
          <div key={copy.filter(({ by }) => by !== 'agent').length} className="list-copy">
            <Lines lines={copy}>
              {doing === 'reading' && (
                <li className="list-dots" aria-hidden="true">
                  <i /> <i /> <i />
                </li>
              )}
            </Lines>
          </div>
        </Bubble>
      </div>
      {(doing === 'sending' || doing === 'refused') && (
        <div className="list-save" aria-hidden="true">
          <p className="list-title">
            {doing === 'refused' ? <OutcomeWord outcome="canceled">Refused</OutcomeWord> : <b>Saving…</b>}
          </p>
          <Lines lines={copy} />
        </div>
      )}
    </div>
  );
}
