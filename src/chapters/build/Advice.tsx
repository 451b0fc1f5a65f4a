import type { ReactElement } from 'react';
import type { Language } from '../../interpreters/language.ts';
import type { PracticeId } from '../../sim/challenges/worlds/index.ts';
import { Backticked } from '../../ui/Backticked.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { useFigure } from '../../ui/figure/context.ts';
import { Listing } from './editor/Listing.tsx';
import { LESSONS, solutionOf } from './lessons.ts';
import { focusRun } from './Workbench.tsx';

export interface Props {
  id: PracticeId;
  language: Language;
  hints: number;
  solution: boolean;
  /** Puts code in the editor, in place of the reader's but not over it. */
  onTry: (code: string) => void;
}

/** The hints that have been asked for, and the solution. */
export default function Advice({ id, language, hints, solution, onTry }: Props): ReactElement {
  const { set } = useFigure();
  const lesson = LESSONS[id];
  const answer = solutionOf(id, language);
  return (
    <>
      {lesson.hints.slice(0, hints).map((hint, at) => (
        <p key={at} className="hint note" role="alert">
          <b>{`Hint ${at + 1}. `}</b>
          <Backticked>{typeof hint === 'string' ? hint : hint[language]}</Backticked>
        </p>
      ))}
      {solution && (
        <div className="solution stack tight">
          <Listing code={answer} label="The solution" />
          <p className="small">
            {lesson.reason}{' '}
            <Button
              look="text"
              className="needs-script"
              onClick={(event) => {
                focusRun(event);
                set({ solution: false });
                onTry(answer);
              }}
            >
              Run the solution
            </Button>
          </p>
        </div>
      )}
    </>
  );
}
