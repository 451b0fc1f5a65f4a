import type { MDXContent } from 'mdx/types';
import { renderToStaticMarkup } from 'react-dom/server';
import type { ChapterId } from '../catalog/chapters.ts';
import { findFigure } from '../catalog/index.ts';
import { answerKey, assumedBy, type Question } from '../catalog/questions.ts';
import type { AnyValues } from '../catalog/setting.ts';
import { completeValues, readValues, writeValues } from '../catalog/values.ts';
import type { Listing } from '../chapters/teach/builder.widget.tsx';
import { CHECKS } from './checks.ts';
import { PROSE_COMPONENTS } from './prose/components.tsx';

interface Outline {
  readonly predictions: readonly Question[];
  /** All that the chapter offers to embed, in its order. */
  readonly listings: readonly Listing[];
}

interface Shown {
  readonly id: string;
  readonly preset?: AnyValues;
}

/** Only until they have been measured. */
const QUESTION_HEIGHT = 280;

/** What a chapter's prose places. A prediction belongs to the next figure, unless another prediction comes first. */
export function outlineOf(id: string, Content: MDXContent): Outline {
  const chapter = id as ChapterId;
  const placed: { question?: Question; shown?: Shown }[] = [];
  const components = {
    ...PROSE_COMPONENTS,
    ...Object.fromEntries(
      ['Widget', 'Check', 'Write', 'Route', 'Builder', 'Code'].map((name) => [name, () => null]),
    ),
    Predict: (question: Question): undefined => void placed.push({ question }),
    Figure(shown: Shown): undefined {
      const last = placed.at(-1);
      if (last && !last.shown) last.shown = shown;
      else placed.push({ shown });
    },
  };
  renderToStaticMarkup(<Content components={components} />);

  const predictions = placed.flatMap(({ question }) => question ?? []);
  const listings = placed.map(({ question, shown }): Listing => {
    const asked = question && { quiz: answerKey(`predict.${id}`, question) };
    if (!shown)
      return { id: '', chapter, title: `Predict: ${question?.question}`, height: QUESTION_HEIGHT, ...asked };
    const { title, height, settings } = findFigure(shown.id);
    const preset = writeValues(settings, completeValues(settings, shown.preset));
    const assumed = assumedBy(asked ? [asked.quiz] : [], shown.id);
    const start = writeValues(settings, readValues(settings, [...preset, ...assumed]).values);
    return { id: shown.id, chapter, title, height, ...asked, ...(start.length > 0 && { start }) };
  });

  const quiz = `check.${id}`;
  const height = (CHECKS[quiz]?.length ?? 0) * QUESTION_HEIGHT;
  if (height > 0) listings.push({ id: '', chapter, title: 'Quick check', height, quiz });
  return { predictions, listings };
}
