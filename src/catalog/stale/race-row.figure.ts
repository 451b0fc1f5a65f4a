import { pairedRaces, raceRow } from '../../sim/inventory/results.ts';
import { defineFigure } from '../figure.ts';
import { linkedSettings, trace } from './episode.ts';
import { races } from './races.ts';

export default defineFigure({
  id: 'race-row',
  chapter: 'stale',
  title: 'One look, and all that could follow it',
  summary:
    'A scripted agent looks and chooses a bin. Each column is what the bins might hold by the time it acts.',
  caption: 'Each column is one race, with the chosen bin in colour. Choose a tile to step through it.',
  height: 500,
  chart: true,
  settings: linkedSettings,
  results: { trace, races },
  rows: ({ cases }) =>
    pairedRaces(cases)
      .slice(0, cases.cases.length)
      .map((race) => ({ ...raceRow(cases, race), needless: race.checked.needless })),
});
