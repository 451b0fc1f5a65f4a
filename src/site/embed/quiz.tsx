import type { ReactElement } from 'react';
import { CHAPTERS, type ChapterId } from '../../catalog/chapters.ts';
import { answerKey, type Question } from '../../catalog/questions.ts';
import { WIDGETS } from '../../chapters/registry.ts';
import { MEASURED_FRAME } from '../../ui/embedding/messages.ts';

const CHECKS = import.meta.glob<Question[]>('../../chapters/*/check.ts', { import: 'default' });

/** Each chapter's predictions. They are written in its prose, so the build gathers them into the embed's page. */
export type Predictions = Readonly<Partial<Record<string, readonly Question[]>>>;

export interface Quiz {
  readonly chapter: (typeof CHAPTERS)[ChapterId];
  /** Where the answers to its predictions are saved. A quick check has none. */
  readonly predictions: readonly string[];
  readonly content: ReactElement;
}

/** Finds `check.CHAPTER` or `predict.CHAPTER`, or with `.ID` after it, one question of those. */
export async function loadQuiz(name: string, predictions: Predictions): Promise<Quiz | undefined> {
  const [, kind, chapter = '', id] = /^(check|predict)\.(\w+)(?:\.(.+))?$/.exec(name.trim()) ?? [];
  if (!Object.hasOwn(CHAPTERS, chapter)) return undefined;
  const [all = [], Questions] = await Promise.all([
    kind === 'check' ? CHECKS[`../../chapters/${chapter}/check.ts`]?.() : predictions[chapter],
    WIDGETS.get('questions')?.load(),
  ]);
  const questions = all.filter((question) => id === undefined || question.id === id);
  if (questions.length === 0 || !Questions) return undefined;
  return {
    chapter: CHAPTERS[chapter as ChapterId],
    predictions:
      kind === 'check' ? [] : questions.map((question) => answerKey(`predict.${chapter}`, question)),
    content: (
      <Questions
        scope={`${kind}.${chapter}`}
        heading={kind === 'check' ? 'Quick check' : 'Predict'}
        questions={questions}
        embedded={window.name === MEASURED_FRAME ? 'tallest' : true}
      />
    ),
  };
}
