import { memo, type ReactElement } from 'react';
import { range } from '../../sim/lists.ts';
import { Thing, type ThingProps } from './Thing.tsx';

interface Props extends ThingProps {
  name: string;
  count: number;
  /** What stands after the name. The default is the count. */
  amount?: string | undefined;
  /** What stands before it, where the place is a button. */
  verb?: string;
  stale?: boolean;
  /** The agent has chosen it. */
  chosen?: boolean;
  /** What it holds cannot be seen. */
  covered?: boolean;
  /** The name stands over the amount, and not before it. */
  stacked?: boolean;
}

/** The label gives the exact count. */
const MOST_DRAWN = 3;

/** Long names often differ only in their ends, as “Shelf 11” and “Shelf 12” do, so the middle gives way. */
function Name({ name }: { name: string }): ReactElement {
  const [, start = name, end] = /^(.+?)( \w{1,3}|\d{1,3})$/.exec(name) ?? [];
  return (
    <b title={name}>
      <span className="truncated">{start}</span>
      {end && <span>{end}</span>}
    </b>
  );
}

/** A bin with some things in it: solid in a Scene, and dashed in a Bubble. */
export const Place = memo(function Place({
  name,
  count,
  amount,
  verb,
  drawing,
  damaged,
  stale,
  chosen,
  covered,
  stacked,
}: Props): ReactElement {
  const drawn = covered ? 0 : Math.max(0, Math.min(count, MOST_DRAWN));
  return (
    <span
      className="place"
      data-drawing={drawing}
      data-stale={stale || undefined}
      data-chosen={chosen || undefined}
      data-stacked={stacked || undefined}
      data-covered={covered || undefined}
    >
      <svg viewBox="-50 -44 100 44" preserveAspectRatio="xMidYMax meet" data-drawn={drawn} aria-hidden="true">
        {range(MOST_DRAWN).map((slot) => (
          // Every slot is always there, so that a thing can be seen to leave.
          <g key={slot} className="slot" data-gone={slot >= drawn || undefined}>
            <Thing drawing={drawing} damaged={damaged && slot === drawn - 1} />
          </g>
        ))}
      </svg>
      <span className="place-label">
        {verb && <span className="place-verb">{`${verb} `}</span>}
        <Name name={name} />
        <span>{covered ? ' = ?' : (amount ?? ` = ${count}`.replace('-', '−'))}</span>
        {stale && <em> stale</em>}
      </span>
    </span>
  );
});
