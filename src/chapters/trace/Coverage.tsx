import { useState, type ReactElement } from 'react';
import type { Checked } from '../../catalog/trace/trace.figure.ts';
import type { RunCoverage } from '../../logs/analyse/analysis.ts';
import { describeCoverage } from '../../logs/coverage.ts';
import type { Survey } from '../../logs/survey/survey.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { useFigureState } from '../../ui/figure/context.ts';
import { onDemand } from '../../ui/on-demand.tsx';

const SavedReport = onDemand(() => import('./SavedReport.tsx'));

interface Props {
  coverage: RunCoverage;
  checked: Checked;
  folder: Survey | null | undefined;
}

/** How much of the run could be checked, and the report on all that is open. */
export function Coverage({ coverage, checked, folder }: Props): ReactElement {
  const [presses, setPresses] = useState(0);
  // Until a correction has been applied to every log, the report would be of the roles before it.
  const behind = useFigureState(
    ({ runs }) => runs.survey?.status !== 'done' || runs.checked?.status !== 'done',
  );
  const { recordsSkipped } = checked.report.coverage;
  return (
    <>
      <p className="log-coverage spread">
        <span className="muted">{describeCoverage({ ...coverage, recordsSkipped })}</span>
        <Button
          look="text"
          className="needs-script"
          disabled={behind}
          onClick={() => setPresses(presses + 1)}
        >
          Download report
        </Button>
      </p>
      {presses > 0 && <SavedReport key={presses} folder={folder} checked={checked} />}
    </>
  );
}
