import { memo, type ReactElement } from 'react';
import { itemAt } from '../../sim/lists.ts';
import { callName, type DuelState, type Side } from '../../sim/planact/duel.ts';
import { POLICY_LABELS } from '../../sim/planact/policies/index.ts';
import { StepList } from '../../ui/inspector/StepList.tsx';
import type { Position } from '../../ui/inspector/use-player.ts';

const Move = memo(function Move({ side: { policy, move } }: { side: Side }): ReactElement {
  if (!move) return <span />;
  const [name, look] = move === 'plan' ? [move, move] : [callName(move), move.ok ? 'ok' : 'error'];
  return (
    <span className="planact-move" data-look={look}>
      <span className="visually-hidden">{`, ${POLICY_LABELS[policy]}: `}</span>
      <span className="planact-move-name">{name}</span>
      <span className="visually-hidden">{look === 'error' && ' fails'}</span>
    </span>
  );
});

/** A column for each step, and a row for each policy. A step’s number is green where another worker acts. */
export function DuelTimeline({ trace, index, goTo }: Position<DuelState>): ReactElement {
  return (
    <div className="planact-timeline">
      <div className="planact-row-names" aria-hidden="true">
        <span>Cycle</span>
        {itemAt(trace, 0).state.sides.map(({ policy }) => (
          <b key={policy} data-tone={`policy-${policy}`}>
            {POLICY_LABELS[policy]}
          </b>
        ))}
      </div>
      <StepList {...{ trace, index, goTo }} look="planact-columns">
        {({ state: { sides, change } }, at) => (
          <>
            <span className="planact-worker" data-acts={change ? '' : undefined}>
              {at + 1}{' '}
              {change && <span className="planact-move-name">{`${change.title} ${change.detail}`}</span>}
            </span>
            {sides.map((side) => (
              <Move key={side.policy} side={side} />
            ))}
          </>
        )}
      </StepList>
    </div>
  );
}
