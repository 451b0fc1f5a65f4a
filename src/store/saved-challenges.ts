import { solvedKey } from '../catalog/build/own-code.ts';
import { latestAnswers, saveAnswers, type Answers } from './progress.ts';

const KEY = /^challenge\.([^.]+)\.(code|python|passed|solved)$/;
const MOST_VERSIONS = 10;

export function isCodeKey(key: string): boolean {
  return KEY.test(key) && !key.endsWith('.solved');
}

/** Whether each challenge that the reader has begun is solved, by its id. */
export function challengesBegun(answers: Answers): Map<string, boolean> {
  const ids = Object.keys(answers).flatMap((key) => KEY.exec(key)?.[1] ?? []);
  return new Map(ids.map((id) => [id, Boolean(answers[solvedKey(id)])]));
}

/** A form feed, which is white space in both languages, stands between versions. */
const BETWEEN = '\f';

/** What has been set aside from the code under this key, the latest first. */
export function earlierVersions(key: string, answers: Answers): string[] {
  return (answers[`${key}.earlier`] ?? '').split(BETWEEN).filter((code) => code.trim());
}

/** Keeps code that would otherwise be lost. `superseded` is its own text of a keystroke ago. */
export function setAside(key: string, code: string, superseded?: string): void {
  const others = earlierVersions(key, latestAnswers()).filter((each) => each !== superseded);
  const versions = [...new Set([code.replaceAll(BETWEEN, ' '), ...others])].slice(0, MOST_VERSIONS);
  saveAnswers({ [`${key}.earlier`]: versions.join(BETWEEN) });
}
