import type { Step, Trace } from '../trace.ts';

export const FAILURES = ['lost_track', 'stuck', 'overtaken', 'too_long', 'no_plan'] as const;
export type Failure = (typeof FAILURES)[number];

export const FAILURE_LABELS: Readonly<Record<Failure, string>> = {
  lost_track: 'Lost track',
  stuck: 'Got stuck',
  overtaken: 'Overtaken',
  too_long: 'Too few cycles',
  no_plan: 'No usable plan',
};

/** The checks take no argument, so they are the same call again only where they say the same. */
function callKey({ tool, args, content }: Step): string {
  return `${tool} ${tool === 'check' ? content : String(args)}`;
}

/** The calls that failed: those that the agent had made before, and those that were new to it. */
export function failedCalls(trace: Trace): { repeated: Step[]; surprised: Step[] } {
  const made = new Set<string>();
  const failed = { repeated: [] as Step[], surprised: [] as Step[] };
  for (const step of trace) {
    if (step.kind !== 'action') continue;
    const key = callKey(step);
    if (step.error) failed[made.has(key) ? 'repeated' : 'surprised'].push(step);
    made.add(key);
  }
  return failed;
}

/** The first of the like failed calls with which a run ends, where there are several. */
function stuckOn(trace: Trace): Step | undefined {
  const moves = trace.filter(({ kind }) => kind === 'action' || kind === 'thought');
  const last = moves.at(-1);
  const from = moves.findLastIndex(
    ({ error, tool, args }) => !error || tool !== last?.tool || args !== last?.args,
  );
  return moves.length - from > 2 ? moves[from + 1] : undefined;
}

export interface Diagnosis {
  readonly failure: Failure;
  /** Where it went wrong: the first call to fail in that way, or else the last step. */
  readonly step: number;
}

/** Why a run that reported no success failed. It reads the trace alone, and not the policy or the settings. */
export function diagnose(trace: Trace): Diagnosis {
  const at = (failure: Failure, step = trace.at(-1)): Diagnosis => ({ failure, step: step?.cycle ?? 1 });
  if (trace.at(-1)?.content === 'no_plan') return at('no_plan');
  const stuck = stuckOn(trace);
  if (stuck) return at('stuck', stuck);
  const { repeated, surprised } = failedCalls(trace);
  if (repeated.length + surprised.length === 0) return at('too_long');
  return repeated.length >= surprised.length ? at('lost_track', repeated[0]) : at('overtaken', surprised[0]);
}
