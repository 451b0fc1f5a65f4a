import type { ReactElement } from 'react';

/** Each is a solid shape and the lines on it, about 32 units wide and 40 tall, standing on 0, 0. */
const THINGS = {
  notebook: [
    'M-12-40h24a3 3 0 0 1 3 3v34a3 3 0 0 1-3 3h-24a3 3 0 0 1-3-3v-34a3 3 0 0 1 3-3z',
    'M-8-40V0M-2-29h11M-2-22h7',
  ],
  seat: ['M-7-40h14a6 6 0 0 1 6 6v14h3v20h-5v-6h-22v6h-5v-20h3v-14a6 6 0 0 1 6-6z', 'M-11-18h22M-5-32h10'],
  file: ['M-15-40h19l11 11V0h-30z', 'M3-39v11h11M-8-20h16M-8-14h16M-8-8h9'],
  coin: [
    'M0-36a17 17 0 1 0 0 34a17 17 0 1 0 0-34',
    'M5-25h-7a3 3 0 0 0 0 6h4a3 3 0 0 1 0 6h-7M0-29v4M0-13v4',
  ],
  parcel: ['M-18-32h36V0h-36z', 'M-4-32v11h8v-11M-12-7h9'],
  message: ['M-18-32h36v26h-36z', 'M-17-30 0-17l17-13'],
} as const;

export type Drawing = keyof typeof THINGS;

export interface ThingProps {
  drawing: Drawing;
  damaged?: boolean | undefined;
}

/** Something in the world, for use inside an SVG. In a bubble it is drawn hollow, as a copy. */
export function Thing({ drawing, damaged }: ThingProps): ReactElement {
  const [shape, lines] = THINGS[drawing];
  return (
    <g className="thing">
      <path d={shape} />
      <path d={damaged ? 'M9-40 0-28l9 6-10 9 5 13' : lines} data-crack={damaged || undefined} />
    </g>
  );
}

/** The same, to stand in a line of text. */
export function ThingIcon({ label, ...thing }: ThingProps & { label?: string }): ReactElement {
  return (
    <svg
      className="thing-icon"
      viewBox="-20 -42 40 44"
      role="img"
      aria-label={label}
      aria-hidden={!label || undefined}
    >
      <Thing {...thing} />
    </svg>
  );
}
