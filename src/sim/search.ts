/** Whose turn it was, for each step in order. It decides the whole run. */
export type Schedule = readonly string[];

/** The turn in which the agent makes its next step. Any turn but these is the id of a move. */
export const AGENT = 'agent';
/** It stands for that where a program has several copies, which count from 0. */
export const turnOfCopy = (by: number): string => `copy-${by + 1}`;
/** The first turn, where a run has several ways to begin. */
export const turnOfStart = (index: number): string => `start-${index + 1}`;
export const isStartTurn = (turn: string): boolean => /^start-\d+$/.test(turn);

/** Steers one run: through the turns of its prefix, and from there by the first option each time. */
export class Path {
  readonly prefix: Schedule;
  readonly schedule: string[] = [];
  readonly #offered: (readonly string[])[] = [];

  constructor(prefix: Schedule) {
    this.prefix = prefix;
  }

  /** The turn to play. With no options the run is over, and there is none. */
  choose(options: readonly string[]): string | undefined {
    const wanted = this.prefix[this.schedule.length];
    const turn = options.find((option) => option === wanted) ?? options[0];
    if (turn === undefined) return undefined;
    this.schedule.push(turn);
    this.#offered.push(options);
    return turn;
  }

  /** The run did not allow its prefix, though an earlier run had offered it. */
  get strayed(): boolean {
    return this.prefix.some((turn, at) => this.schedule[at] !== turn);
  }

  /** Each way to leave this run after its prefix, the earliest first. */
  *branches(): Generator<Schedule> {
    for (const [at, options] of this.#offered.entries()) {
      if (at < this.prefix.length) continue;
      for (const turn of options.slice(1)) yield [...this.schedule.slice(0, at), turn];
    }
  }

  /** Sorts played paths as the leaves of their tree, in which options keep their order. */
  compare(other: Path): number {
    const at = this.schedule.findIndex((turn, index) => turn !== other.schedule[index]);
    const options = this.#offered[at] ?? [];
    return options.indexOf(this.schedule[at] ?? '') - options.indexOf(other.schedule[at] ?? '');
  }
}

/**
 * A path for every way in which a run that begins with `prefix` can go. Play each to its end, at once or
 * later, before asking for the next. Those with the fewest moves come first, since most faults need only one.
 */
export function* everyPath(
  prefix: Schedule = [],
  worthPlaying: (prefix: Schedule) => boolean = () => true,
): Generator<Path> {
  const played = [new Path(prefix)];
  yield* played.slice();
  for (const parent of played) {
    for (const branch of parent.branches()) {
      if (!worthPlaying(branch)) continue;
      const path = new Path(branch);
      played.push(path);
      yield path;
    }
  }
}

export function inTreeOrder<Run>(played: ReadonlyMap<Path, Run>): Run[] {
  return [...played].sort(([one], [other]) => one.compare(other)).map(([, run]) => run);
}

/** Of equals, the first. In tree order, that is the one in which the other worker waits longest. */
export function shortest<Run extends { readonly schedule: Schedule }>(runs: readonly Run[]): Run | undefined {
  return runs.toSorted((one, other) => one.schedule.length - other.schedule.length)[0];
}
