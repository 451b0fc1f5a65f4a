import type { ReactElement } from 'react';
import { itemAt } from '../../../sim/lists.ts';
import {
  callsBy,
  fateOf,
  raceSentence,
  type Fate,
  type RaceCall,
  type RaceWorld,
} from '../../../sim/race/sight.ts';
import type { Outcome } from '../../../sim/trace.ts';
import { counted } from '../../../sim/words.ts';
import { Agent, Portrait, type Mood } from '../../../ui/cast/Characters.tsx';
import { Panel } from '../../../ui/layout/Panel.tsx';
import { OutcomeWord } from '../../../ui/outcomes.tsx';
import type { Frame, OwnScene } from './drawing.ts';
import './race.css';

/** Marks are mostly added at the end. */
const TAIL = 200;

const FATES: Record<Exclude<Fate, 'unknown'>, [Outcome, string]> = {
  kept: ['completed', 'there'],
  lost: ['invalid', 'lost'],
  doubled: ['invalid', 'doubled'],
  refused: ['abstained', 'absent'],
};

function moodOf(call: RaceCall | undefined): Mood {
  if (!call) return 'idle';
  if (call.state === 'refused') return 'puzzled';
  if (call.mark === null) return call.state === 'open' ? 'looking' : 'thinking';
  return call.state === 'open' ? 'thinking' : 'pleased';
}

/** What stands on the wire between a writer and the server. */
function wordsFor({ mark, state, again }: RaceCall): string | undefined {
  if (mark === null) return { open: 'reading', answered: undefined, refused: 'failed' }[state];
  return { open: again ? 'resending' : 'writing', answered: '“saved”', refused: 'refused' }[state];
}

function Writer({
  trace,
  index,
  by,
  call,
}: Frame<RaceWorld> & { by: number; call?: RaceCall | undefined }): ReactElement {
  const { lanes } = itemAt(trace, index).state;
  const { name, seen: own, stale } = itemAt(lanes, by);
  // A write that had no read of its own was made from the first writer's.
  const seen = own ?? (call?.mark ? itemAt(lanes, 0).seen : null);
  const text =
    seen && (typeof seen.result.text === 'string' ? seen.result.text : JSON.stringify(seen.result));
  const read = own ? `${name}’s read` : seen ? 'same read' : 'no read';
  const source = call?.again ? 'sent again' : read;
  const words = call && wordsFor(call);
  return (
    <div className="race-writer" role="group" aria-label={name}>
      <div className="race-copy memory" data-stale={stale || undefined}>
        <span className="muted truncated">{[source, stale && 'stale'].filter(Boolean).join(', ')}</span>
        <code key={seen?.step} translate="no">
          <span>{text?.trimEnd().slice(-TAIL)}</span>
        </code>
        <b translate="no" className="truncated">
          {call?.mark && `+${call.mark}`}
        </b>
      </div>
      <div className="race-agent">
        <Portrait>
          <Agent mood={moodOf(call)} />
        </Portrait>
        <b className="truncated">{name}</b>
      </div>
      <div className="race-wire" data-state={words && call.state}>
        {words && <span>{words}</span>}
      </div>
    </div>
  );
}

/** Writers in a row, each with its copy and a wire to the server, whose data stays hidden until the last read. */
function RaceScene({ trace, index }: Frame<RaceWorld>): ReactElement {
  const { lanes, world } = itemAt(trace, index).state;
  const { found } = world;
  const calls = [...callsBy(trace, index).values()];
  const inLanes = [...callsBy(trace, trace.length).values()].sort((one, other) => one.by - other.by);
  const marks = [...new Set(inLanes.flatMap(({ mark }) => mark ?? []))];
  const erased = Object.entries(found ?? {}).filter(([mark, count]) => count === 0 && !marks.includes(mark));
  const aside = erased.length > 0 ? `${counted(erased.length, 'older mark')} lost` : 'by the last read';
  return (
    <div className="race-scene">
      <div className="race-row">
        {lanes.slice(0, -1).map((_, by) => (
          <Writer key={by} {...{ trace, index, by }} call={calls.findLast((call) => call.by === by)} />
        ))}
      </div>
      <Panel of="world" title="The server’s data" aside={found ? aside : 'not yet known'}>
        <div className="race-row">
          {marks.map((mark) => {
            const fate = fateOf(mark, calls, found);
            const sent = calls.some((call) => call.mark === mark);
            return (
              <p key={mark} className="race-mark" data-fate={sent ? fate : 'unsent'}>
                <code translate="no" className="truncated">
                  {mark}
                </code>{' '}
                {fate === 'unknown' ? (
                  <span className="muted">?</span>
                ) : (
                  <OutcomeWord outcome={FATES[fate][0]}>{FATES[fate][1]}</OutcomeWord>
                )}
              </p>
            );
          })}
        </div>
      </Panel>
    </div>
  );
}

export const race: OwnScene<RaceWorld> = { Scene: RaceScene, sentence: raceSentence, other: 'server' };
