import type { ReactElement, ReactNode } from 'react';
import type { CrossingState } from '../../sim/cycle/crossing.ts';
import { GATES } from '../../sim/cycle/gates.ts';
import { dollars, type Gate as GateName } from '../../sim/cycle/state.ts';
import { capitalised } from '../../sim/words.ts';
import { Agent, Gate, Limb, Person } from '../../ui/cast/Characters.tsx';
import { Thing } from '../../ui/cast/Thing.tsx';
import { OutcomeWord } from '../../ui/outcomes.tsx';
import './gates.css';

const ASKS: Record<GateName, string> = {
  schema: 'Is the call well formed?',
  permission: 'May this user refund?',
  approval: 'Has a person said yes?',
  transition: 'Is a refund due now?',
};

const COINS = ['-17 -34', '17 -34', '0 -62'];

function Stand({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg className="cycle-stand" viewBox="-1 -182 2 182" preserveAspectRatio="xMidYMax slice">
      {children}
    </svg>
  );
}

interface Props {
  state: CrossingState;
  /** Changes with the run, so that the arm sets out again. */
  runKey: string;
  /** Stands under a gate. */
  breaker: (gate: GateName) => ReactNode;
}

/** The agent reaches through four gates for the shop's money. */
export function GateTrack({ state: { met, world }, runKey, breaker }: Props): ReactElement {
  const paid = world.refunded > 0;
  const passed = met.filter(({ open }) => open).length;
  const stopped = passed < met.length;
  const states = GATES.map((_, at) => (met[at] ? (met[at].open ? 'open' : 'shut') : 'waiting'));
  return (
    <div className="cycle-track">
      <div
        className="cycle-road world"
        role="img"
        aria-label={`The shop has ${dollars(world.order.amount - world.refunded)}, and the customer ${dollars(world.refunded)}.`}
      >
        <div key={runKey} className="cycle-arm" data-passed={passed} data-stopped={stopped || undefined}>
          <svg viewBox="0 0 100 40" preserveAspectRatio="none">
            <Limb className="agent arm" d="M0 30C25 52 45-8 70 8S92 14 100 12" />
          </svg>
          <svg viewBox="-12 -12 24 24" className="character agent cycle-hand">
            <path d="M11 11a12 12 0 1 1 0-22l-4 6a6 6 0 1 0 0 10z" />
          </svg>
        </div>
        <Stand>
          <g transform="scale(-1 1)">
            <Agent mood={paid ? 'pleased' : stopped ? 'shocked' : 'looking'} reaching />
          </g>
        </Stand>
        {states.map((state, at) => (
          <Stand key={at}>
            <Gate state={state} />
          </Stand>
        ))}
        <Stand>
          <path className="cycle-counter" d="M-40-34h80M-28-34V0M28-34V0" />
          {!paid &&
            COINS.map((place) => (
              <g key={place} transform={`translate(${place})`}>
                <Thing drawing="coin" />
              </g>
            ))}
        </Stand>
        <Stand>
          <Person role="person" carries={paid ? { drawing: 'coin' } : undefined} />
        </Stand>
      </div>
      <ol aria-label="Gates">
        {GATES.map((gate, at) => {
          const verdict = met[at];
          return (
            <li key={gate}>
              <b>{`${at + 1} ${capitalised(gate)}`}</b>
              <p>
                {verdict ? (
                  <OutcomeWord outcome={verdict.open ? 'completed' : 'canceled'}>
                    {capitalised(verdict.reason)}
                  </OutcomeWord>
                ) : (
                  ASKS[gate]
                )}
              </p>
              {breaker(gate)}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
