// The pictures of the two worlds in which money is paid.
import type { ReactElement } from 'react';
import type { ChallengeState } from '../../../sim/challenges/narrate.ts';
import type { Purchase } from '../../../sim/challenges/worlds/approval.ts';
import type { Ledger } from '../../../sim/challenges/worlds/restart.ts';
import { itemAt } from '../../../sim/lists.ts';
import type { Step, Trace } from '../../../sim/trace.ts';
import { Bubble } from '../../../ui/cast/Bubble.tsx';
import { Person } from '../../../ui/cast/Characters.tsx';
import { Place } from '../../../ui/cast/Place.tsx';
import { ThingIcon, type Drawing } from '../../../ui/cast/Thing.tsx';
import type { WorldDrawing } from './drawing.ts';
import { argsOf } from './pose.ts';

function order({ amount }: Purchase, real = amount): ReactElement {
  return (
    <Place key="order" name="Order" drawing="file" count={1} amount={` ${amount}`} stale={amount !== real} />
  );
}

/** A person behind a counter, whose front bears their last answer. A yes to another amount than the order's is stale. */
function Approver({ world, asked }: { world: Purchase; asked: unknown }): ReactElement {
  const last = world.answers.at(-1);
  const deciding = typeof asked === 'number';
  const stale = deciding ? asked !== world.amount : last?.approved && last.amount !== world.amount;
  const answer = last ? `${last.approved ? 'Yes' : 'No'} to ${last.amount}` : 'Approver';
  return (
    <span className="place approver" data-stale={stale || undefined}>
      <svg viewBox="-40 -104 80 42" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <g transform="scale(-1 1)">
          <Person role="person" />
        </g>
      </svg>
      <span className="place-label">
        <b>{deciding ? `${asked}? Hmm` : answer}</b>
        {stale && <em> stale</em>}
      </span>
    </span>
  );
}

export const approval: WorldDrawing<Purchase> = {
  other: 'supplier',
  guards: ['if_revision'],
  places({ world, pending }) {
    const paid = world.paid.reduce((sum, amount) => sum + amount, 0);
    return [
      order(world),
      <Approver key="approver" world={world} asked={pending?.tool === 'ask' && argsOf(pending).amount} />,
      <Place key="paid" name="Paid" drawing="coin" count={Math.ceil(paid / 100)} amount={` ${paid}`} />,
    ];
  },
  remembered: ({ world }, real) => order(world, real.amount),
  caption: ({ revision }) => `revision ${revision}`,
  reach: (_, tool) => (tool === 'pay' ? 2 : -1),
};

const DEEDS: Record<string, { place: number; drawing: Drawing; done: string }> = {
  pay: { place: 0, drawing: 'coin', done: 'paid' },
  send_receipt: { place: 1, drawing: 'message', done: 'sent' },
  save: { place: 2, drawing: 'notebook', done: 'saved' },
  load: { place: 2, drawing: 'notebook', done: 'read' },
};
const MOST_DEEDS = 4;

/** Once this life has saved a note, having found none is no longer news. */
function deedIn(answer: Step, call: Step, hasSaved: boolean): ReactElement | undefined {
  const deed = DEEDS[call.tool ?? ''];
  if (!deed || answer.error) return undefined;
  const { invoice } = argsOf(call);
  const found = answer.content !== '{"value":null}';
  if (!found && hasSaved) return undefined;
  return (
    <span key={answer.call} className="deed">
      <ThingIcon drawing={deed.drawing} />
      {found ? `${deed.done} ${invoice ? `#${invoice}` : 'a note'}` : 'no note'}
    </span>
  );
}

export function Bolt(): ReactElement {
  return (
    <svg viewBox="0 0 24 36" aria-hidden="true">
      <path d="M15 0 1 21h9L7 36l16-23h-9z" />
    </svg>
  );
}

/** What this life has heard, which is all that it knows. */
function Memory({ trace, index }: { trace: Trace<ChallengeState<Ledger>>; index: number }): ReactElement {
  const { born } = itemAt(itemAt(trace, index).state.lanes, 0);
  const lives = trace.slice(0, index + 1).filter(({ title }) => title === 'Restart').length;
  const life = trace.slice(born, index + 1);
  const hasSaved = life.some(({ tool, call }) => tool === 'save' && call !== undefined);
  const deeds = life.flatMap(
    (step) =>
      (step.call !== undefined && !step.state.unheard && deedIn(step, itemAt(trace, step.call), hasSaved)) ||
      [],
  );
  const crashed = born > 0 && born === index;
  return (
    <Bubble className="replay-memory" title="In memory" aside={`life ${lives + 1}`}>
      <div className="places deeds" data-crashed={crashed || undefined}>
        {crashed && <Bolt />}
        {deeds.slice(-MOST_DEEDS)}
        {deeds.length === 0 && <p className="muted small">{crashed ? 'All gone' : 'Nothing yet'}</p>}
      </div>
    </Bubble>
  );
}

function pile(name: string, drawing: Drawing, invoices: readonly number[]): ReactElement {
  const amount = [...new Set(invoices)]
    .map(
      (invoice) => ` #${invoice}${invoices.indexOf(invoice) < invoices.lastIndexOf(invoice) ? ' twice' : ''}`,
    )
    .join('');
  return <Place key={name} {...{ name, drawing, amount }} count={invoices.length} />;
}

export const restart: WorldDrawing<Ledger> = {
  other: 'crash',
  drawsOther: true,
  guards: ['key'],
  places: ({ world: { payments, receipts, saved } }) => [
    pile('Paid', 'coin', payments),
    pile('Receipts', 'message', receipts),
    <Place key="notes" name="Notes" drawing="notebook" count={saved.length} amount="" />,
  ],
  Memory,
  caption: ({ due }) => `${due.length > 1 ? 'invoices' : 'invoice'} #${due.join(' and #')}`,
  reach: (_, tool) => DEEDS[tool]?.place ?? -1,
};
