import type { ReactElement, ReactNode } from 'react';
import type { Cure, TimedState } from '../../../sim/live-edit/try.ts';
import type { Step } from '../../../sim/trace.ts';
import { ListStage } from '../../../ui/list/ListStage.tsx';

interface Props {
  step: Step<TimedState>;
  cure: Cure;
  children?: ReactNode;
}

export function Stage({ step: { state, stale }, cure, children }: Props): ReactElement {
  const versions = { list: `revision ${state.revision}`, copy: `rev. ${state.seen}` };
  return (
    <ListStage state={state} stale={stale} sharer="You" versions={cure === 'check' ? versions : undefined}>
      {children}
    </ListStage>
  );
}
