import type { ReactElement } from 'react';
import type { AnyValues } from '../../catalog/setting.ts';
import { AGENT } from '../../sim/guards/scheduler.ts';
import { range } from '../../sim/lists.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { useFigure } from '../../ui/figure/context.ts';
import { useAdjustable } from '../../ui/figure/Controls.tsx';
import { Lanes } from '../../ui/inspector/Lanes.tsx';
import type { Player } from '../../ui/inspector/use-player.ts';
import { revealAnswer } from '../../ui/reveal.ts';
import { claimSafe, FRESH, playTurns, undo, type Standing } from './game.ts';
import { stepsAhead } from './steps-ahead.ts';

interface Props {
  standing: Standing;
  player: Player;
  onShow: () => void;
}

/** The steps so far, with those that the agent means to take, over the buttons that are not moves. */
export function PuzzleTools({
  standing: { values, run, hint, message },
  player,
  onShow,
}: Props): ReactElement {
  const { set } = useFigure();
  const played = run.schedule.length;
  const recorded = values.schedule ? player.trace : [];
  const untouched = played === 0 && !values.claim;

  function act(patch: AnyValues): void {
    if (player.playing) player.togglePlaying();
    set(patch);
  }

  return (
    <>
      <Lanes
        compact
        trace={played < recorded.length ? recorded : [...recorded, ...stepsAhead(run)]}
        index={played - 1}
        goTo={(at) =>
          at < recorded.length
            ? player.goTo(at)
            : act(
                playTurns(
                  values,
                  range(at + 1 - played).map(() => AGENT),
                ),
              )
        }
        names={{ worker: 'you' }}
      />
      <div className="puzzle-tools cluster needs-script" onClick={revealAnswer}>
        <Button
          disabled={untouched}
          className={hint?.kind === 'undo' ? 'hinted' : undefined}
          onClick={() => act(undo(values))}
        >
          Undo
        </Button>
        <Button disabled={untouched} onClick={() => act(FRESH)}>
          Start over
        </Button>
        {/* With its controls hidden or locked, an embed is one puzzle: it can be played, but gives no help. */}
        {useAdjustable() && (
          <>
            <Button
              disabled={run.harm || message.tone === 'safe'}
              onClick={() => act({ hint: true, claim: false })}
            >
              Hint
            </Button>
            <Button onClick={onShow}>Show me</Button>
          </>
        )}
        <Button
          disabled={values.claim || run.harm}
          className={hint?.kind === 'claim' ? 'hinted' : undefined}
          onClick={() => act(claimSafe(values))}
        >
          It cannot be broken
        </Button>
      </div>
    </>
  );
}
