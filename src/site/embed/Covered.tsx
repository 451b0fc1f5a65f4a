import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../ui/controls/Button.tsx';
import { onPage } from '../../ui/inspector/paging.ts';
import { useAnswers } from '../../ui/learning/use-answers.ts';

/** Keeps back a figure that would give away a prediction, until the questions of these keys are answered or skipped. */
export function Covered({ until, children }: { until: readonly string[]; children: ReactNode }): ReactNode {
  const [answers] = useAnswers();
  const [skipped, setSkipped] = useState(false);
  const covered = !skipped && until.some((key) => !answers[key]);
  const root = useRef<HTMLDivElement>(null);

  // A presenter's first press uncovers it.
  useEffect(() => (covered ? onPage((by) => by > 0 && (setSkipped(true), true)) : undefined), [covered]);

  function skip(): void {
    flushSync(() => setSkipped(true));
    root.current?.focus({ preventScroll: true });
  }

  const cover: ReactElement = (
    <p className="embed-cover">
      <span>Make your prediction, and the figure appears here.</span>
      <Button onClick={skip}>Skip the question</Button>
    </p>
  );
  return (
    <div ref={root} className="embed-covered" tabIndex={-1}>
      {covered ? cover : children}
    </div>
  );
}
