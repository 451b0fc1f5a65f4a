import { runWorkflow, SCENARIOS, splitSegments } from '../lib/index.js';
import { quantile, round, sized } from './tools.js';

export const title = 'The ReAct workflow: whole runs, and its parser on growing texts';

function time(work, times) {
  const taken = Array.from({ length: times }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return { 'median ms': round(quantile(taken, 0.5), 2) };
}

export function measure() {
  const rows = {};
  for (const name of ['multi-hop', 'long-context']) {
    rows[`run ${name}`] = time(
      () => runWorkflow({ ...SCENARIOS[name](), settings: { context_window: 1000 } }),
      sized(200, 1),
    );
  }
  const turn = 'Thought 1: I need a fact.\nAction 1: Search[a fact]\nObservation 1: Here is that fact.\n';
  for (const megabytes of sized([1, 10], [0.01])) {
    const text = turn.repeat((megabytes * 1e6) / turn.length);
    rows[`split ${megabytes} MB`] = time(() => splitSegments(text), 3);
  }
  return rows;
}
