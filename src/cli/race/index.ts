// What the package exports as `observe-decide-act/race`. It runs only in Node.
import { InputError } from '../../sim/input-error.ts';
import type { RaceReport } from '../../sim/race/round.ts';
import type { Probe } from './probe.ts';
import { playCases, type RaceOptions } from './race.ts';
import { evidenceOfMisfit, misfitOf } from './report.ts';

export type { RaceReport } from '../../sim/race/round.ts';
export type { Probe } from './probe.ts';
export { reportInWords } from './report.ts';

/** Plays every case against a probe's server. Where the command would exit 2, it rejects with an InputError. */
export async function race(probe: Probe, options: RaceOptions = {}): Promise<RaceReport> {
  const report = await playCases(probe, options);
  const { calm } = report.cases;
  if (calm && calm.verdict !== 'held')
    throw new InputError([misfitOf(calm), ...evidenceOfMisfit(calm)].join('\n\n'));
  return report;
}
