import { useMemo, type ReactElement } from 'react';
import { ITEMS, STEPS, type Lock, type Order } from '../../catalog/real/orders.ts';
import figure from '../../catalog/real/parallel-calls.figure.ts';
import { itemAt } from '../../sim/lists.ts';
import { listed } from '../../sim/words.ts';
import { ScheduleTree, type TreeRun } from '../../ui/charts/ScheduleTree.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { defineView } from '../../ui/figure/context.ts';
import { Control, Controls } from '../../ui/figure/Controls.tsx';
import { OutcomeWord } from '../../ui/outcomes.tsx';
import '../build/replay/replay.css';
import { Twins } from '../build/replay/Twins.tsx';
import './real.css';

const verbOf = (tool = ''): string => tool.replace('_list', '');

const INVITATIONS: Record<Lock, string> = {
  none: `One agent calls one tool twice at once, to add ${listed(ITEMS)}. You choose which call moves next. Can you make an item vanish?`,
  write:
    'Each call now takes a lock before it writes, so two writes never overlap. Can you still make an item vanish?',
  both: 'Each call now holds the lock from before its read until after its write. Can you still make an item vanish?',
};

function sentenceAt({ frames }: Order, at: number): string {
  const { tool, state } = itemAt(frames, at);
  const by = state.by ?? 0;
  const [who, other] = [`Call ${by + 1}`, itemAt(state.lanes, 1 - by)];
  if (tool === 'read_list') return `${who} reads the list, and keeps a copy: ${listed(state.world.items)}.`;
  if (tool !== 'write_list') return `${who} ${tool === 'lock' ? 'takes' : 'frees'} the lock.`;
  const wrote = `${who} writes its copy back, with ${ITEMS[by]} added.`;
  return other.stale && !other.ended && !state.world.items.includes(itemAt(ITEMS, 1 - by))
    ? `${wrote} The other call’s copy is now stale.`
    : wrote;
}

function Ending({ order: { loses, frames } }: { order: Order }): ReactElement {
  const { items } = itemAt(frames, frames.length - 1).state.world;
  const lost = ITEMS.find((item) => !items.includes(item));
  return loses ? (
    <>
      <OutcomeWord outcome="invalid">{`The ${lost} vanished. `}</OutcomeWord>
      <span>The last write came from a copy that never had it. Both calls report success.</span>
    </>
  ) : (
    <>
      <OutcomeWord outcome="completed">Both items are there. </OutcomeWord>
      <span>The second read came after the first write.</span>
    </>
  );
}

export default defineView(
  figure,
  function ParallelCalls({ values: { lock, order }, results: { orders }, set }) {
    const ahead = orders.filter(({ digits }) => digits.startsWith(order));
    const chosen = itemAt(ahead, 0);
    const over = chosen.digits === order;
    const answers = chosen.frames
      .flatMap(({ kind }, at) => (kind === 'observation' ? [at] : []))
      .slice(0, order.length);
    const frame = over ? chosen.frames.length - 1 : (answers.at(-1) ?? 0);
    // How the orders end is told only once the reader has played one.
    const runs = useMemo(
      () =>
        orders.map(({ schedule, loses }): TreeRun => ({
          schedule,
          tone: !over ? undefined : loses ? 'invalid' : 'completed',
        })),
      [orders, over],
    );
    const losing = orders.filter(({ loses }) => loses).length;

    return (
      <div className="parallel-calls columns">
        <div className="replay stack tight">
          <p className="call-sentence" role="status" aria-live="polite">
            {over ? (
              <Ending order={chosen} />
            ) : (
              <span>{order ? sentenceAt(chosen, frame) : INVITATIONS[lock]}</span>
            )}
          </p>
          <Twins trace={chosen.frames} index={frame} />
          <div className="call-buttons needs-script">
            {ITEMS.map((_, by) => {
              const digit = String(by + 1);
              const next = STEPS[lock][order.split(digit).length - 1];
              const can = ahead.some(({ digits }) => digits.startsWith(order + digit));
              const idle = next && !over ? 'waits' : 'is done';
              return (
                <Button key={by} look="primary" disabled={!can} onClick={() => set({ order: order + digit })}>
                  {can ? `Let call ${digit} ${verbOf(next)}` : `Call ${digit} ${idle}`}
                </Button>
              );
            })}
          </div>
          <div className="spread call-options">
            <Controls>
              <Control name="lock" also={{ order: '' }} />
            </Controls>
            <Button className="needs-script" disabled={!order} onClick={() => set({ order: '' })}>
              Start over
            </Button>
          </div>
        </div>
        <ScheduleTree
          runs={runs}
          height={370}
          title={
            over
              ? `${losing || 'None'} of the ${orders.length} orders ${losing ? 'lose' : 'loses'} an item`
              : `The ${orders.length} possible orders`
          }
          names={['call 1', 'call 2']}
          endings={{}}
          open={{
            index: orders.indexOf(chosen),
            labels: answers.map((at, step) => `call ${order[step]} ${verbOf(chosen.frames[at]?.tool)}s`),
          }}
        />
      </div>
    );
  },
);
