import type { ReactElement } from 'react';
import { patternFor, textOf } from '../../catalog/trace/search.ts';
import type { Analysis } from '../../logs/analyse/analysis.ts';
import { clipped, type Workspace } from '../../logs/log.ts';
import { itemAt } from '../../sim/lists.ts';
import { counted } from '../../sim/words.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { useAdjustable } from '../../ui/figure/Controls.tsx';
import type { Position } from '../../ui/inspector/use-player.ts';
import { Heading } from '../../ui/layout/Panel.tsx';
import { TextBox } from '../../ui/layout/Scroller.tsx';

interface Props extends Position<Workspace> {
  analysis: Analysis;
  search: string;
  unfolded: boolean;
  onUnfold: (unfolded: boolean) => void;
}

const SHOWN_BEFORE_MATCH = 80;
const FOLDED_LINES = 9;
const FOLDED_CHARACTERS = 500;
/** More text than this stalls a page as it is laid out. */
const MOST_CHARACTERS = 300_000;

/** The current step in full, with the way to the steps that it is tied to. */
export function StepText({ trace, analysis, index, search, unfolded, onUnfold, goTo }: Props): ReactElement {
  const adjustable = useAdjustable();
  const step = itemAt(trace, index);
  const text = textOf(step).trimEnd();
  const folded = (from: number): string =>
    text
      .slice(from, from + FOLDED_CHARACTERS)
      .split('\n', FOLDED_LINES)
      .join('\n');
  // Folded text moves on to what is searched for.
  const found = search ? text.search(patternFor(search)) : -1;
  const from =
    found < folded(0).length ? 0 : Math.max(text.lastIndexOf('\n', found) + 1, found - SHOWN_BEFORE_MATCH);
  const opening = (from > 0 ? '…' : '') + folded(from);
  const shown = unfolded || !adjustable ? text.slice(0, MOST_CHARACTERS) : opening;
  const rest = counted(text.length - (shown === opening ? folded(from) : shown).length, 'more character');
  const match = search ? patternFor(search).exec(shown) : null;
  const [mark] = analysis.marksAt.get(index) ?? [];
  const ties = Object.entries({
    'Its look': mark?.look,
    'Its call': step.call,
    'Its result': analysis.resultOf(index),
  });

  return (
    <div className="log-text stack tight">
      <Heading
        className="log-text-heading"
        title={`${index + 1} ${clipped(step.kind === 'observation' ? 'Result' : step.title, 60)}`}
      >
        {/* One button for the call and the result, so that it keeps the focus as it leads from one to the other. */}
        {ties.map(
          ([name, at]) =>
            at !== undefined && (
              <Button
                key={name === 'Its look' ? name : 'pair'}
                look="text"
                className="needs-script"
                onClick={() => goTo(at)}
              >
                {name}
              </Button>
            ),
        )}
      </Heading>
      <TextBox label="The step in full" version={index} fromTop>
        <pre>
          {match ? shown.slice(0, match.index) : shown || <span className="muted">Empty.</span>}
          {match && <mark>{match[0]}</mark>}
          {match && shown.slice(match.index + match[0].length)}
        </pre>
        {shown.length === MOST_CHARACTERS && <p className="muted">{`The file holds ${rest}.`}</p>}
        {adjustable && folded(from).length < text.length && (
          <Button look="text" aria-expanded={unfolded} onClick={() => onUnfold(!unfolded)}>
            {unfolded ? 'Fold' : `Show ${rest}`}
          </Button>
        )}
      </TextBox>
    </div>
  );
}
