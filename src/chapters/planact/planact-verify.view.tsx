import figure, { EXAMPLE_TASK } from '../../catalog/planact/planact-verify.figure.ts';
import { itemAt } from '../../sim/lists.ts';
import { callName } from '../../sim/planact/duel.ts';
import { MEASURES, share } from '../../sim/planact/measures.ts';
import { failingChecks } from '../../sim/planact/project.ts';
import type { Tally } from '../../sim/planact/sweep.ts';
import { counted } from '../../sim/words.ts';
import { Bubble } from '../../ui/cast/Bubble.tsx';
import { defineView } from '../../ui/figure/context.ts';
import { Controls } from '../../ui/figure/Controls.tsx';
import { Conditions } from './Conditions.tsx';
import { PolicyBars } from './PolicyBars.tsx';
import { Workbench } from './Workbench.tsx';

const REPORTED = { kind: 'share', of: ({ reported, runs }: Tally) => share(reported, runs) } as const;

export default defineView(figure, function Verify({ values, results: { example, swept } }) {
  const { trace, steps, reported } = example;
  const { files, memory } = itemAt(trace, -1).state;
  const last = memory.scratchpad.at(-1);
  const failing = failingChecks(files).length;
  return (
    <>
      <Controls of="bug" />
      <div role="status">
        <Workbench
          files={files}
          mood={reported ? 'pleased' : 'puzzled'}
          aside={
            failing === 0 ? 'Every file is right' : `${counted(failing, 'file is', 'files are')} still broken`
          }
        >
          <Bubble title={`PlanAct’s report on task ${EXAMPLE_TASK}`}>
            <p className="lead">{reported ? '“Success!”' : '“I failed.”'}</p>
            <p className="small">{`I took ${counted(steps, 'cycle')}.${last ? ` My last call: ${callName(last)}.` : ''}`}</p>
          </Bubble>
        </Workbench>
      </div>
      <Conditions of={swept?.experiment ?? values} />
      <div className="columns awaited">
        <PolicyBars
          title="Reported success"
          note={
            (swept?.experiment ?? values).bug
              ? 'With the bug: one of its calls worked'
              : 'The agent ran the checks, and they passed'
          }
          measure={REPORTED}
          tallies={swept?.tallies}
        />
        <PolicyBars
          title="True success"
          note="It reported success, and the files are right"
          measure={MEASURES.success}
          tallies={swept?.tallies}
        />
      </div>
    </>
  );
});
