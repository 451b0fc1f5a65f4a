import type { ReactElement, ReactNode } from 'react';
import type { RunRecord } from '../../sim/challenges/record.ts';
import { TextBox } from '../../ui/layout/Scroller.tsx';

/** A syntax error is a line with a caret under it. Here the line may wrap, so the character itself is marked. */
function marked(stderr: string): ReactNode {
  const [, line, indent] = /^(.*)\n( *)\^$/.exec(stderr) ?? [];
  if (line === undefined || indent === undefined) return stderr;
  const [characters, at] = [[...line], indent.length];
  return (
    <>
      {characters.slice(0, at).join('')}
      <mark>{characters[at] ?? ' '}</mark>
      {characters.slice(at + 1).join('')}
    </>
  );
}

/** What a program that crashed wrote last, such as a traceback. */
export function ErrorOutput({ run }: { run: RunRecord }): ReactElement | null {
  const last = run.timeline.at(-1);
  if (last?.kind !== 'end' || !last.stderr) return null;
  return (
    <TextBox label="What it wrote to stderr" version={run} className="error-output well">
      {marked(last.stderr)}
    </TextBox>
  );
}
