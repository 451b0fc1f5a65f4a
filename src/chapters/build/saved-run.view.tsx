import type { ReactElement } from 'react';
import figure, { SAMPLE_RUN } from '../../catalog/build/saved-run.figure.ts';
import type { RunRecord } from '../../sim/challenges/record.ts';
import { counted } from '../../sim/words.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { FileButton, FileDrop } from '../../ui/controls/FileDrop.tsx';
import { defineView } from '../../ui/figure/context.ts';
import { Controls, useAdjustable } from '../../ui/figure/Controls.tsx';
import { Heading } from '../../ui/layout/Panel.tsx';
import './build.css';
import { Listing } from './editor/Listing.tsx';
import { ErrorOutput } from './ErrorOutput.tsx';
import { Replay } from './replay/Replay.tsx';
import { useLines } from './replay/story.ts';

function Source({ run }: { run: RunRecord }): ReactElement {
  const { agent, trial, schedules } = run;
  const lines = useLines(run);
  return (
    <>
      <Heading title={agent.name}>
        {trial && `one ${trial.struck ? 'disturbed' : 'calm'} trial`}
        {schedules && `${counted(schedules, 'schedule')} played`}
      </Heading>
      {agent.source && <Listing code={agent.source} lit={lines} label="The agent’s code" />}
      <ErrorOutput run={run} />
    </>
  );
}

export default defineView(figure, function SavedRun({ results: { run = SAMPLE_RUN }, set }) {
  const adjustable = useAdjustable();
  const open = (file: File): void => void (adjustable && set({ file }));
  return (
    <FileDrop onFile={open} hint="Drop to play">
      <div className="saved-run columns">
        <div className="stack tight">
          <Controls className="saved-run-controls needs-script">
            <FileButton onFile={open}>Open a saved run</FileButton>
            <Button look="text" disabled={run === SAMPLE_RUN} onClick={() => set({ file: null })}>
              Back to the sample
            </Button>
          </Controls>
          <Heading title={run.title}>the task</Heading>
          <p className="small">{run.task}</p>
          <Source run={run} />
        </div>
        <Replay run={run} />
      </div>
    </FileDrop>
  );
});
