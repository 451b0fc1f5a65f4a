import type { Challenge } from '../sim/challenges/challenge.ts';
import { checkAgent, type Check, type CheckOptions } from '../sim/challenges/check.ts';
import { javascriptProgram } from './javascript/program.ts';
import type { Language } from './language.ts';
import { agentOf, type Guard } from './life.ts';
import { MOST_OVERRUNS, STEPS } from './limits.ts';
import type { Python } from './python/program.ts';

export interface CodeOptions extends CheckOptions {
  /** Asked for only if the code is Python. */
  readonly python: () => Promise<Python>;
  readonly steps?: number | undefined;
  readonly guard?: Guard | undefined;
}

/** Plays a file's text against every schedule, in whichever thread calls it. The page and the command both do. */
export async function checkCode(
  challenge: Challenge,
  { code, language }: { readonly code: string; readonly language: Language },
  { python, steps = STEPS, guard, ...options }: CodeOptions,
): Promise<Check> {
  const source = code.replace(/\r\n?/g, '\n');
  const program = language === 'python' ? (await python())(source) : await javascriptProgram(source);
  return checkAgent(challenge, agentOf(program, steps, guard), { overruns: MOST_OVERRUNS, ...options });
}
