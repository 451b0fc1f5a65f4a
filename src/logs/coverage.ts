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
const NO_ROLES = 'No call is known to read or write, so none could be judged. Give the tools their roles.';

export function sumOf(all: readonly RunCoverage[]): RunCoverage {
  const sum = { calls: 0, resultsPaired: 0, rolesKnown: 0, writes: 0, outcomesKnown: 0 };
  for (const key of Object.keys(sum) as (keyof RunCoverage)[]) for (const each of all) sum[key] += each[key];
  return sum;
}

export function unpairedIn(runs: readonly LogRun[], { calls, resultsPaired }: RunCoverage): string[] {
  const open = calls - resultsPaired;
  const strays =
    runs.flatMap(({ steps }) => steps.filter(({ kind }) => kind === 'observation')).length - resultsPaired;
  return [
    open > 0 && `${counted(open, 'call has', 'calls have')} no result in the log.`,
    strays > 0 && `${counted(strays, 'result has', 'results have')} no call in the log.`,
  ].filter((note) => note !== false);
}

export function coverageOf(analyses: readonly Analysis[], { format, runs, skipped, unread }: Log): Coverage {
  const total = sumOf(analyses.map(({ coverage }) => coverage));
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
    !judged && total.calls === 0 && NO_CALLS,
    !judged && total.calls > total.rolesKnown + scripts && NO_ROLES,
  ];
  return { ...total, recordsSkipped: skipped, unread: [...unread, ...gaps.filter((gap) => gap !== false)] };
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
