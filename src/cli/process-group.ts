import spawn from 'cross-spawn';
import {
  spawnSync,
  type ChildProcessWithoutNullStreams,
  type SpawnOptionsWithoutStdio,
} from 'node:child_process';
import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const pending = new Set<() => void>();
let watching = false;

/** Returns a function that cleans up once. If it has not been called by the exit, even by Ctrl+C, it is then. */
export function cleanUpByExit(cleanUp: () => void): () => void {
  if (!watching) {
    watching = true;
    // The latest first, so that a process ends before its folder goes.
    process.prependListener('exit', () => [...pending].reverse().forEach((once) => once()));
    for (const signal of SIGNALS) process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const once = (): void => void (pending.delete(once) && cleanUp());
  pending.add(once);
  return once;
}

export interface ProcessGroup {
  readonly child: ChildProcessWithoutNullStreams;
  /** Ends it, with all that it started. That also happens when it exits, or we do. */
  readonly kill: () => void;
}

/** cross-spawn finds the .cmd files that npm installs on Windows. */
export function spawnGroup(
  command: string,
  args: readonly string[],
  options: SpawnOptionsWithoutStdio,
): ProcessGroup {
  const detached = process.platform !== 'win32';
  const child = spawn(command, args, { ...options, detached });
  const kill = cleanUpByExit(() => {
    const { pid, exitCode } = child;
    if (pid === undefined) return;
    try {
      if (detached) process.kill(-pid, 'SIGKILL');
      else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    } catch {
      // Nothing of the group was left.
    }
  });
  child.on('exit', kill).on('error', kill);
  // A program may exit without reading.
  child.stdin.on('error', () => {});
  return { child, kill };
}
