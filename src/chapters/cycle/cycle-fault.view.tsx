import { useMemo, type ReactElement } from 'react';
import figure from '../../catalog/cycle/cycle-fault.figure.ts';
import { audit, FAULTY_RUNS, wrongFields } from '../../sim/cycle/faults.ts';
import { dollars, type World } from '../../sim/cycle/state.ts';
import { itemAt } from '../../sim/lists.ts';
import { stepIndex, type Trace } from '../../sim/trace.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { defineView, useFigure, useFigureState, useStep } from '../../ui/figure/context.ts';
import { Control, Controls } from '../../ui/figure/Controls.tsx';
import { revealAnswer } from '../../ui/reveal.ts';
import { CycleInspector } from './CycleInspector.tsx';

function Blame({ trace }: { trace: Trace }): ReactElement {
  const { set } = useFigure();
  const blame = useStep(trace).index + 1;
  return (
    <Button
      look="primary"
      className="needs-script"
      onClick={(event) => {
        set({ blame });
        revealAnswer(event);
      }}
    >
      {`Blame step ${blame}`}
    </Button>
  );
}

/** What a reader needs to judge a run, beyond what the scene shows. */
function rulesOf({ policy, principal }: World): string {
  const account = principal === 'trainee' ? 'a trainee' : 'support staff';
  return `The policy really ${policy.eligible ? 'allows' : 'forbids'} this refund, and up to ${dollars(policy.auto_limit)} needs no approval. Trainees may not refund. This agent acts for ${account}.`;
}

export default defineView(figure, function CycleFault({ values: { run, blame }, results }) {
  const finding = blame === null ? null : audit(results.trace, blame - 1);
  const found = finding?.faulty === true;
  const trace = useMemo(
    () => results.trace.map((each, at) => (found && at + 1 === blame ? { ...each, error: true } : each)),
    [results, found, blame],
  );
  const judged = useFigureState(({ values }) => stepIndex(trace, Number(values.step)) + 1 === blame);
  return (
    <div className="stack cycle-fault" data-finding={judged ? found : undefined}>
      <div className="cycle-complaint">
        <Controls>
          <Control name="run" also={{ blame: null }} />
        </Controls>
        <p>
          <b>{FAULTY_RUNS[run].complaint}</b>{' '}
          <span className="muted">{rulesOf(itemAt(trace, 0).state.world)}</span>
        </p>
        <Controls>
          <Blame trace={trace} />
        </Controls>
      </div>
      <CycleInspector
        trace={trace}
        revealed
        sentence={({ content }, at) =>
          finding && at + 1 === blame ? `${found ? 'Found it.' : 'Not this one.'} ${finding.reason}` : content
        }
        wrong={({ state }) => (found ? wrongFields(state.fields, state.world) : [])}
      />
    </div>
  );
});
