import figure from '../../catalog/real/crash-replay.figure.ts';
import { STEP_NAMES } from '../../catalog/real/crashes.ts';
import { LAST_STEP } from '../../catalog/setting.ts';
import { itemAt } from '../../sim/lists.ts';
import { capitalised } from '../../sim/words.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { defineView } from '../../ui/figure/context.ts';
import { Controls } from '../../ui/figure/Controls.tsx';
import { Inspector } from '../../ui/inspector/Inspector.tsx';
import { StepList } from '../../ui/inspector/StepList.tsx';
import { GLYPHS, OutcomeWord } from '../../ui/outcomes.tsx';
import { Bolt, restart } from '../build/replay/payments.tsx';
import { Picture } from '../build/replay/Picture.tsx';
import '../build/replay/replay.css';
import './real.css';

export default defineView(figure, function CrashReplay({ values, results: { crashes }, set }) {
  const { trace, frames, ends } = crashes.find(({ after }) => after === values.crash) ?? itemAt(crashes, 0);
  return (
    <>
      <Controls of="agent">
        <div className="crash-points" role="group" aria-label="Crash just after">
          <span className="fine muted" aria-hidden="true">
            Crash it just after
          </span>
          {crashes.map(({ after, outcome, ends }) => (
            <Button
              key={after}
              aria-pressed={after === values.crash}
              onClick={() => set({ crash: after, step: LAST_STEP })}
            >
              {STEP_NAMES[after]} <OutcomeWord outcome={outcome}>{ends}</OutcomeWord>
            </Button>
          ))}
        </div>
      </Controls>
      <Inspector
        trace={trace}
        outcomeWord={() => capitalised(ends)}
        picture={({ step }) => <Picture trace={frames} index={step.state} drawing={restart} />}
        timeline={(player) => (
          <div className="lives">
            <b aria-hidden="true">Life 1</b>
            <b aria-hidden="true">Life 2</b>
            <StepList {...player} look="life-steps">
              {({ kind, title, detail, outcome }) => (
                <>
                  {kind === 'change' && <Bolt />}
                  <b>{title}</b>{' '}
                  <span className="life-detail">{outcome ? `${GLYPHS[outcome]} ${detail}` : detail}</span>
                </>
              )}
            </StepList>
          </div>
        )}
      />
    </>
  );
});
