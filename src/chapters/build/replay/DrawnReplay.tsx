import { useCallback, type ReactElement, type ReactNode } from 'react';
import type { ChallengeState } from '../../../sim/challenges/narrate.ts';
import type { RunRecord } from '../../../sim/challenges/record.ts';
import type { Step } from '../../../sim/trace.ts';
import { useFigure } from '../../../ui/figure/context.ts';
import { Inspector } from '../../../ui/inspector/Inspector.tsx';
import type { Names } from '../../../ui/inspector/StepList.tsx';
import type { OwnScene, WorldDrawing } from './drawing.ts';
import { Picture } from './Picture.tsx';
import './replay.css';
import { Steps } from './Steps.tsx';
import { sentenceFor, traceOf } from './story.ts';
import { Verdict } from './Verdict.tsx';

export interface Props {
  /** Any run: from a search, a trial or a file, ended or still growing. Keep its identity stable. */
  run: RunRecord;
  drawing: WorldDrawing | OwnScene;
  /** Stands in place of the verdict, as for a run that is not over. */
  heading?: ReactNode;
  /** Said in place of the step's sentence. */
  prompt?: string | undefined;
  /** Stands between the buttons and the list of steps. */
  children?: ReactNode;
}

const titleOf = ({ title }: Step): string => title;

/** Plays a challenge's run at the figure's `step`. It lays out for its own width, so it fits a column or a figure. */
export function DrawnReplay({
  run,
  drawing,
  heading = <Verdict run={run} />,
  prompt,
  children,
}: Props): ReactElement {
  const trace = traceOf(run);
  // A projector has room only for the picture and its buttons.
  const listed = useFigure().embed?.size !== 'present' && trace.length > 1;
  const sentence = useCallback(
    (step: Step<ChallengeState>, at: number) =>
      ('Scene' in drawing && drawing.sentence?.(trace, at)) || sentenceFor(run, step, at),
    [run, trace, drawing],
  );
  const names: Names = {
    model: run.trial && !run.agent.source ? run.agent.name : 'agent',
    application: 'checker',
    tool: 'tool',
    worker: drawing.other,
  };
  return (
    <div className="replay stack tight">
      {heading}
      <Inspector
        {...{ trace, sentence, prompt }}
        layout="after"
        outcomeWord={titleOf}
        picture={({ index }) => <Picture {...{ trace, index, drawing }} />}
        timeline={({ index, goTo }) => (
          <>
            {children}
            {listed && <Steps {...{ trace, index, goTo, names }} />}
          </>
        )}
      />
    </div>
  );
}
