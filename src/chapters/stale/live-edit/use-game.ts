import { useEffect, useEffectEvent, useMemo, useRef, useState, type RefObject } from 'react';
import { itemAt } from '../../../sim/lists.ts';
import {
  endOf,
  FLIGHT,
  LENGTH,
  playTry,
  type Cure,
  type TimedState,
  type Try,
} from '../../../sim/live-edit/try.ts';
import type { Step } from '../../../sim/trace.ts';

/** `paused` and `untimed` both wait for the reader. A paused try can run on, and an untimed one goes by steps. */
export type Phase = 'ready' | 'running' | 'paused' | 'untimed' | 'over';

export interface Game {
  readonly attempt: Try;
  readonly step: Step<TimedState>;
  readonly phase: Phase;
  /** Those that are over, in which the reader added a line. */
  readonly tries: readonly Try[];
  start(cure: Cure, timed: boolean): void;
  add(line: string): void;
  /** Pauses, runs on, or takes one untimed step. */
  proceed(): void;
  /** Stops the clock for a moment, so that nobody is late through typing. */
  hold(): void;
}

/** A busy or hidden tab skips no part of the try. */
const LONGEST_FRAME = 100;
const HOLD_MS = 1500;
const MOST_TRIES = 60;

/** Plays tries against the clock. A frame only sets `--time` and `--flight` on `root`; React renders at each step. */
export function useGame(firstCure: Cure, root: RefObject<HTMLElement | null>): Game {
  const [attempt, setAttempt] = useState<Try>({ cure: firstCure, at: null, line: 'eggs' });
  const [phase, setPhase] = useState<Phase>('ready');
  const [index, setIndex] = useState(0);
  const [tries, setTries] = useState<readonly Try[]>([]);
  const clock = useRef({ now: 0, heldFor: 0 });
  const trace = useMemo(() => playTry(attempt), [attempt]);
  const nextMove = (): number => trace[index + 1]?.state.at ?? endOf(trace);

  function show(now: number, shown = attempt): void {
    const steps = shown === attempt ? trace : playTry(shown);
    const at = steps.findLastIndex(({ state }) => state.at <= now);
    clock.current.now = now;
    setAttempt(shown);
    setIndex(at);
    root.current?.style.setProperty('--time', String(Math.min(1, now / LENGTH)));
    root.current?.style.setProperty(
      '--flight',
      String(Math.min(1, (now - itemAt(steps, at).state.since) / FLIGHT)),
    );
  }

  function finish(shown = attempt): void {
    show(endOf(playTry(shown)), shown);
    setPhase('over');
    if (shown.at !== null) setTries([...tries, shown].slice(-MOST_TRIES));
  }

  /** Tells whether the try goes on. */
  const tick = useEffectEvent((elapsed: number): boolean => {
    const { now, heldFor } = clock.current;
    clock.current.heldFor = Math.max(0, heldFor - elapsed);
    const time = heldFor > 0 ? now : now + elapsed;
    if (time < endOf(trace)) show(time);
    else finish();
    return time < endOf(trace);
  });

  useEffect(() => {
    if (phase !== 'running') return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function onFrame(time) {
      if (tick(Math.min(time - (last ?? time), LONGEST_FRAME))) frame = requestAnimationFrame(onFrame);
      last = time;
    });
    return () => cancelAnimationFrame(frame);
  }, [phase]);

  return {
    attempt,
    step: itemAt(trace, index),
    phase,
    tries,
    start(cure, timed) {
      clock.current.heldFor = 0;
      // Untimed, it opens on the robot's read.
      const fresh = { ...attempt, cure, at: null };
      show(timed ? 0 : itemAt(playTry(fresh), 1).state.at, fresh);
      setPhase(timed ? 'running' : 'untimed');
    },
    add(line) {
      if (attempt.at !== null || phase === 'ready' || phase === 'over') return;
      const { now } = clock.current;
      const at = Math.floor(phase === 'untimed' ? (now + nextMove()) / 2 : now);
      clock.current.heldFor = 0;
      const added = { ...attempt, at, line };
      if (phase === 'untimed' && index === trace.length - 1) finish(added);
      else show(at, added);
    },
    proceed() {
      if (phase !== 'untimed') return setPhase(phase === 'running' ? 'paused' : 'running');
      const left = trace.length - 1 - index;
      if (left <= (attempt.at === null ? 0 : 1)) finish();
      else show(nextMove());
    },
    hold: () => void (clock.current.heldFor = HOLD_MS),
  };
}
