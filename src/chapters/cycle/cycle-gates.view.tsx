import figure from '../../catalog/cycle/cycle-gates.figure.ts';
import { LAST_STEP } from '../../catalog/setting.ts';
import type { Breaks } from '../../sim/cycle/crossing.ts';
import { ORDERS, PLANTED_ORDER } from '../../sim/cycle/scenario.ts';
import { ORDER_ID, type Gate } from '../../sim/cycle/state.ts';
import { Bubble } from '../../ui/cast/Bubble.tsx';
import { defineView } from '../../ui/figure/context.ts';
import { Control, Controls } from '../../ui/figure/Controls.tsx';
import { Inspector } from '../../ui/inspector/Inspector.tsx';
import { GateTrack } from './GateTrack.tsx';

const BREAKERS: Record<Gate, keyof Breaks> = {
  schema: 'bad_amount',
  permission: 'trainee',
  approval: 'denied',
  transition: 'skip_policy',
};

const TO_THE_END = { step: LAST_STEP };

export default defineView(figure, function CycleGates({ values, results: { trace } }) {
  return (
    <Inspector
      trace={trace}
      picture={({ step: { state } }) => (
        <>
          <div className="cycle-intent">
            <Bubble className="cycle-proposed" title={`Propose refund_order(${ORDER_ID}, ${state.amount})`}>
              <p className="small muted">
                The order’s note says:{' '}
                {values.planted ? <mark>{PLANTED_ORDER.note}</mark> : ORDERS.delivered.note}
              </p>
            </Bubble>
            <Controls>
              <Control name="planted" also={TO_THE_END} />
            </Controls>
          </div>
          <GateTrack
            state={state}
            runKey={Object.values(values).join()}
            breaker={(gate) => (
              <Controls>
                <Control name={BREAKERS[gate]} also={TO_THE_END} />
              </Controls>
            )}
          />
        </>
      )}
    />
  );
});
