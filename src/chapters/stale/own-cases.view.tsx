import figure from '../../catalog/stale/own-cases.figure.ts';
import { CaseEditor } from '../../ui/cases/CaseEditor.tsx';
import { defineView } from '../../ui/figure/context.ts';
import { Controls, useAdjustable } from '../../ui/figure/Controls.tsx';
import { PolicyTotals } from './PolicyTotals.tsx';

export default defineView(figure, function OwnCases({ values, results, set }) {
  const adjustable = useAdjustable();
  const editor = (
    <Controls>
      <CaseEditor values={values} onChange={(patch) => adjustable && set(patch)} />
    </Controls>
  );
  return (
    <PolicyTotals
      {...results}
      values={values}
      policies={['cached', 'refreshed']}
      fault="none"
      aside={editor}
    />
  );
});
