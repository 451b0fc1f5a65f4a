import { useId, type ReactElement } from 'react';
import type { Series } from '../../../catalog/build/model-trials.figure.ts';
import { kindOf, planInWords, plansFor } from '../../../sim/challenges/plans.ts';
import { RUN_VERDICTS, type RunRecord } from '../../../sim/challenges/record.ts';
import { countTrials, isOver } from '../../../sim/challenges/trial-counts.ts';
import type { Outcome } from '../../../sim/trace.ts';
import { capitalised } from '../../../sim/words.ts';
import { GLYPHS } from '../../../ui/outcomes.tsx';
import { TONES } from '../replay/Verdict.tsx';

const ROWS = [
  ['calm', 'Calm', 'nobody interferes'],
  ['struck', 'Disturbed', 'the other worker moves'],
] as const;

/** An error has no outcome's colour here, so that the eye does not count it as harm. */
function lookOf(run: RunRecord | undefined): { word: string; sign: string; tone?: Outcome } {
  if (!run) return { word: 'not played', sign: '' };
  if (!isOver(run)) return { word: 'not over', sign: '…' };
  if (run.verdict === 'error') return { word: 'error', sign: '!' };
  const tone = TONES[run.verdict];
  return { word: run.verdict, sign: GLYPHS[tone], tone };
}

interface Props {
  series: Series;
  /** An index into its runs. */
  open: number;
  onOpen: (index: number) => void;
}

/** A row of calm trials above a row of disturbed ones. They are radio buttons, since a TileGrid would bring D3 to the page. */
export function TrialTiles({ series: { model, trials, runs }, open, onOpen }: Props): ReactElement {
  const name = useId();
  const counts = countTrials(runs.filter(isOver));
  const tiles = plansFor(trials).map((plan, index) => ({ plan, index, ...lookOf(runs[index]) }));
  return (
    <div className="stack tight small" role="radiogroup" aria-label={`Trials of ${model}`}>
      {ROWS.map(([kind, title, meaning]) => (
        <div key={kind}>
          <p>
            <b>{title}</b>
            <span className="muted">{`: ${meaning}`}</span>
          </p>
          <div className="trial-tiles">
            {tiles
              .filter(({ plan }) => kindOf(plan) === kind)
              .map(({ plan, index, word, sign, tone }) => (
                <label key={index} data-tone={tone}>
                  <input
                    type="radio"
                    name={name}
                    aria-label={`${capitalised(planInWords(plan))}: ${word}`}
                    checked={index === open}
                    disabled={index >= runs.length}
                    onChange={() => onOpen(index)}
                  />
                  <span aria-hidden="true">{sign}</span>
                </label>
              ))}
          </div>
          <p className="trial-counts cluster muted">
            {RUN_VERDICTS.filter((verdict) => verdict !== 'error' || counts[kind].error > 0).map(
              (verdict) => (
                <span
                  key={verdict}
                  data-tone={verdict !== 'error' && counts[kind][verdict] ? TONES[verdict] : undefined}
                >
                  {`${counts[kind][verdict]} ${verdict}`}
                </span>
              ),
            )}
          </p>
        </div>
      ))}
    </div>
  );
}
