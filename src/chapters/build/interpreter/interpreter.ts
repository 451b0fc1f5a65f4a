// The entry of the interpreter's own script, which tooling/interpreter.ts wraps so that a page can load it too.
import type { Submission } from '../../../catalog/build/coding.ts';
import type { Check } from '../../../sim/challenges/check.ts';
import { checkCode } from './check-code.ts';

export type Report = { ready: true } | { progress: number } | { check: Check } | { fault: string };

/** What the script leaves in a page: its whole self as a function, and once that is called, the checker. */
export type InterpreterWindow = Window & { interpreter?: () => void; checkCode?: typeof checkCode };

if (typeof document === 'undefined') {
  const report = (message: Report): void => postMessage(message);
  onmessage = ({ data }: MessageEvent<Submission>) =>
    checkCode(data, { progress: (progress) => report({ progress }) }).then(
      (check) => report({ check }),
      (error: unknown) => report({ fault: String(error) }),
    );
  report({ ready: true });
} else {
  (window as InterpreterWindow).checkCode = checkCode;
}
