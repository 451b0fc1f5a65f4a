import { useState, type ReactElement } from 'react';
import figure from '../../catalog/guards/guard-puzzle.figure.ts';
import { LAST_STEP } from '../../catalog/setting.ts';
import { verdictOn } from '../../sim/guards/search.ts';
import { defineView, useStep, type ViewProps } from '../../ui/figure/context.ts';
import { Inspector } from '../../ui/inspector/Inspector.tsx';
import { Stage } from '../../ui/inventory/Stage.tsx';
import { prefersStillness } from '../../ui/reveal.ts';
import { playTurns, showAnswer, standingAt } from './game.ts';
import { Players } from './Players.tsx';
import './puzzle.css';
import { PuzzleMessage } from './PuzzleMessage.tsx';
import { PuzzlePicker } from './PuzzlePicker.tsx';
import { PuzzleTools } from './PuzzleTools.tsx';
import { SearchTree } from './SearchTree.tsx';

function Game({ values, results: { rules, trace }, set }: ViewProps<typeof figure>): ReactElement {
  const { step, index } = useStep(trace);
  const standing = standingAt({ ...values, step: index + 1 }, rules, step);
  const { run, hint } = standing;
  const [shows, setShows] = useState(0);

  function show(): void {
    set((now) => showAnswer(now, prefersStillness() ? LAST_STEP : 1));
    setShows(shows + 1);
  }

  return (
    <Inspector
      trace={trace}
      layout="after"
      also={{ claim: false, hint: false }}
      autoplay={shows}
      picture={() => (
        <div className="puzzle-board stack tight" data-claimed={values.claim || undefined}>
          <Stage trace={trace} index={index} pose={step.kind === 'change' ? {} : { worker: 'waiting' }} />
          <Players
            run={run}
            hinted={hint?.kind === 'play' ? hint.turn : undefined}
            onTurn={(turn) => set((now) => playTurns(now, [turn]))}
          />
          {values.claim && <SearchTree verdict={verdictOn(values.contract, values.hazard)} height={220} />}
        </div>
      )}
      transport={(player) => <PuzzleMessage standing={standing} player={player} />}
      timeline={(player) => <PuzzleTools standing={standing} player={player} onShow={show} />}
    />
  );
}

export default defineView(figure, function GuardPuzzle(props) {
  return (
    <div className="puzzle stack tight">
      <PuzzlePicker {...props} />
      <Game {...props} />
    </div>
  );
});
