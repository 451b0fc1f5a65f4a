import type { ReactElement } from 'react';
import { HINTS } from '../../catalog/build/challenge.figure.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { useFigure } from '../../ui/figure/context.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import type { Props } from './Advice.tsx';

const Advice = onDemand(() => import('./Advice.tsx'));

export function Help(props: Props): ReactElement {
  const { set } = useFigure();
  const { hints, solution } = props;
  const left = HINTS - hints;
  return (
    <>
      <div className="cluster needs-script" onPointerEnter={Advice.preload} onFocus={Advice.preload}>
        <Button disabled={left === 0} onClick={() => set({ hints: hints + 1 })}>
          {hints === 0 ? 'Hint' : left > 0 ? `Next hint (${left} left)` : 'No more hints'}
        </Button>
        <Button aria-expanded={solution} onClick={() => set({ solution: !solution })}>
          {solution ? 'Hide the solution' : 'Show the solution'}
        </Button>
      </div>
      {(hints > 0 || solution) && <Advice {...props} />}
    </>
  );
}
