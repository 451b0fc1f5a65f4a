import type { ReactElement } from 'react';
import type { CycleState, CycleStep, FieldName } from '../../sim/cycle/state.ts';
import { Bubble } from '../../ui/cast/Bubble.tsx';
import { Inspector, type InspectorProps } from '../../ui/inspector/Inspector.tsx';
import { CycleTable } from './CycleTable.tsx';
import { Knowledge } from './Knowledge.tsx';
import { Shop } from './Shop.tsx';
import { Transcript } from './Transcript.tsx';

interface Props extends InspectorProps<CycleState> {
  /** The bubble holds the transcript in place of the fields. */
  flat?: boolean;
  revealed?: boolean;
  wrong?: (step: CycleStep) => readonly FieldName[];
}

/** The inspector, with the shop as its picture. */
export function CycleInspector({ flat = false, revealed = false, wrong, ...inspector }: Props): ReactElement {
  return (
    <Inspector
      timeline={(player) => <CycleTable {...player} revealed={revealed} />}
      {...inspector}
      picture={(player) => (
        <Shop step={player.step} index={player.index}>
          {flat ? (
            <Bubble className="cycle-mind" title="Transcript">
              <Transcript messages={player.step.state.transcript} />
            </Bubble>
          ) : (
            <Knowledge {...player} wrong={wrong?.(player.step) ?? []} />
          )}
        </Shop>
      )}
    />
  );
}
