import { shallow } from 'zustand/vanilla/shallow';
import { isPrivate, type Result } from '../catalog/result.ts';
import type { AnyValues } from '../catalog/setting.ts';
import { Computation } from './computation.ts';

/** Finished computations that no figure shows, kept so that going back to earlier settings costs nothing. */
const MOST_KEPT = 12;

/** A page's computations. Figures that want one result from the same inputs share one computation. */
export class Computations {
  /** The least recently wanted first. */
  #all = new Set<Computation>();

  constructor(readonly changed: (computation: Computation) => void) {}

  /** The computation for these inputs. A new one takes its seed, or else starts, unless it waits to be asked. */
  findOrStart(wanted: Result, given: AnyValues, seed?: unknown): Computation {
    let computation = [...this.#all].find((each) => each.result === wanted && shallow(each.given, given));
    if (!computation) {
      computation = new Computation(wanted, given);
      if (seed !== undefined) computation.settle(seed);
      else if (!wanted.job?.waits) computation.start(this.changed);
    }
    this.#all.delete(computation);
    this.#all.add(computation);
    return computation;
  }

  /** Cancels whatever else is running: a newer run has replaced it. */
  cancelAllBut(held: readonly Computation[]): void {
    let kept = 0;
    for (const computation of [...this.#all].reverse()) {
      if (held.includes(computation)) continue;
      if (computation.state.status === 'done' && !isPrivate(computation.result) && (kept += 1) <= MOST_KEPT)
        continue;
      computation.stop();
      this.#all.delete(computation);
    }
  }
}
