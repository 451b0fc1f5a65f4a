import { InputError } from '../../sim/input-error.ts';
import { CASE_IDS, MOST_WRITERS, type CaseId } from '../../sim/race/cases.ts';
import type { CaseResult, RaceReport } from '../../sim/race/round.ts';
import { checkProbe } from './ask.ts';
import { playCase, type Habits } from './case.ts';
import { DEFAULT_ROUNDS, DEFAULT_TIMEOUT, MOST_ROUNDS } from './limits.ts';
import { newMarks } from './marks.ts';
import type { Probe } from './probe.ts';

export interface RaceOptions {
  /** For each case: 20 unless given. */
  readonly rounds?: number | undefined;
  /** The seconds that a call may take: 10 unless given. */
  readonly timeout?: number | undefined;
  /** Allows a probe that does not name its scratch folder. */
  readonly writeOutside?: boolean | undefined;
  /** Called before each round, with the share of the race that is done. */
  readonly progress?: ((id: CaseId, share: number) => void) | undefined;
}

/** Plays every case, or only `calm` if that does not hold. */
export async function playCases(probe: Probe, options: RaceOptions): Promise<RaceReport> {
  const { rounds = DEFAULT_ROUNDS, timeout = DEFAULT_TIMEOUT, writeOutside = false, progress } = options;
  checkProbe(probe);
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > MOST_ROUNDS)
    throw new InputError(`The rounds must be a whole number from 1 to ${MOST_ROUNDS}.`);
  if (!(timeout > 0)) throw new InputError('The timeout must be a number of seconds above 0.');
  const marks = newMarks(CASE_IDS.length * MOST_WRITERS * (rounds + 1));
  const habits: Habits = { replies: [], others: 'see it' };
  const cases: Partial<Record<CaseId, CaseResult>> = {};
  for (const id of CASE_IDS) {
    cases[id] = await playCase({ probe, marks, rounds, timeout, writeOutside, progress, habits }, id);
    if (cases.calm?.verdict !== 'held') break;
  }
  const held = Object.values(cases).every(({ verdict }) => verdict === 'held' || verdict === 'skipped');
  return { held, server: habits.server, cases };
}
