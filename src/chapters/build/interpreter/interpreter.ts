// The entry of the interpreter's own script, which tooling/interpreter.ts wraps so that a page can load it too.
import type { Submission, Watch } from '../../../catalog/build/coding.ts';
import { checkCode } from '../../../interpreters/check-code.ts';
import { PythonUnavailable, type Obstacle } from '../../../interpreters/language.ts';
import { pythonOnDemand, type Python } from '../../../interpreters/python/program.ts';
import type { Challenge } from '../../../sim/challenges/challenge.ts';
import type { Check } from '../../../sim/challenges/check.ts';
import { CHALLENGES } from '../../../sim/challenges/worlds/index.ts';
import { fetchPython } from './fetch-python.ts';

const SLICE_MS = 100;
/** The rest of the wait is for Python to start. */
const FETCHING_SHARE = 0.8;

export interface Order extends Submission {
  /** The page's address, which a worker from a blob cannot tell. */
  readonly site: string;
}

export type Report =
  | { ready: true }
  | { loading: number }
  | { progress: number }
  | { check: Check }
  | { unavailable: Obstacle }
  | { fault: string };

/** What the script leaves in a page: its whole self as a function, and once that is called, the checker. */
export type InterpreterWindow = Window & { interpreter?: () => void; checkHere?: typeof checkHere };

const keptPython = pythonOnDemand();

function checkHere(
  order: Order,
  { signal, progress, loading }: Omit<Watch, 'signal'> & Partial<Watch>,
): Promise<Check> {
  async function python(): Promise<Python> {
    const started = await keptPython(() => {
      loading?.(0);
      return fetchPython(order.site, (share) => loading?.(share * FETCHING_SHARE));
    }).catch((error: unknown) =>
      Promise.reject(error instanceof PythonUnavailable ? error : new PythonUnavailable('browser')),
    );
    progress(0);
    return started;
  }

  let paused = performance.now();
  return checkCode(CHALLENGES[order.challenge] as Challenge, order, {
    python,
    signal,
    progress(played, known) {
      if (performance.now() - paused < SLICE_MS) return;
      progress(played / known);
      // Where this is the page's own thread, a pause lets it paint, and hear Stop.
      return new Promise((resolve) => setTimeout(resolve)).then(() => (paused = performance.now()));
    },
  });
}

if (typeof document === 'undefined') {
  const report = (message: Report): void => postMessage(message);
  onmessage = ({ data }: MessageEvent<Order>) =>
    checkHere(data, {
      progress: (progress) => report({ progress }),
      loading: (loading) => report({ loading }),
    }).then(
      (check) => report({ check }),
      (error: unknown) =>
        report(error instanceof PythonUnavailable ? { unavailable: error.why } : { fault: String(error) }),
    );
  report({ ready: true });
} else {
  (window as InterpreterWindow).checkHere = checkHere;
}
