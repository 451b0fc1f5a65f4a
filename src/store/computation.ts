import type { Result, Work } from '../catalog/result.ts';
import type { AnyValues } from '../catalog/setting.ts';
import { isJob, type Job } from '../sim/job.ts';

/** Where the computing of one result stands. */
export interface RunState {
  readonly status: 'waiting' | 'running' | 'done' | 'failed' | 'stopped';
  /** From 0 to 1. */
  readonly progress: number;
  readonly doing?: string | undefined;
  readonly error?: unknown;
}

/** Half a frame, which leaves the rest for input and paint. */
const SLICE_MS = 8;
/** Progress is told in this many steps, so that a long job does not render at every slice. */
const PROGRESS_STEPS = 50;

/** Unlike a timer, a message is neither clamped to 4 ms nor throttled in a background tab. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Runs a job between frames, since no kind of worker runs on every host. */
async function inSlices<Value>(sliced: Job<Value>, { signal, progress }: Work<unknown>): Promise<Value> {
  for (;;) {
    await nextTurn();
    signal.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    let next = sliced.next();
    while (!next.done && performance.now() < deadline) next = sliced.next();
    if (next.done) return next.value;
    progress(next.value);
  }
}

/** One result, computed from one set of inputs. */
export class Computation {
  state: RunState = { status: 'waiting', progress: 0 };
  /** Its value, or the latest part of it that was published. */
  value: unknown;
  #controller = new AbortController();

  constructor(
    readonly result: Result,
    readonly given: AnyValues,
  ) {}

  settle(value: unknown): void {
    this.value = value;
    this.state = { status: 'done', progress: 1 };
  }

  /** Starts anew. `changed` hears of all that happens after this returns. */
  start(changed: (computation: Computation) => void): void {
    this.stop();
    const { signal } = (this.#controller = new AbortController());
    const later = (change: () => void): void => {
      if (signal.aborted) return;
      change();
      if (begun) changed(this);
    };
    const fail = (error: unknown): void =>
      later(() => (this.state = { status: 'failed', progress: 0, error }));
    const work: Work<unknown> = {
      signal,
      run: (part) => inSlices(part, work),
      publish: (partial) => later(() => (this.value = partial)),
      progress: (share, doing) => {
        const progress = Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS;
        if (progress !== this.state.progress || doing !== this.state.doing)
          later(() => (this.state = { ...this.state, progress, doing }));
      },
    };
    let begun = false;
    this.state = { status: 'running', progress: 0 };
    try {
      const outcome = this.result.compute(this.given, work);
      if (!(outcome instanceof Promise || isJob(outcome))) return this.settle(outcome);
      Promise.resolve(outcome)
        .then((rest) => (isJob(rest) ? inSlices(rest, work) : rest))
        .then((value) => later(() => this.settle(value)), fail);
    } catch (error) {
      fail(error);
    }
    begun = true;
  }

  stop(): void {
    if (this.state.status !== 'running') return;
    this.state = { status: 'stopped', progress: 0 };
    this.#controller.abort();
  }
}
