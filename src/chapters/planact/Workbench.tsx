import type { ComponentProps, ReactElement } from 'react';
import { inspect, SERVICES, type Service } from '../../sim/planact/project.ts';
import type { Files } from '../../sim/tools/files.ts';
import { Scene } from '../../ui/cast/Scene.tsx';
import { Thing } from '../../ui/cast/Thing.tsx';
import './workbench.css';

interface Props extends Omit<ComponentProps<typeof Scene>, 'places'> {
  files: Files;
  /** Changed without the agent's knowledge. */
  unseen?: readonly Service[];
}

/** The project as six files on a table. A broken one is cracked, and a moved one stands in a folder. */
export function Workbench({ files, unseen = [], ...scene }: Props): ReactElement {
  const places = SERVICES.map((service) => {
    const { path, has, needs } = inspect(files, service);
    const [right, stale] = [has === needs, unseen.includes(service)];
    const words = `${path} has port ${has}, ${right ? 'which is right' : `and needs ${needs}`}${stale ? '. The agent has not seen this change' : ''}`;
    return (
      <span
        key={service}
        className="planact-file"
        role="img"
        aria-label={words}
        title={words}
        data-tone={right ? 'completed' : 'invalid'}
        data-stale={stale || undefined}
      >
        <svg viewBox="-22 -42 44 43" preserveAspectRatio="xMidYMax meet">
          <Thing drawing="file" damaged={!right} />
          {path.includes('/') && <path className="planact-folder" d="M-21 0v-22h14l4 5h24V0z" />}
        </svg>
        <b>
          <span>{right ? '✓' : '✕'}</span>
          {service}
        </b>
      </span>
    );
  });
  return <Scene className="planact-scene" {...scene} places={places} />;
}
