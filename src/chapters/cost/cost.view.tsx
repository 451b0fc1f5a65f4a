import { useDeferredValue, type ReactElement } from 'react';
import figure from '../../catalog/cost/cost.figure.ts';
import { GUARD_ORDER } from '../../catalog/cost/settings.ts';
import { FROZEN_PROBLEM, isFrozen, type ComparedGuard } from '../../sim/cost/churn.ts';
import { exactShares } from '../../sim/cost/exact.ts';
import { figures, percentage } from '../../sim/cost/quantities.ts';
import { counted } from '../../sim/words.ts';
import { defineView, type ViewProps } from '../../ui/figure/context.ts';
import { Control, Controls } from '../../ui/figure/Controls.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import './cost.css';
import { EpisodeTiles } from './EpisodeTiles.tsx';
import { GuardPanel } from './GuardPanel.tsx';

// The inspector loads when a tile is first chosen.
const SampledEpisode = onDemand(() => import('./SampledEpisode.tsx'));

function Results({
  values,
  results: { span, here = [], along = [] },
  open,
}: ViewProps<typeof figure>): ReactElement {
  const { bins, window, episode } = values;
  // The curves follow a slider at once, and the episodes as soon as there is time.
  const settled = useDeferredValue(values);
  const completes = (guard: ComparedGuard): string => percentage(exactShares(values, guard).completed);
  return (
    <>
      <div className="cost-panels">
        {GUARD_ORDER.map((guard) => (
          <GuardPanel key={guard} scene={values} {...{ guard, span, along, here }} />
        ))}
      </div>
      <p className="visually-hidden" role={episode === null ? 'status' : undefined}>
        {`With ${counted(bins, 'bin')} and a window of ${figures(window, 3)} s, ${completes('precondition')} of episodes complete under a precondition, and ${completes('revision')} under a revision.`}
      </p>
      <div className="cost-episodes columns ruled">
        <EpisodeTiles {...settled} onOpen={open} />
        <Controls className="cost-sample">
          <Control name="episodes" label="Episodes per dot" />
          <Control name="seed" />
        </Controls>
      </div>
      {episode !== null && <SampledEpisode {...settled} episode={episode} guard={values.guard} />}
    </>
  );
}

export default defineView(figure, function Cost(props) {
  return (
    <>
      <Controls of="window bins drain restock" className="cost-dials" />
      {isFrozen(props.values) ? (
        <p className="note problem" role="alert">
          {FROZEN_PROBLEM}
        </p>
      ) : (
        <Results {...props} />
      )}
    </>
  );
});
