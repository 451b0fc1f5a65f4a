import type { ReactElement } from 'react';
import type { Outcome, Step } from '../sim/trace.ts';

/** An outcome's look. A needless cancellation has one of its own. */
export type Tone = Outcome | 'needless';

// The variation selector keeps phones from drawing the arrow as an emoji.
const UNDO = '↩\ufe0e';

export const GLYPHS: Record<Tone, string> = {
  completed: '✓',
  invalid: '✕',
  abstained: '–',
  canceled: UNDO,
  needless: UNDO,
};

/** A step that does harm never looks like a success, though its action completed. */
export function toneOf({ outcome, harm }: Step): Outcome | undefined {
  return outcome && harm ? 'invalid' : outcome;
}

/** Colour, glyph and word together. */
export function OutcomeWord({
  outcome,
  children = outcome,
}: {
  outcome: Outcome;
  children?: string;
}): ReactElement {
  return (
    <span className="outcome" data-tone={outcome}>
      <span aria-hidden="true">{GLYPHS[outcome]} </span>
      {children}
    </span>
  );
}
