import type { CheckedRun } from '../../logs/check.ts';
import { toClaudeCode } from '../../logs/write.ts';
import { itemAt } from '../../sim/lists.ts';
import { editingRun } from '../../sim/log-samples/editing.ts';
import { defineFigure } from '../figure.ts';
import { result } from '../result.ts';
import { choice } from '../setting.ts';
import { readSample } from './samples.ts';

/** What could tell a log of another worker's change: nothing, a guard's refusal, or that worker's own calls. */
const WITNESSES = ['none', 'guard', 'worker'] as const;
export type Witness = (typeof WITNESSES)[number];

interface Witnessed {
  readonly witness: Witness;
  readonly run: CheckedRun;
  /** The simulation knows this. */
  readonly lost: boolean;
  /** The log shows this. */
  readonly found: boolean;
}

export function threeLogs(helperEdits: boolean): Witnessed[] {
  return WITNESSES.map((witness) => {
    const { trace, lost } = editingRun({ helperEdits, guarded: witness === 'guard' });
    const lines = toClaudeCode(trace).split('\n');
    const logged = lines.filter((_, at) => witness === 'worker' || trace[at]?.agent === undefined);
    const run = itemAt(readSample(logged.join('\n')).runs, 0);
    return { witness, run, lost, found: run.analysis.findings.some(({ kind }) => kind === 'stale-write') };
  });
}

const settings = {
  helper: choice('Meanwhile, the helper', { edits: 'Edits the file', reads: 'Only reads it' }, 'edits'),
};

export default defineFigure({
  id: 'trace-witness',
  chapter: 'trace',
  title: 'One change, three logs',
  summary:
    'A scripted agent reads a file, its helper edits it, and the agent writes its old copy back. What does each of three logs show of that?',
  caption: 'Three logs of the same scripted agent. Each picture draws only what its log shows.',
  height: 1320,
  settings,
  results: { logs: result(settings, ({ helper }) => threeLogs(helper === 'edits')) },
  rows: (_, { logs }) => logs.map(({ witness, lost, found }) => ({ witness, lost, found })),
});
