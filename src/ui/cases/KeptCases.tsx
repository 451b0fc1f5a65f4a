import { useMemo, type ReactElement } from 'react';
import { STANDARD_CASES, type CaseSet } from '../../sim/inventory/cases.ts';
import { counted } from '../../sim/words.ts';
import { readableTable, savedTables } from '../../store/saved-cases.ts';
import { Button } from '../controls/Button.tsx';
import { useFigure } from '../figure/context.ts';
import { useAnswers } from '../learning/use-answers.ts';

/** Tells a reader who returns to the chapter, and finds the standard cases, that their own are kept. */
export function KeptCases({ cases }: { cases: CaseSet }): ReactElement | null {
  const { embed, set } = useFigure();
  const [last = ''] = savedTables(useAnswers()[0]);
  const offered = cases === STANDARD_CASES && !embed;
  const [kept] = useMemo(() => (offered && last ? readableTable(last) : []), [offered, last]);
  if (!kept) return null;
  return (
    <p className="note cluster small" data-passing>
      {`These are the standard cases. Your own table of ${counted(kept.cases.length, 'case')} is kept.`}
      <Button
        look="text"
        onClick={({ currentTarget }) => {
          // This button is about to go, and would take the focus with it.
          currentTarget
            .closest('.figure')
            ?.querySelector<HTMLElement>('.inspector')
            ?.focus({ preventScroll: true });
          set({ cases: kept, pick: null, step: 1 });
        }}
      >
        Use my cases
      </Button>
    </p>
  );
}
