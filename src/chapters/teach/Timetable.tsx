import type { ReactElement } from 'react';
import { linkTo, minutesOf, type Plan } from './plan.ts';

/** Rendered when the page is built. */
export function Timetable({ plan: { room, moments } }: { plan: Plan }): ReactElement {
  return (
    <ol className="timetable">
      {moments.map(({ minutes, title, does, opens }, index) => {
        const start = minutesOf(moments.slice(0, index));
        return (
          <li key={title}>
            <span className="timetable-time">{`${start}–${start + minutes} min`}</span>
            <p>
              <b>{title}.</b> {does}
            </p>
            <p className="cluster">
              {Object.entries(opens).map(([label, state]) => (
                <a key={label} className="button timetable-link" href={linkTo(state, room)}>
                  {label}
                </a>
              ))}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
