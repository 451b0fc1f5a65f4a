import { useLayoutEffect, useRef } from 'react';
import figure from '../../catalog/planact/planact.figure.ts';
import { FAILURE_LABELS } from '../../sim/planact/failures.ts';
import { POLICY_LABELS, POLICY_NAMES } from '../../sim/planact/policies/index.ts';
import { defineView, type ViewProps } from '../../ui/figure/context.ts';
import { Control, Controls } from '../../ui/figure/Controls.tsx';
import { MoreControls } from '../../ui/figure/MoreControls.tsx';
import { Drawer } from '../../ui/inspector/Drawer.tsx';
import { Conditions } from './Conditions.tsx';
import { DuelInspector } from './DuelInspector.tsx';
import { Scorecard } from './Scorecard.tsx';
import { Situations } from './Situations.tsx';

/** When other settings put another run in the open one's place, goes to the step at which that one fails. */
function useStepOfFailure({ results: { swept, opened }, set }: ViewProps<typeof figure>): void {
  const last = useRef<{ mark: string; run: string }>(null);
  useLayoutEffect(() => {
    if (opened === null) last.current = null;
    if (!swept || !opened) return;
    const { policy, failure, task } = opened;
    const [mark, run] = [`${policy}.${failure}`, JSON.stringify({ ...swept.experiment, runs: 0, task })];
    if (last.current?.mark === mark && last.current.run !== run)
      set({ step: swept.tallies[policy].examples[failure]?.step ?? 1 });
    last.current = { mark, run };
  }, [swept, opened, set]);
}

export default defineView(figure, function Compare(props) {
  const {
    values,
    results: { swept, opened },
    open,
  } = props;
  useStepOfFailure(props);
  const { experiment = values, tallies } = swept ?? {};
  return (
    <>
      <Controls className="planact-controls">
        <Situations />
        <Control name="slip" />
        <Control name="change" />
      </Controls>
      <Conditions of={experiment} />
      <div className="planact-scores awaited">
        {POLICY_NAMES.map((policy) => (
          <Scorecard
            key={policy}
            policy={policy}
            tallies={tallies}
            current={values.open}
            onOpen={(mark, step) => open({ open: mark, step })}
          />
        ))}
      </div>
      <MoreControls title="Budget, runs and seed" of="max_steps runs seed" />
      {opened && (
        <Drawer
          title={`${POLICY_LABELS[opened.policy]} · ${FAILURE_LABELS[opened.failure]}${opened.task ? ` · task ${opened.task}, the first to fail this way` : ''}`}
          closed={{ open: null, step: 1 }}
        >
          {opened.trace ? (
            <div className="awaited">
              <DuelInspector trace={opened.trace} />
            </div>
          ) : (
            <p className="note">With these settings, no run fails this way.</p>
          )}
        </Drawer>
      )}
    </>
  );
});
