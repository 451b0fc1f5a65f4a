import type { ComponentProps, ReactElement } from 'react';
import { Panel } from '../layout/Panel.tsx';
import { Agent, Portrait, type Mood } from './Characters.tsx';

type BubbleProps = Omit<ComponentProps<typeof Panel>, 'of'>;

/** Whatever an agent keeps in mind: its memory, its context, its plan. Its tail points at the agent beside it. */
export function Bubble({ className = '', ...rest }: BubbleProps): ReactElement {
  return <Panel of="memory" className={`bubble ${className}`} {...rest} />;
}

/** The agent and its bubble, where there is no room for a whole Scene. */
export function Mind({ mood, ...bubble }: BubbleProps & { mood?: Mood }): ReactElement {
  return (
    <div className="mind">
      <Portrait>
        <Agent mood={mood} />
      </Portrait>
      <Bubble {...bubble} />
    </div>
  );
}
