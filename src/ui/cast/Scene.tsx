import type { ReactElement, ReactNode } from 'react';
import type { Outcome } from '../../sim/trace.ts';
import { percent, pixels } from '../charts/Chart.tsx';
import { Glyph } from '../charts/Glyph.tsx';
import { Heading } from '../layout/Panel.tsx';
import { Agent, BrokenHand, Gate, Limb, Person, type GateState, type Mood } from './Characters.tsx';
import { Thing, type ThingProps } from './Thing.tsx';

/** What everyone is doing at one step. */
export interface Pose {
  readonly mood?: Mood;
  /** The agent reaches for this place, counted from 0. A shut gate stops it short. */
  readonly reach?: number | undefined;
  /** What its hand came away with. */
  readonly holds?: ThingProps | undefined;
  /** Its hand met the bottom of an empty place, and broke. */
  readonly broken?: boolean | undefined;
  /** How the reach ended. */
  readonly outcome?: Outcome | undefined;
  /** The other worker stands by, or has just made a move and is walking off. */
  readonly worker?: 'waiting' | 'leaving' | undefined;
  readonly carries?: ThingProps | undefined;
  /** Someone else stands in the worker's place, such as a customer. */
  readonly role?: 'person';
  readonly gate?: GateState | undefined;
}

interface Props extends Pose {
  /** What stands on the table: a `Place` each, or anything else of that height. */
  places: readonly ReactNode[];
  /** Places to a shelf, up to six. There may be up to four shelves. */
  across?: number;
  /** Stands on the floor, beside “The world”. */
  aside?: ReactNode;
  /** A new value plays the motions again. Give the step's index. */
  moment?: unknown;
  className?: string;
  /** Scenery, placed against the table's box, behind the cast. */
  backdrop?: ReactNode;
  /** The agent's `Bubble`. Without it, the world takes the whole width. */
  children?: ReactNode;
}

// x is in percent of the width, and y in units, of which a shelf is 100. scene.css has the same measures.
const ROOMY = { worker: 11, left: 19, right: 69, gate: 73, agent: 89 };
const CROWDED = { worker: 8, left: 13, right: 77, gate: 80, agent: 92 };
const [HEADROOM, SHELF, LEGS] = [44, 100, 42];

interface Reaching {
  readonly X: typeof ROOMY;
  readonly across: number;
  readonly shoulder: number;
  readonly stopped: boolean;
  readonly lifted: boolean;
}

/** The arm's path, and where its hand ends: at the gate, down in a place, or over it with something. */
function reachFor(
  place: number,
  { X, across, shoulder, stopped, lifted }: Reaching,
): { path: string; x: number; y: number } {
  const start = `M${X.agent} ${shoulder}`;
  if (stopped) {
    const [x, y] = [X.gate + 3.5, shoulder - 26];
    return { x, y, path: `${start}C${X.agent - 9} ${shoulder + 14} ${x + 5} ${y} ${x} ${y}` };
  }
  const x = pixels(X.left + ((X.right - X.left) * ((place % across) + 0.5)) / across);
  const y = HEADROOM + Math.floor(place / across) * SHELF + (lifted ? -6 : 38);
  const [top, bend] = [y - (lifted ? 24 : 52), pixels(x + (X.gate - x) * 0.35)];
  return {
    x,
    y,
    path: `${start}C${X.gate + 2} ${shoulder + 6} ${X.gate + 2} ${top} ${bend} ${top}Q${x} ${top} ${x} ${y}`,
  };
}

/** The cast at work: the other worker, a table of places, perhaps a gate, and the agent with its bubble. */
export function Scene(props: Props): ReactElement {
  const {
    places,
    across = places.length,
    aside,
    moment,
    children,
    mood,
    reach,
    holds,
    outcome,
    worker,
    carries,
    gate,
  } = props;
  const X = across > 2 ? CROWDED : ROOMY;
  const shelves = Math.ceil(places.length / across);
  const floor = HEADROOM + shelves * SHELF + LEGS;
  const at = (x: number, y: number): { x: string; y: string } => ({
    x: percent(x),
    y: percent((100 * y) / floor),
  });
  const shoulder = floor - 62;

  const hand =
    reach === undefined
      ? undefined
      : reachFor(reach, { X, across, shoulder, stopped: gate === 'shut', lifted: !!holds });
  const stretched = { viewBox: `0 0 100 ${floor}`, preserveAspectRatio: 'none' };
  const badge = hand
    ? at(gate === 'shut' ? hand.x + 2 : hand.x - 8, hand.y - (gate === 'shut' ? 44 : holds ? 0 : 26))
    : at(X.agent - 12, floor - 140);

  return (
    <div
      className={`scene ${props.className ?? ''}`.trim()}
      data-shelves={shelves}
      data-crowded={X === CROWDED || undefined}
      data-reaching={!!hand || undefined}
    >
      <div className="scene-world world" role="group" aria-label="The world">
        <div className="scene-set" data-across={across}>
          {props.backdrop}
          <div className="places">{places}</div>
          <svg aria-hidden="true">
            <g key={String(moment)}>
              {mood === 'looking' && (
                <svg {...stretched}>
                  <path
                    className="gaze"
                    d={`M${X.agent - 3} ${floor - 104}L${X.left - 1} ${HEADROOM - 22}V${floor - LEGS}H${X.right}z`}
                  />
                </svg>
              )}
              {hand && (
                <g className="reach">
                  <svg {...stretched}>
                    <Limb className="agent arm" d={hand.path} />
                  </svg>
                  <svg {...at(hand.x, hand.y)}>
                    <g className="sized character agent" data-stopped={gate === 'shut' || undefined}>
                      {holds && (
                        <g transform="translate(0 44)">
                          <Thing {...holds} />
                        </g>
                      )}
                      {props.broken ? (
                        <BrokenHand />
                      ) : (
                        <path className="hand" d="M-11 11a12 12 0 1 1 22 0l-6-4a6 6 0 1 0-10 0z" />
                      )}
                    </g>
                  </svg>
                </g>
              )}
            </g>
            {worker && (
              <svg key={worker === 'leaving' ? `${String(moment)} leaving` : worker} {...at(X.worker, floor)}>
                <g className="sized" data-worker={worker}>
                  <Person role={props.role ?? 'worker'} walking={worker === 'leaving'} carries={carries} />
                </g>
              </svg>
            )}
            {gate && (
              <svg {...at(X.gate, floor)}>
                <g className="sized">
                  <Gate state={gate} />
                </g>
              </svg>
            )}
            <svg {...at(X.agent, floor)}>
              <g className="sized">
                <Agent mood={mood} reaching={!!hand} />
              </g>
            </svg>
            {outcome && (
              <svg key={`${String(moment)} outcome`} {...badge} data-tone={outcome}>
                <g className="badge">
                  <circle className="mark" r={13} />
                  <Glyph tone={outcome} x={0} y={0} />
                </g>
              </svg>
            )}
          </svg>
        </div>
        <Heading title="The world">{aside}</Heading>
      </div>
      {children}
    </div>
  );
}
