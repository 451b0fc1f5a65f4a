import { useMemo } from 'react';
import { CHALLENGE_NAMES } from '../../catalog/build/challenge.figure.ts';
import { unplayed } from '../../catalog/build/coding.ts';
import figure, { ownSeries, type Series } from '../../catalog/build/model-trials.figure.ts';
import { LAST_STEP } from '../../catalog/setting.ts';
import { isOver } from '../../sim/challenges/trial-counts.ts';
import { defineView, useFigureState } from '../../ui/figure/context.ts';
import { Control, Controls } from '../../ui/figure/Controls.tsx';
import { Heading } from '../../ui/layout/Panel.tsx';
import './build.css';
import { Replay } from './replay/Replay.tsx';
import { Findings } from './trials/Findings.tsx';
import { OwnTrials } from './trials/OwnTrials.tsx';
import { Provenance } from './trials/Provenance.tsx';
import { TrialTiles } from './trials/TrialTiles.tsx';
import './trials/trials.css';

/** The reader's choice, or else the run that is being played, the first struck one that did harm, or the last. */
function openIn({ runs }: Series, chosen: number | null, playing: boolean): number {
  if (chosen !== null && chosen <= runs.length) return chosen - 1;
  const harm = playing ? -1 : runs.findIndex(({ trial, verdict }) => trial?.struck && verdict === 'harm');
  return harm < 0 ? runs.length - 1 : harm;
}

export default defineView(figure, function ModelTrials({ values, results, set }) {
  const { challenge, asked } = values;
  const playing = useFigureState(({ runs }) => runs.own?.status === 'running');
  const own = ownSeries(values, results.own);
  const series = own ?? results.recorded;
  const open = openIn(series, values.trial, playing);
  const blank = useMemo(() => unplayed(challenge), [challenge]);
  const run = series.runs[open] ?? blank;
  const invitation = asked
    ? `Press Run to put ${asked.model.name} to it.`
    : 'Use your own model to see what one does.';

  let status;
  if (run === blank) status = `No runs of ${CHALLENGE_NAMES[challenge]} were recorded. ${invitation}`;
  else if (!isOver(run))
    status = playing ? `Waiting for ${series.model}…` : 'This trial was stopped, and is not counted.';

  return (
    <div className="model-trials columns">
      <div className="stack tight">
        <Controls className="workbench needs-script">
          <Control name="challenge" also={{ trial: null }} />
        </Controls>
        <p className="small">{run.task}</p>
        {run !== blank && (
          <>
            <Heading title={series.model}>{own ? 'your model' : 'recorded'}</Heading>
            <TrialTiles
              {...{ series, open }}
              onOpen={(index) => set({ trial: index + 1, step: LAST_STEP })}
            />
            <Findings series={series} />
            {!own && <Provenance series={series} />}
          </>
        )}
        <OwnTrials values={values} run={own && run} />
      </div>
      {/* No link restores the reader's own runs. */}
      <div data-passing={own && ''}>
        <Replay run={run} heading={status && <p className="run-verdict note">{status}</p>} />
      </div>
    </div>
  );
});
