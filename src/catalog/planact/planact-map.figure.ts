import { PAIRS, sweepMap, winner } from '../../sim/planact/map.ts';
import { share } from '../../sim/planact/measures.ts';
import { POLICY_NAMES } from '../../sim/planact/policies/index.ts';
import { byPolicy } from '../../sim/planact/sweep.ts';
import { defineFigure } from '../figure.ts';
import { job } from '../result.ts';
import { choice } from '../setting.ts';
import { experimentSettings, RUNNING, runsSetting, unfolded } from './settings.ts';

// Slip and change only mark a tile. Runs are its own, since each costs a run in every tile.
const settings = {
  ...experimentSettings,
  runs: runsSetting('Runs per square', 100, 1000),
  pair: choice(
    'Compare',
    {
      react_vs_planact: 'ReAct, PlanAct',
      react_vs_replan: 'ReAct, Replan',
      planact_vs_replan: 'The planners',
    },
    'react_vs_planact',
  ),
  unfolded,
};
const { max_steps, runs, seed } = settings;

export default defineFigure({
  id: 'planact-map',
  chapter: 'planact',
  title: 'Where each agent wins',
  summary:
    'A scripted model fixes files with no plan (ReAct), with a plan (PlanAct), or with a new plan after each failure (Replan). Forgetfulness is how easily it forgets. Change is how often another worker changes a file. A square gives the winner’s lead in percentage points, unless the 95% intervals overlap.',
  caption:
    'A number is the winner’s lead, in percentage points. A square with no number is too close to call.',
  height: 1240,
  chart: true,
  settings,
  results: { cells: job({ max_steps, runs, seed }, sweepMap, RUNNING) },
  rows(_, { cells }) {
    return cells.map((cell) => ({
      slip: cell.slip,
      change: cell.change,
      runs: cell.runs,
      ...byPolicy((policy) => share(cell.successes[policy], cell.runs).value),
      ...Object.fromEntries(PAIRS.map((pair) => [pair.join('_vs_'), winner(cell, pair)])),
      winner: winner(cell, POLICY_NAMES),
    }));
  },
});
