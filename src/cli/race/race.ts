import { InputError } from '../../sim/input-error.ts';
import { itemAt } from '../../sim/lists.ts';
import { adviceForCalm, adviceForLoss } from '../../sim/race/advice.ts';
import { CASE_IDS, MOST_WRITERS, RACE_CASES, type CaseId } from '../../sim/race/cases.ts';
import type { CaseResult, Exchange, RaceReport, Round } from '../../sim/race/round.ts';
import type { Connection } from './connection.ts';
import { DEFAULT_ROUNDS, DEFAULT_TIMEOUT, MOST_ROUNDS } from './limits.ts';
import { newMarks } from './marks.ts';
import { checkProbe, Fault, type Probe } from './probe.ts';
import { Track, type Rules } from './track.ts';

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

/** What `calm` teaches about a server. */
interface Habits {
  server?: RaceReport['server'];
  /** Its replies to writes that were saved. */
  readonly replies: string[];
  /** What another connection sees of a write: it at once, only if opened after it, or never. */
  others: 'see' | 'keep a copy' | 'see nothing';
}

interface Race extends Rules {
  readonly rounds: number;
  readonly habits: Habits;
  readonly progress: RaceOptions['progress'];
}

const WORST_FIRST = ['lost', 'doubled', 'error', 'held'] as const;
const isWrite = ({ does }: Exchange): boolean => does === 'write';
const skipped = (reason: string): CaseResult => ({ verdict: 'skipped', rounds: 0, failed: 0, reason });

/** A second connection that cannot start or read is left for the cases that need one to report. */
async function whatOthersSee(track: Track, first: Connection): Promise<Habits['others']> {
  try {
    const second = itemAt(await track.open(1), 0);
    const seen = Object.keys(await track.look(second)).length;
    if (seen === 0) return 'see nothing';
    await track.play(RACE_CASES.retry, [first]);
    return Object.keys(await track.look(second)).length > seen ? 'see' : 'keep a copy';
  } catch (error) {
    if (error instanceof Fault) return 'see';
    throw error;
  }
}

async function playCase(race: Race, id: CaseId): Promise<CaseResult> {
  const { probe, habits } = race;
  const played = RACE_CASES[id];
  const several = played.connections > 1;
  if (probe.skip?.some((skip) => skip === id)) return skipped('The probe skips it.');
  if (several && habits.others === 'see nothing')
    return skipped('A new connection cannot see what another wrote, as with a store in memory.');

  const track = new Track(race);
  const firsts: Partial<Record<Round['verdict'], Round>> = {};
  let [rounds, failed] = [0, 0];
  let fault: Fault | undefined;
  try {
    const connections = await track.open(played.connections);
    const first = itemAt(connections, 0);
    habits.server ??= first.server;
    while (rounds < race.rounds && !fault && !(id === 'calm' && failed > 0)) {
      race.progress?.(id, (CASE_IDS.indexOf(id) + rounds / race.rounds) / CASE_IDS.length);
      const outcome = await track.play(played, connections, several && habits.others === 'keep a copy');
      let { round } = outcome;
      fault = outcome.fault;
      if (id === 'calm' && round.verdict === 'held') {
        const writes = round.exchanges.filter(isWrite);
        habits.replies.push(...writes.map(({ reply = '' }) => track.hide(reply)));
        if (writes.some(({ saved }) => !saved))
          round = { ...round, verdict: 'error', reason: 'A write was refused, though nobody interfered.' };
      }
      firsts[round.verdict] ??= {
        ...round,
        reason: track.hide(round.reason),
        exchanges: round.exchanges.map(({ args, reply, ...rest }) => ({
          ...rest,
          ...track.hide({ args, reply }),
        })),
      };
      rounds += 1;
      if (round.verdict !== 'held') failed += 1;
    }
    if (id === 'calm' && failed === 0) habits.others = await whatOthersSee(track, first);
    // Data outside the folder grows from case to case, and may outgrow a page of the read.
    if (firsts.lost && race.writeOutside && id !== 'calm' && !fault) {
      const { round } = await track.play(RACE_CASES.calm, [first]);
      if (round.verdict === 'lost') {
        delete firsts.lost;
        fault = new Fault(
          'Marks now go missing even when nobody interferes. The data may have outgrown what one read shows.',
        );
      }
    }
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    fault = error;
  } finally {
    const late = await track.close();
    fault ??= late;
  }

  const verdict = WORST_FIRST.find((kind) => firsts[kind] ?? (kind === 'error' && fault)) ?? 'error';
  const round = firsts[verdict];
  const stop = fault && track.hide(fault.message);
  const early = stop && round && round.reason !== stop ? ` Then the case stopped. ${stop}` : '';
  const advice =
    round &&
    (id === 'calm' ? adviceForCalm(round) : probe.saved ? undefined : adviceForLoss(round, habits.replies));
  return {
    verdict,
    rounds,
    failed,
    reason: (round?.reason ?? stop) + early,
    advice,
    stderr: fault?.stderr,
    round,
  };
}

/** Plays every case, or only `calm` if that does not hold. */
export async function playCases(probe: Probe, options: RaceOptions): Promise<RaceReport> {
  const { rounds = DEFAULT_ROUNDS, timeout = DEFAULT_TIMEOUT, writeOutside = false, progress } = options;
  checkProbe(probe);
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > MOST_ROUNDS)
    throw new InputError(`The rounds must be a whole number from 1 to ${MOST_ROUNDS}.`);
  const marks = newMarks(CASE_IDS.length * MOST_WRITERS * (rounds + 1));
  const race: Race = {
    probe,
    marks,
    rounds,
    timeout,
    writeOutside,
    progress,
    habits: { replies: [], others: 'see' },
  };
  const cases: Partial<Record<CaseId, CaseResult>> = {};
  for (const id of CASE_IDS) {
    cases[id] = await playCase(race, id);
    if (cases.calm?.verdict !== 'held') break;
  }
  const held = Object.values(cases).every(({ verdict }) => verdict === 'held' || verdict === 'skipped');
  return { held, server: race.habits.server, cases };
}
