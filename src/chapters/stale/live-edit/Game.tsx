import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { CURE_NAMES } from '../../../catalog/stale/live-edit.figure.ts';
import { CURES, type Cure, type Try } from '../../../sim/live-edit/try.ts';
import { fateOf } from '../../../sim/live-edit/window.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { useFigure } from '../../../ui/figure/context.ts';
import { useAdjustable } from '../../../ui/figure/Controls.tsx';
import { onPage } from '../../../ui/inspector/paging.ts';
import { prefersStillness } from '../../../ui/reveal.ts';
import { AddLine } from './AddLine.tsx';
import { Stage } from './Stage.tsx';
import { Strip } from './Strip.tsx';
import { useGame } from './use-game.ts';
import { onwardFrom, sentenceFor } from './words.ts';

interface Action {
  readonly label: string;
  readonly act: () => void;
}

const PROCEEDING = { running: 'Pause', paused: 'Go on', untimed: 'Let the robot go on' };

interface Props {
  firstCure: Cure;
  /** An open inspector has the figure's live region, and its paging keys. */
  inspecting: boolean;
  onOpen: (attempt: Try) => void;
}

export function Game({ firstCure, inspecting, onOpen }: Props): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const [addButton, mainButton] = [useRef<HTMLButtonElement>(null), useRef<HTMLButtonElement>(null)];
  const game = useGame(firstCure, root);
  const { attempt, step, phase, tries } = game;
  const [met, setMet] = useState<readonly Cure[]>([]);
  const [timed, setTimed] = useState<boolean>();
  const { embed } = useFigure();
  const adjustable = useAdjustable();
  const onward = adjustable ? onwardFrom(game) : undefined;
  const playing = phase !== 'ready' && phase !== 'over';
  const adding = playing && attempt.at === null;

  function start(cure: Cure, byClock = timed ?? !prefersStillness()): void {
    setTimed(byClock);
    setMet([...new Set([...met, cure])]);
    game.start(cure, byClock);
  }

  function readOn(): void {
    const heading = root.current?.closest('[data-view]')?.nextElementSibling;
    heading?.querySelector('a')?.focus({ preventScroll: true });
    heading?.scrollIntoView({ behavior: prefersStillness() ? 'instant' : 'smooth' });
  }

  function actions(): Action[] {
    const again = { label: 'Try again', act: () => start(attempt.cure) };
    const otherPace =
      timed === false
        ? { label: 'Play in real time', act: () => start(attempt.cure, true) }
        : { label: 'Play with no time limit', act: () => start(attempt.cure, false) };
    if (phase === 'ready') return [{ ...again, label: 'Ask it to add tea' }, otherPace];
    if (phase !== 'over') return [{ label: PROCEEDING[phase], act: game.proceed }];
    const inspect =
      attempt.at === null ? otherPace : { label: 'Step through it', act: () => onOpen(attempt) };
    if (!onward) {
      const over = adjustable ? [{ label: 'Start over', act: () => start('none') }] : [];
      const done = attempt.cure === 'check' && fateOf(attempt) === 'refused' && !embed;
      return done ? [{ label: 'Why? Read on ↓', act: readOn }, again, inspect] : [again, inspect, ...over];
    }
    const number = CURES.indexOf(onward.cure);
    const act = (): void => start(onward.cure);
    return onward.earned
      ? [{ label: `Cure ${number}: ${CURE_NAMES[onward.cure].toLowerCase()}`, act }, again, inspect]
      : [again, inspect, { label: `Skip to cure ${number}`, act }];
  }
  const [main, ...others] = actions();

  // The focus goes to whatever is to be pressed next, so one key plays the whole game.
  const refocus = useEffectEvent(() => {
    const { activeElement, body } = document;
    if (phase === 'ready' || !(activeElement === body || root.current?.contains(activeElement))) return;
    (adding ? addButton : mainButton).current?.focus({ preventScroll: true });
  });
  useLayoutEffect(() => refocus(), [adding]);

  // So does a presenter's key, which leaves the slide once there is no more to show.
  const turn = useEffectEvent((by: number): boolean => {
    if (by < 0 || inspecting || (phase === 'over' && attempt.at !== null && !onward)) return false;
    if (adding) game.add(attempt.line);
    else if (phase === 'over' && attempt.at !== null && onward) start(onward.cure);
    else if (phase !== 'running') main?.act();
    return true;
  });
  useEffect(() => onPage((by) => turn(by)), []);

  return (
    <div ref={root} className="live-game needs-script" data-phase={phase}>
      <p className="live-sentence centred" role={inspecting ? undefined : 'status'}>
        {sentenceFor(game)}
      </p>
      <Stage step={step} cure={attempt.cure}>
        {adding && <AddLine game={game} button={addButton} />}
      </Stage>
      <div className="live-actions">
        <Button
          ref={mainButton}
          look={phase === 'running' || adding ? 'plain' : 'primary'}
          onClick={main?.act}
        >
          {main?.label}
        </Button>
        <p>
          {others.map(({ label, act }) => (
            <Button key={label} look="text" onClick={act}>
              {label}
            </Button>
          ))}
        </p>
      </div>
      <Strip met={met} tries={tries} playing={playing ? attempt : undefined} onOpen={onOpen} />
    </div>
  );
}
