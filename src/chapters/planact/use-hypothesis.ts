import { useEffect } from 'react';
import { experimentSettings } from '../../catalog/planact/settings.ts';
import { STARTING_HYPOTHESIS, type Hypothesis } from '../../sim/planact/hypothesis.ts';
import { MEASURE_NAMES } from '../../sim/planact/measures.ts';
import { POLICY_NAMES } from '../../sim/planact/policies/index.ts';
import { progress, restoreProgress, saveAnswers, type Answers } from '../../store/progress.ts';
import { useFigure } from '../../ui/figure/context.ts';
import { useAnswers } from '../../ui/learning/use-answers.ts';

const keyOf = (part: keyof Hypothesis): string => `hypothesis.planact.${part}`;

/** A part that is missing or damaged takes its starting value. */
function readHypothesis(answers: Answers): Hypothesis {
  const start = STARTING_HYPOTHESIS;
  const policy = (part: 'baseline' | 'candidate'): Hypothesis['baseline'] =>
    POLICY_NAMES.find((name) => name === answers[keyOf(part)]) ?? start[part];
  const [baseline, candidate] = [policy('baseline'), policy('candidate')];
  const gains = answers[keyOf('gains')]?.split(',');
  const budget = Number(answers[keyOf('budget')]);
  return {
    ...start,
    ...(baseline !== candidate && { baseline, candidate }),
    ...(gains && { gains: MEASURE_NAMES.filter((name) => gains.includes(name)) }),
    ...(Number.isInteger(budget) && budget >= 1 && budget <= 1000 && { budget }),
    reason: answers[keyOf('reason')] ?? '',
  };
}

export function saveHypothesis(parts: Partial<Hypothesis>): void {
  saveAnswers(
    Object.fromEntries(
      Object.entries(parts).map(([part, value]) => [keyOf(part as keyof Hypothesis), String(value)]),
    ),
  );
}

/** The reader's hypothesis, and whether it will survive a reload. */
export function useHypothesis(): [hypothesis: Hypothesis, kept: boolean] {
  const [answers, kept] = useAnswers();
  return [readHypothesis(answers), kept];
}

/** Runs the page's experiment with the budget that the reader fixes. A link, an embed or a budget set on this visit stands. */
export function useBudgetOfHypothesis(): void {
  const { page, embed, set } = useFigure();
  useEffect(() => {
    if (embed) return;
    restoreProgress();
    const { max_steps } = experimentSettings;
    const chosen = page.placements.some(({ figure }) => {
      const { linked, values } = page.stateOf(figure.id);
      return figure.settings.max_steps === max_steps && (linked || values.max_steps !== max_steps.default);
    });
    let known = chosen ? readHypothesis(progress.getState()).budget : STARTING_HYPOTHESIS.budget;
    function follow(answers: Answers): void {
      const { budget } = readHypothesis(answers);
      if (budget !== known) set({ max_steps: (known = budget) });
    }
    follow(progress.getState());
    return progress.subscribe(follow);
  }, [page, embed, set]);
}
