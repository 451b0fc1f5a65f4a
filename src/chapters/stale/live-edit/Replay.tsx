import type { ReactElement } from 'react';
import { CURE_NAMES } from '../../../catalog/stale/live-edit.figure.ts';
import type { Cure, TimedState } from '../../../sim/live-edit/try.ts';
import type { Trace } from '../../../sim/trace.ts';
import { Drawer } from '../../../ui/inspector/Drawer.tsx';
import { Inspector } from '../../../ui/inspector/Inspector.tsx';
import { Lanes } from '../../../ui/inspector/Lanes.tsx';
import { Stage } from './Stage.tsx';

const NAMES = { model: 'a script' };
const CLOSED = { replay: null, at: null, line: 'eggs', step: 1 };

/** One try, step by step. */
export default function Replay({ trace, cure }: { trace: Trace<TimedState>; cure: Cure }): ReactElement {
  return (
    <Drawer title={`One try, step by step · ${CURE_NAMES[cure]}`} closed={CLOSED}>
      <Inspector
        trace={trace}
        picture={({ step }) => <Stage step={step} cure={cure} />}
        timeline={(player) => <Lanes {...player} names={NAMES} />}
      />
    </Drawer>
  );
}
