// What a race's saved run shows at one step. Nobody sees inside a real server, so that is only what its calls have shown.
import { isRecord } from '../challenges/data.ts';
import type { ChallengeState } from '../challenges/narrate.ts';
import type { RunRecord } from '../challenges/record.ts';
import { itemAt } from '../lists.ts';
import type { Trace } from '../trace.ts';
import { MOST_WRITERS } from './cases.ts';
import type { MarkCounts } from './round.ts';

export const RACE_PREFIX = 'race:';

export interface RaceWorld {
  /** For each call in turn, the mark that it adds. */
  readonly marks: readonly (string | null)[];
  /** What the last read holds, once it is made. */
  readonly found?: MarkCounts | undefined;
}

export type RaceTrace = Trace<ChallengeState<RaceWorld>>;

function isRaceWorld(world: unknown): boolean {
  if (!isRecord(world) || !Array.isArray(world.marks)) return false;
  const { marks, found = {} } = world;
  return (
    marks.every((mark) => mark === null || typeof mark === 'string') &&
    new Set(marks).size <= MOST_WRITERS + 1 &&
    isRecord(found) &&
    Object.values(found).every(Number.isInteger)
  );
}

/** Its last lane is for the last read. */
export function isRaceRun({ challenge, start, lanes = [], timeline }: RunRecord): boolean {
  const worlds = timeline.flatMap((entry) =>
    'world' in entry && entry.world !== undefined ? [entry.world] : [],
  );
  return challenge.startsWith(RACE_PREFIX) && lanes.length > 1 && [start, ...worlds].every(isRaceWorld);
}

export interface RaceCall {
  readonly by: number;
  readonly mark: string | null;
  /** An earlier call carried the same mark. */
  readonly again: boolean;
  readonly state: 'open' | 'answered' | 'refused';
}

/** The calls that have been sent by a step, each under the number of its own step. */
export function callsBy(trace: RaceTrace, index: number): Map<number, RaceCall> {
  const { marks } = itemAt(trace, 0).state.world;
  const calls = new Map<number, RaceCall>();
  for (const [at, { kind, call = -1, error, state }] of trace.slice(0, index + 1).entries()) {
    const mark = marks[calls.size] ?? null;
    const sent = calls.get(call);
    if (kind === 'action')
      calls.set(at, {
        by: state.by ?? 0,
        mark,
        again: mark !== null && marks.indexOf(mark) < calls.size,
        state: 'open',
      });
    else if (kind === 'observation' && sent)
      calls.set(call, { ...sent, state: error ? 'refused' : 'answered' });
  }
  return calls;
}

export type Fate = 'unknown' | 'kept' | 'lost' | 'doubled' | 'refused';

export function fateOf(mark: string, calls: readonly RaceCall[], found: MarkCounts | undefined): Fate {
  if (!found) return 'unknown';
  const count = found[mark] ?? 0;
  if (count > 0) return count > 1 ? 'doubled' : 'kept';
  return calls.some((call) => call.mark === mark && call.state === 'answered') ? 'lost' : 'refused';
}

/** The sentence for a step, unless the usual one will do. */
export function raceSentence(trace: RaceTrace, index: number): string | undefined {
  const { kind, call = index, tool, agent, state } = itemAt(trace, index);
  if (kind === 'message')
    return 'Each write will add a random word, and a last read will look for it. Press Next.';
  const calls = callsBy(trace, index);
  const sent = calls.get(call);
  if (!sent) return undefined;
  const { by, mark, again } = sent;
  if (mark === null) {
    const last = by === state.lanes.length - 1;
    if (sent.state === 'open')
      return last ? `A last ${tool} looks for the words.` : `${agent} reads the data with ${tool}.`;
    if (sent.state === 'refused') return 'The read fails.';
    return state.world.found
      ? 'The last read shows what the server really holds.'
      : `${agent} now has a copy of the data.`;
  }
  if (sent.state !== 'open')
    return sent.state === 'refused'
      ? `The server refuses ${agent}’s write.`
      : `The server tells ${agent} that ${mark} is saved.`;
  const overlaps = [...calls.values()].filter((each) => each.state === 'open').length > 1;
  const deed = again ? `sends the same ${tool} again` : `sends ${tool}, to add the word ${mark}`;
  return `${agent} ${deed}${overlaps ? ', before any reply has come' : ''}.`;
}
