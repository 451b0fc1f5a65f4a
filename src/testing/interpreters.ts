import { pythonIn } from '../cli/challenges/submission.ts';
import { checkCode, type CodeOptions } from '../interpreters/check-code.ts';
import type { Language } from '../interpreters/language.ts';
import type { Challenge } from '../sim/challenges/challenge.ts';
import { openSchedule } from '../sim/challenges/check.ts';
import { CHALLENGES, type ChallengeId } from '../sim/challenges/worlds/index.ts';
import { PYTHON_ONLY } from './python.ts';

/** Checks source text in the real interpreter, and opens the run that it shows. */
export async function interpreted(
  language: Language,
  id: ChallengeId,
  code: string,
  options: Partial<CodeOptions> = {},
) {
  const challenge = CHALLENGES[id] as Challenge;
  const check = await checkCode(
    challenge,
    { code, language },
    { python: () => pythonIn(PYTHON_ONLY), ...options },
  );
  const { timeline, ending } = openSchedule(challenge, check);
  const notes = timeline.flatMap((entry) => (entry.kind === 'note' ? entry.text : []));
  return {
    ...check,
    schedules: check.played.length,
    timeline,
    notes,
    line: ending?.line,
    stderr: ending?.stderr,
  };
}

/** In either language, the body begins on line 2, and has every tool by its name. */
export const js = (body: string) =>
  `export default async function agent(tools, input) { Object.assign(globalThis, tools);\n${body}\n}`;
export const py = (body: string) => `from oda import *\n${body}\n`;
export const PROGRAMS = { js, python: py };
export const LANGUAGES = ['js', 'python'] as const;
