// What `observe-decide-act/logs` exports.
import { Gunzip } from 'fflate';
import { Decompress } from 'fzstd';
import { finish } from '../sim/job.ts';
import { parseCorrections } from './corrections.ts';
import { headingOf, plainFindings, plainSteps, type LogReport } from './plain.ts';
import { inflate } from './read/inflate.ts';
import { reportOn } from './report.ts';

export { InputError } from '../sim/input-error.ts';
export { FINDING_KINDS, WRITE_OUTCOMES, type FindingKind, type WriteOutcome } from './analyse/analysis.ts';
export type { Coverage } from './coverage.ts';
export type { LogReport, ReportedFinding, ReportedRun, ReportedStep } from './plain.ts';
export type { Format as LogFormat } from './read/recorder.ts';

export interface LogOptions {
  /** Corrects the guesses at what tools do, as `--tools` does: `lock_seat=write:seat,ping=none`. */
  readonly tools?: string | undefined;
}

/** Checks a log's bytes, its text, or data such as a list of messages. Throws an InputError if it cannot be read. */
export function analyseLog(log: Uint8Array | string | object, { tools = '' }: LogOptions = {}): LogReport {
  // This call cannot wait for a decoder to load.
  const given = log instanceof Uint8Array ? finish(inflate(log, { gzip: Gunzip, zstd: Decompress })) : log;
  const source =
    typeof given === 'string' || given instanceof Uint8Array ? given : (JSON.stringify(given) ?? '');
  const report = finish(reportOn(source, parseCorrections(tools)));
  const runs = report.runs.map((run) => ({
    name: run.name,
    steps: [...plainSteps(run)],
    findings: [...plainFindings(run)],
    coverage: run.analysis.coverage,
  }));
  return { ...headingOf(report), warnings: report.warnings, runs };
}
