import type { ReactElement } from 'react';
import figure from '../../catalog/stale/live-edit.figure.ts';
import { itemAt } from '../../sim/lists.ts';
import { CURES, playTry } from '../../sim/live-edit/try.ts';
import { daringTry } from '../../sim/live-edit/window.ts';
import { defineView } from '../../ui/figure/context.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { Game } from './live-edit/Game.tsx';
import './live-edit/live-edit.css';
import { Stage } from './live-edit/Stage.tsx';
import { Strip } from './live-edit/Strip.tsx';

const Replay = onDemand(() => import('./live-edit/Replay.tsx'));

const TRIES = CURES.map((cure) => daringTry(cure));
const ERASING = playTry(daringTry('none'));

/** The whole story as a still, on paper or with scripts off. */
function Still(): ReactElement {
  return (
    <div className="live-still">
      <p className="live-sentence centred">
        The robot copied the list, and you added eggs while it thought. Then it saved its copy.
      </p>
      <Stage step={itemAt(ERASING, ERASING.length - 1)} cure="none" />
      <p className="centred">
        Looking again before saving shrinks the window in which a line is lost. A list that checks each save
        as it lands closes it: it refuses the old copy, the robot reads again, and both lines stay.
      </p>
      <Strip met={CURES} tries={TRIES} />
    </div>
  );
}

export default defineView(figure, function LiveEdit({ values: { cure, replay }, results: { trace }, open }) {
  return (
    <>
      <Game
        key={cure}
        firstCure={cure}
        inspecting={replay !== null}
        onOpen={({ cure: tried, at, line }) => open({ replay: tried, at, line, step: 1 })}
      />
      <Still />
      {replay && <Replay trace={trace} cure={replay} />}
    </>
  );
});
