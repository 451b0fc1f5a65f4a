import figure, { MEASURED } from '../../catalog/real/race-servers.figure.ts';
import { listed } from '../../sim/words.ts';
import { defineView } from '../../ui/figure/context.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { CaseList, ServersChart } from './ServersChart.tsx';

const OpenedRace = onDemand(() => import('./OpenedRace.tsx'));
const MACHINES = listed([...new Set(Object.values(MEASURED).map(({ machine }) => machine))]);

export default defineView(figure, function RaceServers({ values: { probe, case: id }, open }) {
  const cell = probe && id && { probe, case: id };
  return (
    <>
      <CaseList />
      <ServersChart cell={cell} onOpen={(opened) => open({ ...opened, step: 1 })} />
      {cell && <OpenedRace {...cell} />}
      <p className="small muted">
        None of these tools promises to survive a race, and a verdict is about one call, not the whole server.
        “Held” is no proof: parallel, rivals and twins depend on timing. Measured on {MACHINES}; to repeat it,
        run <code>npm run test:real -- race.real</code> in the project’s source.
      </p>
    </>
  );
});
