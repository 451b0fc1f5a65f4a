import type { ReactElement } from 'react';
import type { RunRecord } from '../../sim/challenges/record.ts';
import { TextBox } from '../../ui/layout/Scroller.tsx';

/** What a program that crashed wrote last, such as a traceback. */
export function ErrorOutput({ run }: { run: RunRecord }): ReactElement | null {
  const last = run.timeline.at(-1);
  if (last?.kind !== 'end' || !last.stderr) return null;
  return (
    <TextBox label="What it wrote to stderr" version={run} className="error-output well">
      {last.stderr}
    </TextBox>
  );
}
