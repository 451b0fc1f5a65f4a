import { counted, inDigits } from '../sim/words.ts';
import type { Analysis, RunCoverage } from './analyse/analysis.ts';
import type { LogRun } from './log.ts';
import type { Log } from './read/recorder.ts';

/** How much of a log could be checked. */
export interface Coverage extends RunCoverage {
  readonly recordsSkipped: number;
  /** A sentence for each thing that was not read or judged. With any, no findings is no pass. */
  readonly unread: readonly string[];
}

export const NO_CALLS = 'No tool call was read, so nothing could be judged.';

export function unpairedIn(runs: readonly LogRun[], { calls, resultsPaired }: RunCoverage): string[] {
  const strays = runs.flatMap(({ steps }) =>
    steps.filter((step) => step.kind === 'observation' && step.call === undefined),
  );
  return [
    calls > resultsPaired &&
      `${counted(calls - resultsPaired, 'call has', 'calls have')} no result in the log.`,
    strays.length > 0 && `${counted(strays.length, 'result has', 'results have')} no call in the log.`,
  ].filter((note) => note !== false);
}

export function coverageOf(analyses: readonly Analysis[], { format, runs, skipped, unread }: Log): Coverage {
  const total = (key: keyof RunCoverage): number =>
    analyses.reduce((sum, { coverage }) => sum + coverage[key], 0);
  const scripts = analyses.reduce((sum, analysis) => sum + analysis.scripts, 0);
  const present = new Set(runs.flatMap(({ kin }) => [...(kin?.subagents.values() ?? [])]));
  const absent = new Set(runs.flatMap(({ kin }) => kin?.started ?? []).filter((id) => !present.has(id)));
  // A saved run has been judged by its own world.
  const judged = format === 'challenge-run' || analyses.some((analysis) => analysis.judged);
  const gaps = [
    absent.size > 0 &&
      `The calls of ${counted(absent.size, 'subagent')} are kept in other files, named agent-….jsonl.`,
    scripts > 0 &&
      `The calls inside ${counted(scripts, 'script')} were not checked, since the log does not say which ran.`,
    !judged && total('calls') === 0 && NO_CALLS,
    !judged &&
      total('calls') > total('rolesKnown') + scripts &&
      'No call is known to read or write, so none could be judged. Give the tools their roles.',
  ];
  return {
    calls: total('calls'),
    resultsPaired: total('resultsPaired'),
    rolesKnown: total('rolesKnown'),
    writes: total('writes'),
    outcomesKnown: total('outcomesKnown'),
    recordsSkipped: skipped,
    unread: [...unread, ...gaps.filter((gap) => gap !== false)],
  };
}

export function describeCoverage(coverage: Omit<Coverage, 'unread'>): string {
  const { calls, resultsPaired, rolesKnown, writes, outcomesKnown, recordsSkipped } = coverage;
  const parts = [
    counted(calls, 'call'),
    `${counted(resultsPaired, 'result')} paired`,
    `${counted(rolesKnown, 'role')} known`,
    `${counted(recordsSkipped, 'record')} skipped`,
  ];
  const open = writes - outcomesKnown;
  const doubt = ` The log does not say whether ${inDigits(open)} of ${counted(writes, 'write')} landed.`;
  return `Coverage: ${parts.join(', ')}.${open > 0 ? doubt : ''}`;
}
