import { LENGTH, playTry, type Cure, type Try } from './try.ts';

/** What became of the reader's line, and why. */
export type Fate = 'lost' | 'early' | 'seen' | 'refused' | 'late';

export function fateOf(attempt: Try): Fate | undefined {
  const trace = playTry(attempt);
  const edit = trace.find(({ kind }) => kind === 'change');
  if (!edit) return undefined;
  if (trace.some(({ harm }) => harm)) return 'lost';
  if (trace.some(({ outcome }) => outcome === 'canceled')) return 'refused';
  return edit.state.doing === 'waiting' ? 'early' : edit.state.doing === 'saved' ? 'late' : 'seen';
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** The time in which an added line is lost, if there is any. A fate can change only when the robot moves. */
export function windowOf(cure: Cure): Span | undefined {
  const line = 'eggs';
  const moves = playTry({ cure, at: null, line }).map(({ state }) => state.at);
  const losing = moves.filter((at) => fateOf({ cure, at, line }) === 'lost');
  const [from] = losing;
  if (from === undefined) return undefined;
  return { from, to: moves.find((at) => at > Math.max(...losing)) ?? LENGTH };
}

/** A try that aims for the middle of the cure's window. Where there is none, it aims as for the cure before. */
export function daringTry(cure: Cure, line = 'eggs'): Try {
  const { from, to } = windowOf(cure) ?? windowOf('look') ?? { from: 0, to: LENGTH };
  return { cure, at: Math.round((from + to) / 2), line };
}
