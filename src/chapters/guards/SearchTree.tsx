import { memo, useMemo, type ReactElement } from 'react';
import type { Verdict } from '../../sim/guards/search.ts';
import { AGENT } from '../../sim/search.ts';
import { ScheduleTree, type TreeRun } from '../../ui/charts/ScheduleTree.tsx';

/** Every schedule that the search played, with the shortest harmful one traced. */
export const SearchTree = memo(function SearchTree({
  verdict: { runs, counterexample },
  height,
}: {
  verdict: Verdict;
  height?: number;
}): ReactElement {
  const leaves = useMemo(
    () => runs.map(({ schedule, harm }): TreeRun => ({ schedule, tone: harm ? 'invalid' : 'completed' })),
    [runs],
  );
  return (
    <ScheduleTree
      className="search-tree"
      runs={leaves}
      height={height}
      title={`All ${runs.length} schedules`}
      names={['agent’s step', 'other’s move']}
      endings={{ completed: 'harmless', invalid: 'harmful' }}
      open={
        counterexample && {
          index: runs.indexOf(counterexample),
          labels: counterexample.schedule.map((turn) =>
            turn === AGENT ? '' : turn.replace(/-.$/, (bin) => bin.toUpperCase()).replaceAll('-', ' '),
          ),
        }
      }
    />
  );
});
