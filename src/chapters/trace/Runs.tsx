import { useMemo, type ReactElement } from 'react';
import type { Checked } from '../../catalog/trace/trace.figure.ts';
import type { Row } from '../../formats/rows.ts';
import { describeCoverage } from '../../logs/coverage.ts';
import { describeSurvey, LOGS_A_CAUSE, logsWith, nameOfLog } from '../../logs/survey/print-survey.ts';
import { surveyOf, type ListedRun, type Survey } from '../../logs/survey/survey.ts';
import { counted } from '../../sim/words.ts';
import { RowsTable } from '../../ui/rows/RowsTable.tsx';
import './runs.css';

interface Props {
  /** Of several files. Without it, the runs are those of the one log. */
  folder: Survey | null | undefined;
  checked: Checked | undefined;
  run: number;
  onPick: (run: ListedRun) => void;
}

const GAPS_SHOWN = 100;

function rowOf({ files, run, of, name, counts, coverage, unread }: ListedRun, several: boolean): Row {
  const [landed = 0, unknown = 0, refused = 0] = counts;
  return {
    run: of > 1 ? `${run + 1}. ${name}` : name,
    landed,
    unknown,
    refused,
    calls: coverage.calls,
    ...(several && { read: unread.length > 0 ? 'in part' : 'whole', file: nameOfLog(files) }),
  };
}

/** One summary of many runs, which leads to those worth opening. */
export default function Runs({ folder, checked, run, onPick }: Props): ReactElement | null {
  const only = folder ? undefined : checked;
  const survey = useMemo(
    () => folder ?? (only && surveyOf(only.files, only.report, new Map())),
    [folder, only],
  );
  const runs = useMemo(
    () => new Map(survey?.listed.map((each) => [rowOf(each, !!folder), each])),
    [survey, folder],
  );
  const rows = useMemo(() => [...runs.keys()], [runs]);
  if (!survey) return null;
  const { gaps } = survey;
  const shortened = gaps.length > GAPS_SHOWN || gaps.some(({ count }) => count > LOGS_A_CAUSE);
  const missed = gaps.reduce((sum, { count }) => sum + count, 0);

  return (
    <div className="log-runs stack tight">
      <div>
        <p>
          <b>{describeSurvey(survey)}</b>
        </p>
        <p className="muted">{describeCoverage(survey.coverage)}</p>
      </div>
      {folder && gaps.length > 0 && (
        <details className="note problem" open={gaps.length <= 3}>
          <summary>{`${survey.failures > 0 ? 'Failed, or not' : 'Not'} fully checked: ${counted(missed, 'log')}`}</summary>
          <ul>
            {gaps.slice(0, GAPS_SHOWN).map((gap) => (
              <li key={gap.cause}>
                <b>{logsWith(gap, LOGS_A_CAUSE)}:</b> {gap.cause}
              </li>
            ))}
            {shortened && <li>The report to download names every file.</li>}
          </ul>
        </details>
      )}
      <p className="muted">
        Choose a run to replay it below. Runs in which a faulty write landed come first.
      </p>
      <RowsTable
        name="trace-runs"
        label="Runs"
        rows={rows}
        opener={{
          label: (row) => `${row.run}${folder ? `, in ${row.file}` : ''}`,
          open: (row) => onPick(runs.get(row) as ListedRun),
          isCurrent: (row) => runs.get(row)?.run === run && runs.get(row)?.files[0] === checked?.files[0],
        }}
      />
    </div>
  );
}
