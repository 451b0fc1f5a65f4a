import type { ReactElement } from 'react';
import { DEFAULT_EMBED_OPTIONS, embedPairs } from '../../../catalog/embed-options.ts';
import { addressOf } from '../../../catalog/links.ts';
import { SnippetBox } from '../../embedding/SnippetBox.tsx';
import { useFigure, useFigureState } from '../context.ts';

/** A prediction goes along with the next figure in its chapter, as it does in the builder. */
function predictionBefore(id: string): string {
  const placed = [...document.querySelectorAll<HTMLElement>('[data-quiz^="predict."], [data-view]')];
  return placed[placed.findIndex(({ dataset }) => dataset.view === id) - 1]?.dataset.quiz ?? '';
}

export function EmbedPanel(): ReactElement {
  const { figure, embed } = useFigure();
  const values = useFigureState((state) => state.values);
  const options = embed ?? { ...DEFAULT_EMBED_OPTIONS, quiz: predictionBefore(figure.id) };
  const builder = addressOf('teach.html', embedPairs(figure, values, options));
  return (
    <div className="stack">
      {figure.holdsOwn?.(values) && (
        <p className="note">
          No embed can carry what is your own here. This snippet shows the figure without it.
        </p>
      )}
      <SnippetBox figure={figure} values={values} options={options} />
      <p className="small">
        To lock the controls, or set the theme and size,{' '}
        <a href={builder} target={embed && '_blank'} rel="noopener">
          open it in the builder
        </a>
        .
      </p>
    </div>
  );
}
