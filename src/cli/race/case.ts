import { itemAt } from '../../sim/lists.ts';
import { adviceForCalm, adviceForLoss } from '../../sim/race/advice.ts';
import { CASE_IDS, RACE_CASES, type CaseId } from '../../sim/race/cases.ts';
import type { CaseResult, RaceReport, Round } from '../../sim/race/round.ts';
import type { Connection } from './connection.ts';
import { Fault } from './probe.ts';
import { Track, type Rules } from './track.ts';

/** What `calm` teaches about a server. */
export interface Habits {
  server?: RaceReport['server'];
  /** Its replies to writes that were saved. */
  readonly replies: string[];
  /** What other connections see of a write. One that keeps a copy sees only what was there when it opened. */
  others: 'see it' | 'keep a copy' | 'see nothing';
}

export interface Race extends Rules {
  readonly rounds: number;
  readonly habits: Habits;
  readonly progress: ((id: CaseId, share: number) => void) | undefined;
}

interface Tally {
  rounds: number;
  failed: number;
  /** The first round with each verdict. */
  readonly firsts: Partial<Record<Round['verdict'], Round>>;
}

const WORST_FIRST = ['lost', 'doubled', 'error', 'held'] as const;
/** Once in a race a server gets long enough to exit, which is when Python lets out what `print` wrote. */
const PATIENT_MS = 2000;

async function whatOthersSee(track: Track, first: Connection): Promise<Habits['others']> {
  try {
    const second = itemAt(await track.open(1), 0);
    const seen = Object.keys(await track.look(second)).length;
    if (seen === 0) return 'see nothing';
    await track.play(RACE_CASES.retry, [first]);
    return Object.keys(await track.look(second)).length > seen ? 'see it' : 'keep a copy';
  } catch (error) {
    // A second connection that cannot start is for the cases that need one to report.
    if (error instanceof Fault) return 'see it';
    throw error;
  }
}

/** Stricter than the other cases: with nobody interfering, every write must be saved. */
function judgedCalm(round: Round, { replies }: Habits): Round {
  if (round.verdict !== 'held') return round;
  const writes = round.exchanges.filter(({ does }) => does === 'write');
  replies.push(...writes.map(({ reply = '' }) => reply));
  return writes.every(({ saved }) => saved)
    ? round
    : { ...round, verdict: 'error', reason: 'A write was refused.' };
}

/** Fills in the tally as it goes, since a Fault may end it. */
async function playRounds(race: Race, id: CaseId, track: Track, tally: Tally): Promise<void> {
  const { habits, rounds } = race;
  const played = RACE_CASES[id];
  const connections = await track.open(played.connections);
  const first = itemAt(connections, 0);
  habits.server ??= first.server;
  const newJudge = played.connections > 1 && habits.others === 'keep a copy';
  while (tally.rounds < rounds) {
    race.progress?.(id, (CASE_IDS.indexOf(id) + tally.rounds / rounds) / CASE_IDS.length);
    const outcome = await track.play(played, connections, newJudge);
    const round = id === 'calm' ? judgedCalm(outcome.round, habits) : outcome.round;
    tally.firsts[round.verdict] ??= round;
    tally.rounds += 1;
    if (round.verdict !== 'held') tally.failed += 1;
    if (outcome.fault) throw outcome.fault;
    if (id === 'calm' && tally.failed > 0) return;
  }
  if (id === 'calm') habits.others = await whatOthersSee(track, first);
  // Data outside the folder grows from case to case, and may outgrow the page that `calm` found it to fit.
  if (!tally.firsts.lost || !race.writeOutside) return;
  if ((await track.play(RACE_CASES.calm, [first])).round.verdict !== 'lost') return;
  delete tally.firsts.lost;
  throw new Fault(
    'Marks now go missing even when nobody interferes. The data may have outgrown what one read shows.',
  );
}

function adviceOn({ probe, habits }: Race, id: CaseId, round: Round): string | undefined {
  if (id === 'calm') return adviceForCalm(round);
  return probe.saved ? undefined : adviceForLoss(round, habits.replies);
}

function whySkipped({ probe, habits }: Race, id: CaseId): string | undefined {
  if (probe.skip?.some((skipped) => skipped === id)) return 'The probe skips it.';
  return RACE_CASES[id].connections > 1 && habits.others === 'see nothing'
    ? 'A new connection sees no earlier write, as with a store in memory.'
    : undefined;
}

export async function playCase(race: Race, id: CaseId): Promise<CaseResult> {
  const skipped = whySkipped(race, id);
  if (skipped) return { verdict: 'skipped', rounds: 0, failed: 0, reason: skipped };

  const track = new Track(race);
  const tally: Tally = { rounds: 0, failed: 0, firsts: {} };
  let fault: Fault | undefined;
  try {
    await playRounds(race, id, track, tally);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    fault = error;
  } finally {
    const late = await track.close(id === 'calm' && !fault ? PATIENT_MS : undefined);
    fault ??= late;
  }

  const { rounds, failed, firsts } = tally;
  const verdict = WORST_FIRST.find((kind) => firsts[kind] ?? (kind === 'error' && fault)) ?? 'error';
  const round = firsts[verdict];
  const reasons = new Set([round?.reason ?? [], fault ? track.hide(fault.message) : []].flat());
  const reason = [...reasons].join(' Then the case stopped. ');
  return {
    verdict,
    rounds,
    failed,
    reason,
    advice: round && adviceOn(race, id, round),
    stderr: fault?.stderr,
    round,
  };
}
