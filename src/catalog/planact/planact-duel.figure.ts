import { finishIfShort } from '../../sim/job.ts';
import { callName, duel } from '../../sim/planact/duel.ts';
import { FAILURE_LABELS } from '../../sim/planact/failures.ts';
import { generateTask } from '../../sim/planact/tasks.ts';
import { defineFigure } from '../figure.ts';
import { job } from '../result.ts';
import { choice, integer, stepSetting } from '../setting.ts';
import { changeSetting, maxStepsSetting, RUNNING, seedSetting, slipSetting, unfolded } from './settings.ts';

const inputs = {
  rival: choice('ReAct against', { planact: 'PlanAct', replan: 'Replan' }, 'planact'),
  slip: slipSetting(0.8),
  change: changeSetting(0),
  // Picked because it shows both weaknesses. The sweeps pick nothing.
  task: integer('Task', { min: 1, max: 100_000, default: 51 }),
  max_steps: maxStepsSetting,
  seed: seedSetting,
};

const trace = job(
  inputs,
  ({ rival, task, seed, ...conditions }) =>
    finishIfShort(duel(generateTask(seed, task), ['react', rival], conditions)),
  RUNNING,
);

export default defineFigure({
  id: 'planact-duel',
  chapter: 'planact',
  title: 'One task, with a plan and without',
  summary:
    'Two agents with the same scripted model must fix each broken file, then run the checks. One writes a plan first. The model can forget its earlier calls, and another worker can change the files.',
  caption:
    'Each agent has its own copy of the same files. A crossed-out note is one that the model overlooks in this cycle.',
  height: 950,
  settings: { ...inputs, step: stepSetting(), unfolded },
  results: { trace },
  rows: (_, results) =>
    results.trace.flatMap(({ state: { sides, change } }, index) =>
      sides.flatMap(({ policy, move, memory, lost, partsAt, ended }) =>
        move
          ? {
              step: index + 1,
              policy,
              worker: change ? `${change.title} ${change.detail}` : null,
              move: move === 'plan' ? move : callName(move),
              ok: move === 'plan' || move.ok,
              result: move === 'plan' ? (memory.plan ?? []).join('; ') : move.text,
              lost: memory.scratchpad.filter(lost).map(({ step }) => step),
              parts: partsAt === index + 1,
              ending: ended ? (ended.failure ? FAILURE_LABELS[ended.failure] : 'Verified') : null,
            }
          : [],
      ),
    ),
});
