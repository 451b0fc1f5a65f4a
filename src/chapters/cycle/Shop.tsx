import type { ReactElement, ReactNode } from 'react';
import { dollars, ORDER_ID, type CycleStep, type Fields } from '../../sim/cycle/state.ts';
import { Person } from '../../ui/cast/Characters.tsx';
import { Place } from '../../ui/cast/Place.tsx';
import { Scene, type Pose } from '../../ui/cast/Scene.tsx';
import { gist } from './gist.ts';
import './shop.css';

/** The tool that reaches each place on the counter, from the left. */
const TOOLS = ['refund_order', 'get_order', 'check_refund_policy', 'request_approval'];

const LAST_WORDS: Record<string, string> = {
  report_shipping: 'It is on its way.',
  report_delivered: 'It arrived in one piece.',
  report_refund: 'Here is your refund.',
  decline_refund: 'Sorry, no refund.',
  escalate: 'A person will take over.',
};

const COIN = { drawing: 'coin' } as const;

function poseAt({ kind, tool = '', cycle, state: { fields, world } }: CycleStep): Pose {
  const paid = world.refunded > 0;
  const customer: Pose = { worker: 'waiting', carries: paid ? COIN : undefined };
  switch (kind) {
    case 'observation':
      return { ...customer, mood: 'looking' };
    case 'decision':
      return { ...customer, mood: 'thinking' };
    case 'action':
      if (tool === 'refund_order') return { worker: 'waiting', reach: 0, holds: paid ? COIN : undefined };
      if (tool === 'request_approval') return customer;
      return cycle === 1 ? { ...customer, mood: 'looking' } : { ...customer, reach: TOOLS.indexOf(tool) };
    case 'stop':
      if (fields.ended === 'waiting') return customer;
      if (fields.asked.includes('escalate')) return { ...customer, mood: 'puzzled' };
      return { ...customer, worker: 'leaving', mood: paid ? 'pleased' : 'idle' };
    default:
      return customer;
  }
}

const asking = ({ amount }: Fields): string => `May I refund ${dollars(amount ?? 0)}?`;

/** Who speaks at a step, and what they say. A tool speaks from its place. */
function speechAt(step: CycleStep): [by: string, words: string] | undefined {
  const { kind, tool = '', cycle, state } = step;
  if (kind === 'message') return ['customer', `Please sort out order ${ORDER_ID}.`];
  if (kind === 'observation' && TOOLS.includes(tool)) return [tool, gist(step)];
  if (kind === 'action' && tool === 'request_approval') return ['agent', asking(state.fields)];
  if (kind === 'action' && cycle === 1) return ['agent', `Show me order ${ORDER_ID}.`];
  if (kind !== 'stop') return undefined;
  return ['agent', LAST_WORDS[state.fields.asked.at(-1) ?? ''] ?? asking(state.fields)];
}

/** The support agent at its counter: the cash, the order, the refund policy and the approver. */
export function Shop({
  step,
  index,
  children,
}: {
  step: CycleStep;
  index: number;
  children: ReactNode;
}): ReactElement {
  const { order, policy, refunded } = step.state.world;
  const shipping = order.status === 'shipping';
  const [by, words] = speechAt(step) ?? [];
  return (
    <Scene
      className="cycle-shop"
      {...poseAt(step)}
      role="person"
      moment={index}
      places={[
        <Place
          key="cash"
          stacked
          name={refunded > 0 ? 'Paid' : 'Refund'}
          drawing="coin"
          count={refunded > 0 ? 0 : 1}
          amount={refunded > 0 ? ` ${dollars(refunded)}` : ' unpaid'}
        />,
        <Place
          key="order"
          stacked
          name="Order"
          drawing="parcel"
          count={shipping ? 0 : 1}
          damaged={order.damaged}
          amount={shipping ? ' shipping' : ` ${dollars(order.amount)}`}
        />,
        <Place
          key="policy"
          stacked
          name="Policy"
          drawing="file"
          count={1}
          amount={policy.eligible ? ' allows' : ' forbids'}
        />,
        <span key="approver" className="place cycle-approver" data-stacked>
          <svg viewBox="-50 -131 100 66" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
            <g transform="scale(-1 1)">
              <Person role="person" />
            </g>
          </svg>
          <b className="place-label">Approver</b>
        </span>,
      ]}
      aside={
        words && (
          <span key={index} className="cycle-speech truncated" data-by={by}>
            {words}
          </span>
        )
      }
    >
      {children}
    </Scene>
  );
}
