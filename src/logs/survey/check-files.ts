import { exposedIn } from '../analyse/elsewhere.ts';
import { checkWith } from '../report.ts';
import {
  attempt,
  logsIn,
  namesOf,
  readTogether,
  stretchOf,
  type Found,
  type LogFile,
  type Pace,
} from './files.ts';
import type { Digest, Survey } from './survey.ts';

/** The share of the time that goes on the first reading. */
const FIRST = 0.8;

/** Checks every log in some files, and adds each to the survey. A file that cannot be read does not stop the rest. */
export async function checkFiles(
  files: readonly LogFile[],
  survey: Survey,
  whole: Pace,
  onLog: (digest: Digest, files: readonly LogFile[]) => void,
): Promise<void> {
  /** Logs that may have replaced another's write. They are read again once all the writes are known. */
  const waiting: (readonly LogFile[])[] = [];
  async function check(found: Found, pace: Pace, again: boolean): Promise<void> {
    const names = namesOf(found.files);
    if ('error' in found) return onLog(survey.add(names, found.error), found.files);
    const report = await stretchOf(pace, 1, 1).run(
      checkWith(found.log, survey.corrections, again ? survey.writes : undefined),
    );
    if (!again) survey.writes.add(report.runs, names[0]);
    if (!again && report.runs.some((run) => exposedIn(run).length > 0)) waiting.push(found.files);
    else onLog(survey.add(names, report), found.files);
  }
  for await (const [found, pace] of logsIn(files, stretchOf(whole, 0, FIRST)))
    await check(found, pace, false);
  for (const [at, family] of waiting.entries()) {
    const pace = stretchOf(stretchOf(whole, FIRST, 1), at / waiting.length, (at + 1) / waiting.length);
    await check(await attempt(family, () => readTogether(family, pace)), pace, true);
  }
}
