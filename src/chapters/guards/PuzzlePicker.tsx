import type { ReactElement } from 'react';
import type figure from '../../catalog/guards/guard-puzzle.figure.ts';
import { CONTRACTS } from '../../sim/guards/contracts.ts';
import { HAZARDS } from '../../sim/guards/hazards.ts';
import { puzzleIndex, PUZZLES } from '../../sim/guards/puzzles.ts';
import { Button } from '../../ui/controls/Button.tsx';
import type { ViewProps } from '../../ui/figure/context.ts';
import { Control, Controls } from '../../ui/figure/Controls.tsx';
import { FRESH, openPuzzle } from './game.ts';
import { useTicks } from './ticks.ts';

const FREE_PLAY = { ...FRESH, free: true };

/** Which puzzle this is, what it asks, and the way to the others. */
export function PuzzlePicker({ values, set }: ViewProps<typeof figure>): ReactElement {
  const index = values.free ? -1 : puzzleIndex(values);
  const puzzle = PUZZLES[index];
  const { name, rule } = CONTRACTS[values.contract];
  const ticks = useTicks(values.solved);
  return (
    <div className="puzzle-head stack tight">
      <Controls className="puzzle-picker">
        <div className="puzzle-levels needs-script" role="group" aria-label="Puzzles">
          {PUZZLES.map(({ title }, at) => {
            const solved = ticks[at];
            return (
              <Button
                key={title}
                title={title}
                aria-label={`Puzzle ${at + 1}: ${title}${solved ? ', solved' : ''}`}
                aria-pressed={at === index}
                data-solved={solved || undefined}
                onClick={() => set(openPuzzle(at))}
              >
                {at + 1}
              </Button>
            );
          })}
          <Button aria-label="Any contract and hazard" aria-pressed={!puzzle} onClick={() => set(FREE_PLAY)}>
            Any
          </Button>
        </div>
        {!puzzle && (
          <>
            <Control name="contract" also={FREE_PLAY} />
            <Control name="hazard" also={FREE_PLAY} />
          </>
        )}
      </Controls>
      <div className="puzzle-brief small">
        <p className="lead">{HAZARDS[values.hazard].goal}</p>
        <p>
          <b>{`Contract: ${name.toLowerCase()}.`}</b> {rule}
        </p>
      </div>
    </div>
  );
}
