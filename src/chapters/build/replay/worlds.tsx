import type { ReactElement } from 'react';
import type { ConfigFile } from '../../../sim/challenges/worlds/config.ts';
import type { PracticeId } from '../../../sim/challenges/worlds/index.ts';
import type { Shelf } from '../../../sim/challenges/worlds/notebook.ts';
import type { Rota } from '../../../sim/challenges/worlds/on-call.ts';
import type { Order } from '../../../sim/challenges/worlds/refund.ts';
import type { SeatRow } from '../../../sim/challenges/worlds/seats.ts';
import { Person, Portrait } from '../../../ui/cast/Characters.tsx';
import { Place } from '../../../ui/cast/Place.tsx';
import { ThingIcon } from '../../../ui/cast/Thing.tsx';
import type { WorldDrawing } from './drawing.ts';

const PAIR = ['A', 'B'] as const;
const revisionOf = ({ revision }: { revision: number }): string => `revision ${revision}`;

function bins({ stock }: Shelf, real = stock): ReactElement[] {
  return PAIR.map((bin) => (
    <Place key={bin} name={bin} drawing="notebook" count={stock[bin]} stale={stock[bin] !== real[bin]} />
  ));
}

const notebook: WorldDrawing<Shelf> = {
  other: 'other worker',
  guards: ['if_revision'],
  places: ({ world }) => bins(world),
  remembered: ({ world }, real) => bins(world, real.stock),
  caption: revisionOf,
  reach: ({ bin }) => Number(bin === 'B'),
  taken: ({ stock }, before) => (PAIR.some((bin) => stock[bin] < before.stock[bin]) ? 'notebook' : undefined),
};

const linesOf = ({ text }: ConfigFile): string[] => text.split(/\r?\n/).filter((line) => line.trim());
const MOST_LINES = 3;

/** Lines that `other` lacks are marked: in the world as just written, and in a copy as stale. */
function Sheet({ file, other, mark }: { file: ConfigFile; other: ConfigFile; mark: string }): ReactElement {
  const [lines, others] = [linesOf(file), linesOf(other)];
  const stale = mark === 'stale' && file.text !== other.text;
  return (
    <span className="file-sheet" data-stale={stale || undefined}>
      <code translate="no">
        {lines.slice(0, MOST_LINES).map((line, at) => (
          <span key={at} className="truncated" data-mark={others.includes(line) ? undefined : mark}>
            {line}
            {at === MOST_LINES - 1 && lines.length > MOST_LINES && ' …'}
          </span>
        ))}
      </code>
      <span>
        <ThingIcon drawing="file" />
        {stale ? <em>stale</em> : 'app.conf'}
      </span>
    </span>
  );
}

const config: WorldDrawing<ConfigFile> = {
  other: 'other worker',
  guards: ['if_revision'],
  // The sheet is two places wide, so that the hand comes down clear of its text.
  places: ({ world, before }) => [<Sheet key="file" file={world} other={before} mark="changed" />, null],
  reach: () => 1,
  remembered: ({ world }, real) => <Sheet file={world} other={real} mark="stale" />,
  caption: revisionOf,
};

function paid({ owed, refunded }: Order, real = refunded): ReactElement {
  const [count, amount] = [Math.ceil(refunded / owed), ` ${refunded}`];
  return <Place key="paid" name="Paid" drawing="coin" {...{ count, amount }} stale={refunded !== real} />;
}

const refund: WorldDrawing<Order> = {
  other: 'network',
  guards: ['key'],
  places: ({ world, delayed: { length } }) => [
    paid(world),
    <Place key="delayed" name="Delayed" drawing="message" count={length} amount={` ${length}`} />,
  ],
  remembered: ({ world }, real) => paid(world, real.refunded),
  caption: ({ owed }) => `${owed} owed in all`,
};

function staff({ on_call, revisions }: Rota, real = on_call): ReactElement[] {
  return PAIR.map((name) => (
    <span
      key={name}
      className="staff"
      data-off={!on_call[name] || undefined}
      data-stale={on_call[name] !== real[name] || undefined}
    >
      <Portrait>
        <Person role={name === 'A' ? 'person' : 'worker'} />
      </Portrait>
      <span>
        <b>{name}</b> {on_call[name] ? 'on call' : 'off'}
        <br />
        {on_call[name] === real[name] ? `rev. ${revisions[name]}` : <em>stale</em>}
      </span>
    </span>
  ));
}

const onCall: WorldDrawing<Rota> = {
  other: 'B',
  drawsOther: true,
  guards: ['if_revision', 'if_person_revision'],
  places: ({ world }) => staff(world),
  remembered: ({ world }, real) => staff(world, real.on_call),
  caption: (rota) => `the list’s ${revisionOf(rota)}`,
  reach: ({ person }) => Number(person === 'B'),
};

function row({ seats }: SeatRow, real = seats): ReactElement[] {
  return seats.map((status, at) => (
    <span key={at} className="seat" data-status={status} data-stale={status !== real[at] || undefined}>
      <ThingIcon drawing="seat" />
      <b>{at + 1}</b> <span>{status}</span>
      {status !== real[at] && <span className="visually-hidden"> stale</span>}
    </span>
  ));
}

const seats: WorldDrawing<SeatRow> = {
  other: 'other customer',
  places: ({ world }) => row(world),
  // A seat that the agent has booked since is no news to it.
  remembered: ({ world }, real) =>
    row(
      world,
      world.seats.map((status, at) => (real.seats[at] === 'taken' ? 'taken' : status)),
    ),
  reach: ({ seat }) => Number(seat) - 1,
};

export const PRACTICE_DRAWINGS: Record<PracticeId, WorldDrawing> = {
  notebook,
  config,
  refund,
  'on-call': onCall,
  seats,
};
