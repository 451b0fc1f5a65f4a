import type { ReactElement } from 'react';
import figure from '../../catalog/cost/flicker.figure.ts';
import type { ComparedGuard } from '../../sim/cost/churn.ts';
import { attempt, SPAN, WORLDS, type Attempt } from '../../sim/cost/flicker.ts';
import { storyOf } from '../../sim/cost/story.ts';
import { binLetter } from '../../sim/inventory/cases.ts';
import { tally } from '../../sim/inventory/results.ts';
import { itemAt } from '../../sim/lists.ts';
import { rounded } from '../../sim/statistics.ts';
import { capitalised, counted } from '../../sim/words.ts';
import { OutcomeBar } from '../../ui/charts/OutcomeBar.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { defineView } from '../../ui/figure/context.ts';
import { Controls, useAdjustable } from '../../ui/figure/Controls.tsx';
import { Stage } from '../../ui/inventory/Stage.tsx';
import { OutcomeWord } from '../../ui/outcomes.tsx';
import './cost.css';
import { FlickerChart } from './FlickerChart.tsx';

function reasonFor({ choice, outcome, needless, unseen }: Attempt, guard: ComparedGuard): string {
  if (choice === null) return 'Every bin looked empty, so the agent does nothing.';
  const name = binLetter(choice);
  if (outcome === 'invalid') return `The agent saw a notebook in ${name}, but now it is gone.`;
  const ownFlips = unseen.flips.filter(({ bin }) => bin === choice).length;
  if (needless) {
    return guard === 'bin-revision'
      ? `${name} has stock, but it has flipped ${ownFlips} times since the look.`
      : `${name} has stock, but the world has had ${counted(unseen.flips.length, 'flip')} since the look.`;
  }
  if (outcome === 'canceled') return `${name} has emptied since the look, and the guard refuses.`;
  return ownFlips > 0
    ? `${name} was emptied, but luckily refilled in time, and the agent took that notebook.`
    : `The agent saw a notebook in ${name}. It was still there, and the agent took it.`;
}

/** The cast at the right end of the chart, as the take arrives. */
function AtTheAct({
  shown,
  guard,
  window,
}: {
  shown: Attempt;
  guard: ComparedGuard;
  window: number;
}): ReactElement {
  // A completed take updates the memory, and the stage says so itself.
  const memory = shown.outcome === 'completed' ? undefined : `from ${rounded(window, 3)} s ago`;
  const captions = { world: memory ? 'as the agent acts' : 'just after the take', memory };
  const trace = storyOf(shown.unseen, guard)
    .slice(-2)
    .map((step) => ({ ...step, state: { ...step.state, captions } }));
  return <Stage trace={trace} index={1} />;
}

/** The real control: a native slider, unseen, that lies over the chart with its thumb on the look. */
function LookHandle({
  window,
  onChange,
}: {
  window: number;
  onChange: (window: number) => void;
}): ReactElement {
  return (
    <input
      className="flicker-input needs-script"
      type="range"
      min={0}
      max={SPAN}
      step={0.1}
      value={rounded(SPAN - window, 6)}
      aria-label="Time of the look"
      aria-valuetext={`${counted(window, 'second')} before the act`}
      onChange={({ target }) => onChange(rounded(SPAN - target.valueAsNumber, 1))}
    />
  );
}

export default defineView(
  figure,
  function Flicker({ values: { window, guard, world }, results: { worlds }, set }) {
    const attempts = worlds.map((history) => attempt(history, window, guard));
    const shown = itemAt(attempts, world - 1);
    return (
      <div className="stack">
        <div className="flicker-stage">
          {useAdjustable() && <LookHandle window={window} onChange={(next) => set({ window: next })} />}
          <FlickerChart history={itemAt(worlds, world - 1)} window={window} attempt={shown} />
        </div>
        <p className="flicker-verdict" role="status">
          <OutcomeWord outcome={shown.outcome}>{`${capitalised(shown.outcome)}.`}</OutcomeWord>{' '}
          {reasonFor(shown, guard)}
        </p>
        <div className="flicker-cast">
          <AtTheAct shown={shown} guard={guard} window={window} />
        </div>
        <div className="flicker-foot columns ruled">
          <OutcomeBar
            title={`${WORLDS} worlds, with a look ${rounded(window, 3)} s old`}
            counts={tally(attempts)}
          />
          <Controls of="guard" className="flicker-controls">
            <Button className="needs-script" onClick={() => set({ world: (world % WORLDS) + 1 })}>
              Another world
            </Button>
          </Controls>
        </div>
      </div>
    );
  },
);
