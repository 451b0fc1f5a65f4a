import type { ReactElement } from 'react';
import { CHALLENGE_NAMES } from '../../catalog/build/challenge.figure.ts';
import type { RunRecord } from '../../sim/challenges/record.ts';
import { PRACTICE_IDS, type PracticeId } from '../../sim/challenges/worlds/index.ts';
import { solvedKey } from '../../store/saved-challenges.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Choice } from '../../ui/controls/Choice.tsx';
import { saveText, useHandOver } from '../../ui/controls/HandOver.tsx';
import { useFigure } from '../../ui/figure/context.ts';
import { Controls } from '../../ui/figure/Controls.tsx';
import { useAnswers } from '../../ui/learning/use-answers.ts';
import { focusOn } from '../../ui/reveal.ts';
import { Editor } from './editor/Editor.tsx';
import { shippedCode } from './lessons.ts';
import { useLine } from './replay/story.ts';
import type { Code } from './use-code.ts';

/** The settings that open a challenge afresh. */
export function opening(challenge: string): Record<string, unknown> {
  return { challenge, code: null, submitted: null, hints: 0, solution: false, step: 1 };
}

/** For a button that is about to go, and would take the focus with it. */
export function focusRun({ currentTarget }: { currentTarget: Element }): void {
  focusOn(currentTarget.closest('.challenge')?.querySelector<HTMLElement>('.run'));
}

interface Props extends Code {
  id: PracticeId;
  run: RunRecord;
  onRun: () => void;
}

/** The choice of challenge, its task, and the reader's code. */
export function Workbench({ id, run, onRun, code, saved, borrowed, kept, edit, keep }: Props): ReactElement {
  const { set } = useFigure();
  const [answers] = useAnswers();
  const line = useLine(run);
  const [handOver, hand] = useHandOver(code);
  const starter = shippedCode(id, 'starter');
  const options = PRACTICE_IDS.map((text) => ({
    text,
    label: `${answers[solvedKey(text)] ? '✓' : ''}${CHALLENGE_NAMES[text]}`,
  }));
  return (
    <div className="workbench stack tight">
      <Controls className="needs-script">
        <Choice label="Challenge" options={options} value={id} onChange={(next) => set(opening(next))} />
      </Controls>
      <p className="small">{run.task}</p>
      <Editor
        key={id}
        code={code}
        lit={code === run.agent.source ? line : undefined}
        onChange={edit}
        onRun={onRun}
      />
      <div className="cluster needs-script">
        <Button look="primary" className="run" title="Ctrl+Enter or ⌘+Enter" onClick={onRun}>
          Run
        </Button>
        <Button look="text" disabled={code === starter} onClick={() => set({ code: starter })}>
          Start over
        </Button>
        <Button look="text" onClick={() => hand(saveText(`${id}.js`, 'text/javascript', code))}>
          Download
        </Button>
        {saved && !borrowed && (
          <span className="fine muted" data-passing>
            {kept ? 'Saved' : 'This page cannot save. Download your code, or copy a link.'}
          </span>
        )}
      </div>
      {borrowed && (
        <p className="note cluster">
          <span>This is not your saved code, and changes to it are not saved.</span>
          <Button
            look="text"
            onClick={(event) => {
              focusRun(event);
              set({ code: saved });
            }}
          >
            Back to mine
          </Button>
          <Button
            look="text"
            onClick={(event) => {
              focusRun(event);
              keep();
            }}
          >
            Save this instead
          </Button>
        </p>
      )}
      {handOver}
    </div>
  );
}
