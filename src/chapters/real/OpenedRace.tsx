import { useMemo, type ReactElement } from 'react';
import { cureFor, RACE_CASES } from '../../sim/race/cases.ts';
import { PUBLIC_CALLS } from '../../sim/race/public-servers.ts';
import type { RaceReport } from '../../sim/race/round.ts';
import { runOfCase } from '../../sim/race/run.ts';
import { Drawer } from '../../ui/inspector/Drawer.tsx';
import { Replay } from '../build/replay/Replay.tsx';
import { nameOf, type Cell } from './ServersChart.tsx';

const REPORTS = import.meta.glob<RaceReport>('../../catalog/real/recorded/reports/*.json', {
  eager: true,
  import: 'default',
});

/** One recorded round. This module holds them all, so it loads only when a cell is opened. */
export default function OpenedRace(cell: Cell): ReactElement | undefined {
  const { probe, case: id } = cell;
  const report = REPORTS[`../../catalog/real/recorded/reports/${probe}.json`];
  const run = useMemo(() => report && runOfCase(report, id), [report, id]);
  const verdict = report?.cases[id]?.verdict;
  const { server, does } = PUBLIC_CALLS[probe];
  return (
    run && (
      <Drawer title={nameOf(cell)} closed={{ probe: null, case: null, step: 1 }}>
        <Replay
          run={run}
          heading={<p className="small">{`This call ${does}. ${RACE_CASES[id].plays} ${run.reason}`}</p>}
        />
        {(verdict === 'lost' || verdict === 'doubled') && (
          <p className="small">
            <b>The cure.</b> {cureFor(id, verdict).says}
          </p>
        )}
        <p className="fine muted">{`In the list, a bar runs from each call to its reply. Recorded from ${server.package} ${server.version}, with the probe examples/race/${probe}.js.`}</p>
      </Drawer>
    )
  );
}
