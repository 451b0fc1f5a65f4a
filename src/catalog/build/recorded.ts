// Runs of a real model, exactly as `try --out` wrote them. The README beside them says how they were made.
import { plansFor, fileNameOf } from '../../sim/challenges/plans.ts';
import type { RunRecord } from '../../sim/challenges/record.ts';

const FILES = import.meta.glob<RunRecord>('/examples/smollm3/*.json', { eager: true, import: 'default' });

export const RECORDED_MODEL = 'SmolLM3-3B';

/** In the order in which they were played. */
export function recordedRuns(challenge: string): RunRecord[] {
  return plansFor(Object.keys(FILES).length).flatMap(
    (plan) => FILES[`/examples/smollm3/${fileNameOf(challenge, plan)}`] ?? [],
  );
}
