import { Fragment } from 'react';
import { useStore } from 'zustand';
import figure from '../../catalog/planact/planact-map.figure.ts';
import { CHANGES, PAIRS, SLIPS, type MapCell } from '../../sim/planact/map.ts';
import { share, spelled } from '../../sim/planact/measures.ts';
import { POLICY_NAMES } from '../../sim/planact/policies/index.ts';
import { counted, inDigits } from '../../sim/words.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { defineView, useFigure } from '../../ui/figure/context.ts';
import { Controls } from '../../ui/figure/Controls.tsx';
import { MoreControls } from '../../ui/figure/MoreControls.tsx';
import { PolicyWord } from './PolicyMark.tsx';
import { SlipTrend } from './SlipTrend.tsx';
import { WinnerMap } from './WinnerMap.tsx';

/** Stands for the figures that share one count of runs. The map has its own, since each costs a run in every tile. */
const EXPERIMENT = 'planact';

export default defineView(figure, function MapView({ values, results: { cells }, set }) {
  const { slip, change, runs } = values;
  const pair = PAIRS.find((each) => each.join('_vs_') === values.pair) ?? PAIRS[0];
  const chosen = cells?.find((cell) => cell.slip === slip && cell.change === change);
  const place = [CHANGES.indexOf(change), SLIPS.indexOf(slip)] as const;
  const nearest = CHANGES.reduce((best, each) =>
    Math.abs(each - change) < Math.abs(best - change) ? each : best,
  );
  const { page } = useFigure();
  const theirRuns = useStore(page.store, ({ figures }) => Number(figures[EXPERIMENT]?.values.runs ?? runs));

  const choose = (cell: MapCell): void => set({ slip: cell.slip, change: cell.change });

  return (
    <>
      <Controls of="pair" />
      <div className="columns awaited">
        <div className="planact-map-and-readout">
          <WinnerMap pair={pair} cells={cells} current={place.includes(-1) ? null : place} onOpen={choose} />{' '}
          <p className="planact-readout cluster small" role="status">
            {chosen ? (
              <>
                <span>{`At forgetfulness ${slip}, change ${change}:`}</span>
                {POLICY_NAMES.map((policy) => {
                  const { value, interval } = share(chosen.successes[policy], chosen.runs);
                  return (
                    <Fragment key={policy}>
                      {' '}
                      <span>
                        <PolicyWord policy={policy} /> {spelled(value, 'share')}{' '}
                        <span className="muted">{`(${interval?.map((end) => Math.round(100 * end)).join(' to ')})`}</span>
                      </span>
                    </Fragment>
                  );
                })}
              </>
            ) : (
              'Choose a square to see its success rates.'
            )}
          </p>
        </div>
        <SlipTrend
          pair={pair}
          row={cells?.filter((cell) => cell.change === nearest) ?? []}
          change={nearest}
          slip={slip}
        />
      </div>
      {theirRuns !== runs && (
        <p className="note cluster small">
          {`The other figures make ${counted(theirRuns, 'run')}, so they may judge a close result differently.`}
          <Button
            look="text"
            onClick={() => page.set(EXPERIMENT, { runs })}
          >{`Give them ${inDigits(runs)}`}</Button>
        </p>
      )}
      <MoreControls
        title={`Budget, seed and runs (${inDigits(cells?.[0]?.runs ?? runs)} per square)`}
        of="max_steps runs seed"
      />
    </>
  );
});
