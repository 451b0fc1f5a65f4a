import { useMemo, type ReactElement } from 'react';
import type { AnyValues } from '../../catalog/setting.ts';
import type { Step } from '../../sim/trace.ts';
import { capitalised, inDigits } from '../../sim/words.ts';
import { Button } from '../controls/Button.tsx';
import { useFigure } from '../figure/context.ts';
import { useAdjustable } from '../figure/Controls.tsx';
import { OutcomeWord } from '../outcomes.tsx';
import { focusInspector } from './focus.ts';
import type { Player } from './use-player.ts';

export interface Narration<State> {
  /** One sentence for the live region. The default is the step's content. Keep its identity stable. */
  sentence?: (step: Step<State>, index: number) => string;
  /** What to call a step's outcome, where its own name does not fit. */
  outcomeWord?: (step: Step<State>) => string;
  /** Said in place of the sentence. */
  prompt?: string | undefined;
  /** Offered beside the last sentence, unless an embed locks the figure's settings. */
  suggestions?: readonly { label: string; patch: AnyValues }[] | undefined;
}

const contentOf = (step: Step): string => step.content;

/** Enough to find the tallest sentence of a lesson's trace. Longer traces should bound their sentences. */
const STEPS_MEASURED = 300;

/** One sentence a step, and the buttons that move through the trace. */
export function Transport<State>(props: Player<State> & Narration<State>): ReactElement {
  const {
    trace,
    step,
    index,
    goTo,
    playing,
    togglePlaying,
    sentence = contentOf,
    prompt,
    suggestions,
  } = props;
  const { set } = useFigure();
  const adjustable = useAdjustable();
  const last = trace.length - 1;
  // The longest sentences stand unseen behind the current one, so that stepping never changes the height.
  const sizers = useMemo(
    () =>
      trace
        .slice(0, STEPS_MEASURED)
        .map((each, at) => (each.outcome ? `✕ ${each.outcome}. ` : '') + sentence(each, at))
        .sort((one, other) => other.length - one.length)
        .slice(0, 3)
        .map((text, at) => <p key={at} className="sizer" aria-hidden="true" data-text={text} />),
    [trace, sentence],
  );
  return (
    <div className="transport">
      <div className="narration layers">
        <p role="status" aria-live="polite">
          {step.outcome && !prompt && (
            <OutcomeWord outcome={step.harm ? 'invalid' : step.outcome}>
              {step.harm ? 'Harm. ' : `${props.outcomeWord?.(step) ?? capitalised(step.outcome)}. `}
            </OutcomeWord>
          )}
          <span>{prompt ?? sentence(step, index)}</span>
        </p>
        {sizers}
      </div>
      <div className="transport-buttons needs-script">
        <Button disabled={index === 0} onClick={() => goTo(index - 1)}>
          Back
        </Button>
        <Button disabled={index === 0} onClick={() => goTo(0)}>
          Replay
        </Button>
        <Button disabled={last === 0} onClick={togglePlaying}>
          {playing ? 'Pause' : 'Play'}
        </Button>
        <Button look={prompt ? 'plain' : 'primary'} disabled={index === last} onClick={() => goTo(index + 1)}>
          Next
        </Button>
        <p className="spread">
          <span className="muted">{`Step ${inDigits(index + 1)} of ${inDigits(last + 1)}`}</span>
          {adjustable &&
            index === last &&
            suggestions?.map(({ label, patch }, at) => (
              <Button
                key={label}
                look="text"
                className={at === suggestions.length - 1 ? 'onward' : undefined}
                onClick={(event) => {
                  focusInspector(event);
                  set({ step: 1, ...patch });
                }}
              >
                {label}
              </Button>
            ))}
        </p>
      </div>
    </div>
  );
}
