import type { Checker, Watch } from '../../../catalog/build/coding.ts';
import { notLoaded } from '../../../catalog/not-loaded.ts';
import { afterAwake } from '../../../interpreters/awake.ts';
import { TOO_SLOW } from '../../../interpreters/failures.ts';
import { PythonUnavailable } from '../../../interpreters/language.ts';
import { BUSY_SECONDS } from '../../../interpreters/limits.ts';
import type { Challenge } from '../../../sim/challenges/challenge.ts';
import { checkAgent, type Check } from '../../../sim/challenges/check.ts';
import { CHALLENGES } from '../../../sim/challenges/worlds/index.ts';
import type { InterpreterWindow, Order, Report } from './interpreter.ts';
import address from './interpreter.ts?worker&url';

const page = window as InterpreterWindow;

/** Undefined where the host refuses it, at once or later. */
function workerFrom(script: string): Promise<Worker | undefined> {
  return new Promise<Worker>((resolve, reject) => {
    const worker = new Worker(script, { type: import.meta.env.DEV ? 'module' : 'classic' });
    worker.onmessage = () => resolve(worker);
    worker.onerror = reject;
  }).catch(() => undefined);
}

async function loadIntoPage(): Promise<() => void> {
  if (!page.interpreter)
    await new Promise((onload, onerror) =>
      document.head.append(
        Object.assign(document.createElement('script'), { src: address, onload, onerror }),
      ),
    ).catch(notLoaded);
  return page.interpreter ?? notLoaded(undefined);
}

let copy: string | undefined;

/**
 * A worker can be ended whatever the code does. A strict policy allows one only from the site's own address, and a
 * file or a sandbox only from a blob. A sandbox under a strict policy allows neither.
 */
async function newWorker(): Promise<Worker | undefined> {
  const direct = await workerFrom(address);
  if (direct) return direct;
  copy ??= URL.createObjectURL(new Blob([`(${await loadIntoPage()})()`], { type: 'text/javascript' }));
  return workerFrom(copy);
}

/** Kept between checks, since it holds Python, and is faster once warm. */
let idle: Worker | undefined;

function checkIn(worker: Worker, order: Order, { signal, progress, loading }: Watch): Promise<Check> {
  return new Promise((resolve, reject) => {
    let rest = (): void => {};
    function release(): void {
      rest();
      signal.removeEventListener('abort', stop);
    }
    function end(cause: unknown): void {
      release();
      worker.terminate();
      reject(cause);
    }
    const stop = (): void => end(signal.reason);
    /** The run is lost with the worker, so the verdict stands alone. */
    function expectWord(): void {
      rest = afterAwake(BUSY_SECONDS, () => {
        resolve(checkAgent(CHALLENGES[order.challenge] as Challenge, (_, send) => void send(TOO_SLOW)));
        stop();
      });
    }

    if (signal.aborted) return stop();
    signal.addEventListener('abort', stop);
    worker.onerror = end;
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      rest();
      if ('loading' in data) loading?.(data.loading);
      if ('progress' in data) {
        progress(data.progress);
        expectWord();
      }
      if ('unavailable' in data) end(new PythonUnavailable(data.unavailable));
      if ('fault' in data) end(new Error(data.fault));
      if (!('check' in data)) return;
      release();
      idle = worker;
      resolve(data.check);
    };
    worker.postMessage(order);
    expectWord();
  });
}

export const checkApart: Checker = async ({ challenge, code, language }, watch) => {
  if (language === 'python' && location.protocol === 'file:') throw new PythonUnavailable('file');
  const order = { challenge, code, language, site: document.baseURI };
  const waiting = idle;
  idle = undefined;
  const worker = waiting ?? (page.checkHere ? undefined : await newWorker());
  if (worker) return checkIn(worker, order, watch);
  if (language === 'python') throw new PythonUnavailable('policy');
  if (!page.checkHere) (await loadIntoPage())();
  return (page.checkHere ?? notLoaded(undefined))(order, watch);
};
