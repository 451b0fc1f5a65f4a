import { memo, type ReactElement, type ReactNode } from 'react';
import { range } from '../../sim/lists.ts';
import { Thing, type ThingProps } from './Thing.tsx';

// Each character stands on 0, 0, faces left, and is about 150 units tall.

const FACES = {
  idle: 'M-13-110v7M9-110v7M-6-95q4 3 8 0',
  looking: 'M-21-110v9M-4-110v9',
  shut: 'M-20-106q7 7 14 0M2-106q7 7 14 0',
  thinking: 'M-5-115v4M15-115v4M-6-96h8',
  pleased: 'M-20-104q7-9 14 0M2-104q7-9 14 0M-7-96q5 4 10 0',
  shocked: 'M-13-114a6 6 0 1 0 .1 0M9-114a6 6 0 1 0 .1 0M-2-93v1',
  puzzled: 'M-19-106h12M9-111v7M-8-94q3-3 6 0t6 0',
} as const;

export type Mood = keyof typeof FACES;

/** Drawn twice, wide and then narrow, to give a limb its outline. */
export function Limb({ d, className = '' }: { d: string; className?: string }): ReactElement {
  return (
    <g className={`limb ${className}`}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

export const Agent = memo(function Agent({
  mood = 'idle',
  reaching = false,
}: {
  mood?: Mood | undefined;
  reaching?: boolean;
}): ReactElement {
  return (
    <g className="character agent" data-mood={mood}>
      <ellipse className="shadow" rx="32" ry="4" />
      <Limb d={`M22-62q14 8 11 27${reaching ? '' : 'M-22-62q-14 8-11 27'}`} />
      <circle className="dark" cy="-14" r="13" />
      <circle cy="-14" r="4.5" />
      <rect x="-25" y="-75" width="50" height="52" rx="18" />
      <path d="M-9-55h18M-9-47h10" />
      <g className="head">
        <path d="M4-130l4-11" />
        <circle cx="9" cy="-144" r="5" />
        <rect x="-35" y="-131" width="70" height="53" rx="21" />
        <rect className="dark" x="-28" y="-123" width="52" height="37" rx="14" />
        <path className="face" d={FACES[mood]} />
      </g>
    </g>
  );
});

/** The agent's claw, snapped in two, with 0, 0 at its wrist. */
export function BrokenHand(): ReactElement {
  return (
    <g className="broken-hand">
      <path
        className="crash"
        d="M-24 14l-16-12 17-2-11-20 20 10 3-22 11 19 13-20 2 23 22-11-13 20 18 3-17 12z"
      />
      <path d="M-11 11a12 12 0 0 1 13-17l-4 4 3 3a6 6 0 0 0-6 6z" />
      <path className="shard" d="M11 11a12 12 0 0 0-9-17l-4 4 3 3a6 6 0 0 1 4 6z" />
    </g>
  );
}

interface PersonProps {
  /** The other worker wears a cap. Anyone else, such as a customer or an approver, is a `person`. */
  role?: 'worker' | 'person';
  walking?: boolean;
  carries?: ThingProps | undefined;
}

export const Person = memo(function Person({
  role = 'worker',
  walking = false,
  carries,
}: PersonProps): ReactElement {
  return (
    <g className={`character ${role}`}>
      <ellipse className="shadow" rx="26" ry="4" />
      <Limb className="legs" d={walking ? 'M-2-44-14-5h-8M4-44l6 22 11 15-5 3' : 'M-6-44v39h-7M8-44v39h-6'} />
      <rect x="-17" y="-90" width="36" height="52" rx="15" />
      <circle className="skin" cy="-108" r="19" />
      <path d="M-10-107v1M-13-98q4 3 8 0" />
      <path
        className={role === 'worker' ? 'cap' : 'dark'}
        d={role === 'worker' ? 'M19-113a19 19 0 0 0-37-3h-11v5z' : 'M-18-114a19 19 0 1 1 32 19q-6-8-5-19z'}
      />
      {carries && (
        <g transform="translate(-27 -48) rotate(-12)">
          <Thing {...carries} />
        </g>
      )}
      <Limb d={carries ? 'M3-75q-4 18-20 14' : 'M3-75q6 12 0 24'} />
    </g>
  );
});

/** A character alone, at the size of the text around it times three. */
export function Portrait({ label, children }: { label?: string; children: ReactNode }): ReactElement {
  return (
    <svg
      className="portrait"
      viewBox="-46 -152 92 158"
      role="img"
      aria-label={label}
      aria-hidden={!label || undefined}
    >
      {children}
    </svg>
  );
}

/** `waiting` and `shut` both bar the way. A gate is `shut` once it has refused something. */
export type GateState = 'waiting' | 'open' | 'shut';

/** A guard. It stands on 0, 0, and is 176 units tall. */
export const Gate = memo(function Gate({ state }: { state: GateState }): ReactElement {
  return (
    <g className="gate" data-gate={state}>
      <path d="M-9 0v-160M9 0v-160M-15 0h30" />
      <g className="shutter">
        <rect x="-9" y="-158" width="18" height="156" />
        <path
          d={range(8)
            .map((stripe) => `M-7 ${-8 - 19 * stripe}l14-11`)
            .join('')}
        />
      </g>
      <rect x="-15" y="-178" width="30" height="26" rx="6" />
      <path className="lock" d={`M-5-165h10v7h-10zM-3-165v-4a3 3 0 0 1 6 0${state === 'open' ? '' : 'v4'}`} />
    </g>
  );
});
