import { analyse } from './analyse/analyse.ts';
import type { Analysis } from './analyse/analysis.ts';
import type { Guidance } from './analyse/classify.ts';
import { Writes } from './analyse/elsewhere.ts';
import { idleCorrections } from './corrections.ts';
import { coverageOf, unpairedIn, type Coverage } from './coverage.ts';
import type { LogRun } from './log.ts';
import { partOf, type Job } from '../sim/job.ts';
import type { Log } from './read/recorder.ts';

export interface CheckedRun extends LogRun {
  readonly analysis: Analysis;
}

export interface Report extends Log {
  readonly runs: readonly CheckedRun[];
  readonly coverage: Coverage;
  /** Corrections that changed nothing, in sentences. */
  readonly warnings: readonly string[];
}

/** `writes` are those of every log that was given with this one. Without them, its runs are set beside each other. */
export function* checkLog(log: Log, guidance: Guidance, writes?: Writes): Job<Report> {
  const runs: CheckedRun[] = [];
  const { length } = log.runs;
  for (const [at, run] of log.runs.entries()) {
    const analysis = yield* partOf(analyse(run.steps, guidance, run.partial), at / length, (at + 1) / length);
    // Each trial of a benchmark has a sandbox of its own, though its paths are the same.
    runs.push({ ...run, analysis: log.format === 'atif' ? { ...analysis, landings: [] } : analysis });
  }
  const others = writes ?? new Writes().add(length > 1 ? runs : []);
  for (const run of runs) others.judge(run);
  const analyses = runs.map(({ analysis }) => analysis);
  const coverage = coverageOf(analyses, log);
  const guesses = analyses.flatMap((analysis) => analysis.guesses);
  const warnings = idleCorrections(guidance.corrections ?? new Map(), guesses);
  const notes = [...log.failures, ...log.notes, ...unpairedIn(runs, coverage), ...coverage.unread];
  return { ...log, notes, runs, coverage, warnings };
}
