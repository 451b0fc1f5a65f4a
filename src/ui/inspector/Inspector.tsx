import {
  useEffect,
  useEffectEvent,
  useRef,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { AnyValues } from '../../catalog/setting.ts';
import type { Trace } from '../../sim/trace.ts';
import { Transport, type Narration } from './Transport.tsx';
import { usePlayer, type Player } from './use-player.ts';

export interface InspectorProps<State> extends Narration<State> {
  /** It has at least one step. */
  trace: Trace<State>;
  /** The chapter's picture of its world. It must be the same height at every step. */
  picture?: ((player: Player<State>) => ReactNode) | undefined;
  timeline?: (player: Player<State>) => ReactNode;
  /** Stands last, across the whole width. */
  below?: (player: Player<State>) => ReactNode;
  /** Stands in place of the usual sentence and buttons, for a game. */
  transport?: (player: Player<State>) => ReactNode;
  /** Where a wide figure has its timeline: under the picture, beside it, or after the buttons too, as on a phone. */
  layout?: 'under' | 'beside' | 'after';
  /** Other values to set with each step. */
  also?: AnyValues;
  /** Playback starts whenever this rises. */
  autoplay?: number;
}

const KEYS: Record<string, (index: number) => number> = {
  ArrowLeft: (index) => index - 1,
  ArrowRight: (index) => index + 1,
  Home: () => 0,
  End: () => Infinity,
};

/** Plays any trace at the figure's `step`: a picture, a timeline, and the buttons and keys that move through it. */
export function Inspector<State>(props: InspectorProps<State>): ReactElement {
  const {
    trace,
    picture,
    timeline,
    below,
    transport,
    layout = 'under',
    also,
    autoplay = 0,
    ...narration
  } = props;
  const root = useRef<HTMLDivElement>(null);
  const player = usePlayer(trace, autoplay, also);

  function onKeyDown(event: KeyboardEvent | globalThis.KeyboardEvent): void {
    const move = KEYS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const typing = (event.target as Element).closest('input, select, textarea, [role="region"]');
    if (!move || modified || typing || event.defaultPrevented) return;
    event.preventDefault();
    player.goTo(move(player.index));
  }

  // With nothing focused, left and right step the first inspector in view, so that they work without a click.
  const onLooseKey = useEffectEvent((event: globalThis.KeyboardEvent) => {
    if (event.target !== document.body || !event.key.startsWith('Arrow') || !root.current) return;
    const { top, bottom } = root.current.getBoundingClientRect();
    if (bottom > 0 && top < window.innerHeight) onKeyDown(event);
  });
  useEffect(() => {
    document.addEventListener('keydown', onLooseKey);
    return () => document.removeEventListener('keydown', onLooseKey);
  }, []);

  return (
    <div ref={root} className="inspector stack" data-layout={layout} tabIndex={-1} onKeyDown={onKeyDown}>
      {picture && <div className="inspector-picture stack">{picture(player)}</div>}
      {transport ? transport(player) : <Transport {...player} {...narration} />}
      {timeline && <div className="inspector-timeline stack">{timeline(player)}</div>}
      {below && <div className="inspector-below stack tight">{below(player)}</div>}
    </div>
  );
}
