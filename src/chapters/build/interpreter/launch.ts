import type { Checker, Submission, Watch } from '../../../catalog/build/coding.ts';
import { notLoaded } from '../../../catalog/not-loaded.ts';
import type { Check } from '../../../sim/challenges/check.ts';
import type { InterpreterWindow, Report } from './interpreter.ts';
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

/** Kept between checks, since it is faster once warm. */
let idle: Worker | undefined;

function checkIn(worker: Worker, submission: Submission, { signal, progress }: Watch): Promise<Check> {
  return new Promise((resolve, reject) => {
    function end(cause: unknown): void {
      worker.terminate();
      reject(cause);
    }
    const stop = (): void => end(signal.reason);
    if (signal.aborted) return stop();
    signal.addEventListener('abort', stop);
    worker.onerror = end;
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ('progress' in data) progress(data.progress);
      if ('fault' in data) end(new Error(data.fault));
      if (!('check' in data)) return;
      signal.removeEventListener('abort', stop);
      idle = worker;
      resolve(data.check);
    };
    worker.postMessage(submission);
  });
}

export const checkApart: Checker = async (submission, watch) => {
  const waiting = idle;
  idle = undefined;
  const worker = waiting ?? (page.checkCode ? undefined : await newWorker());
  if (worker) return checkIn(worker, submission, watch);
  if (!page.checkCode) (await loadIntoPage())();
  return (page.checkCode ?? notLoaded(undefined))(submission, watch);
};
