import type { ReactElement } from 'react';
import type { Experiment } from '../../sim/planact/sweep.ts';
import { counted } from '../../sim/words.ts';

/** What was run, in a line. */
export function Conditions({ of: { runs, slip, change, max_steps } }: { of: Experiment }): ReactElement {
  return (
    <p className="planact-conditions fine muted">
      {`Scripted model · ${counted(runs, 'run')} per agent · forgetfulness ${slip}, change ${change}, ${counted(max_steps, 'cycle')}`}
    </p>
  );
}
