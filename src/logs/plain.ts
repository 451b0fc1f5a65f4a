// A report as plain data: what `trace --json` prints and the package returns. It is public, so only add to it.
import type { Finding, RunCoverage } from './analyse/analysis.ts';
import type { Answer } from './analyse/calls.ts';
import { describeFinding, partsOf, type FindingPart } from './analyse/describe.ts';
import type { CheckedRun } from './check.ts';
import type { Coverage } from './coverage.ts';
import type { LogStep } from './log.ts';
import type { Format } from './read/recorder.ts';
import type { Status } from './verdict.ts';

export interface ReportedStep extends Pick<
  LogStep,
  'kind' | 'actor' | 'content' | 'agent' | 'time' | 'args' | 'call'
> {
  readonly tool?: string | undefined;
  readonly error?: boolean | undefined;
  /** For an observation that has an action, what it says of that call. */
  readonly status?: Status | undefined;
  /** What says so: the format's flag, the result's content, or both. */
  readonly basis?: Answer['basis'];
  /** The call failed without running. */
  readonly cancelled?: true | undefined;
  /** Each resource that an action wrote, with the index of the look behind it. */
  readonly writes?: readonly { readonly resource: string; readonly look: number | null }[] | undefined;
}

export interface ReportedFinding extends Omit<Finding, 'resource'> {
  readonly resource?: string | undefined;
  /** A sentence, which counts steps from 1. */
  readonly message: string;
  /** The step behind each of its parts, with its line and file where the log has them. */
  readonly evidence: readonly (FindingPart & Pick<LogStep, 'file' | 'line'>)[];
}

export interface ReportedRun {
  readonly name: string;
  readonly steps: readonly ReportedStep[];
  readonly findings: readonly ReportedFinding[];
  readonly coverage: RunCoverage;
}

export interface LogReport {
  readonly format: Format;
  /** What was left out or left unpaired, in sentences. */
  readonly notes: readonly string[];
  /** The verdict of each saved run that failed by its own account. With any, `--check` exits 1. */
  readonly failures: readonly string[];
  readonly coverage: Coverage;
  /** Corrections that changed nothing, in sentences. */
  readonly warnings: readonly string[];
  readonly runs: readonly ReportedRun[];
}

export type Heading = Omit<LogReport, 'warnings' | 'runs'>;

export function headingOf({ format, notes, failures, coverage }: Heading): Heading {
  return { format, notes, failures, coverage };
}

export function* plainSteps({ steps, analysis }: CheckedRun): Generator<ReportedStep> {
  for (const [at, { kind, actor, agent, time, tool, args, call, error, content }] of steps.entries()) {
    const marks = analysis.marksAt.get(at)?.filter((mark) => mark.writes);
    const writes = marks?.length
      ? marks.map(({ resource, look = null }) => ({ resource: resource.name, look }))
      : undefined;
    const answer = analysis.answerOf(call ?? -1);
    yield { kind, actor, agent, time, tool, args, call, error, ...answer, content, writes };
  }
}

export function* plainFindings({ steps, analysis }: CheckedRun): Generator<ReportedFinding> {
  for (const finding of analysis.findings)
    yield {
      ...finding,
      resource: finding.resource?.name,
      message: describeFinding(steps, finding),
      evidence: partsOf(finding, analysis).map((part) => {
        const { file, line } = steps[part.step] ?? {};
        return { ...part, file, line };
      }),
    };
}
