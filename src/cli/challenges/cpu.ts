import { createContext, Script } from 'node:vm';
import type { Guard } from '../../interpreters/life.ts';

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

class Paused extends Error {}

/**
 * Runs a check, with a guard that breaks off any life which takes so much CPU time. Node can interrupt only by the
 * wall clock. Where that ran out because the process was paused or starved, the check begins again, with more patience.
 */
export async function withCpuLimit<Value>(
  seconds: number,
  check: (guard: Guard) => Promise<Value>,
): Promise<Value> {
  const [script, context] = [new Script('work()'), createContext()];
  for (let patience = 1.25; ; patience *= 2) {
    try {
      return await check((work) => {
        const start = cpuSeconds();
        try {
          script.runInContext(Object.assign(context, { work }), {
            timeout: Math.ceil(seconds * patience * 1000),
          });
          return true;
        } catch (error) {
          if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
          if (cpuSeconds() - start < seconds) throw new Paused();
          return false;
        }
      });
    } catch (error) {
      if (!(error instanceof Paused)) throw error;
    }
  }
}
