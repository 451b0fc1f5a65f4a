import { partOf, type Job } from '../../sim/job.ts';
import type { Analysis } from './analysis.ts';
import { outcomeOf } from './answers.ts';
import type { Call } from './calls.ts';
import { findCalls, STEPS_A_SLICE } from './find-calls.ts';
import type { Guidance } from './classify.ts';
import { Ledger } from './ledger.ts';
import type { LogTrace } from '../log.ts';

/** What each write in a run relied on, and where the log shows that it went wrong. A `partial` run starts midway. */
export function* analyse(trace: LogTrace, guidance: Guidance, partial = false): Job<Analysis> {
  const { calls, resources, guesses } = yield* partOf(findCalls(trace, guidance), 0, 0.5);
  const all = [...calls.values()];
  const agents = new Set(all.map(({ action }) => action.agent));
  const [lead] = agents.has(undefined) ? [] : agents;
  const ledger = new Ledger(resources, lead, partial);
  for (const [at, step] of trace.entries()) {
    if (at % STEPS_A_SLICE === 0) yield 0.5 + at / trace.length / 2;
    const call = calls.get(step.call ?? at);
    if (step.actor === 'person') ledger.heard(step, at);
    else if (step.kind === 'compaction') ledger.compacted(step, at);
    else if (call?.at === at) ledger.sent(call);
    else if (call?.resultAt === at) ledger.answered(call, at);
  }
  const count = (fits: (call: Call) => unknown): number => all.filter(fits).length;
  return {
    lanes: ledger.lanes,
    marksAt: ledger.marksAt,
    resultOf: (action) => calls.get(action)?.resultAt,
    answerOf: (action) => calls.get(action)?.answer,
    coverage: {
      calls: all.length,
      resultsPaired: count(({ resultAt }) => resultAt !== undefined),
      rolesKnown: count(({ conduct }) => !conduct.unknown),
      writes: count(({ writes }) => writes),
      outcomesKnown: count((call) => call.writes && outcomeOf(call) !== 'unknown'),
    },
    scripts: count(({ conduct }) => conduct.scripted),
    judged: all.some(({ conduct, uses }) => !conduct.unknown && uses.length > 0),
    landings: ledger.landings,
    findings: ledger.findings.sort((one, other) => one.step - other.step),
    guesses,
    lead,
  };
}
