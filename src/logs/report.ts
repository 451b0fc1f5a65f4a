import { readCommand } from './analyse/commands.ts';
import type { Writes } from './analyse/elsewhere.ts';
import type { Corrections } from './analyse/roles.ts';
import { partOf, type Job } from '../sim/job.ts';
import { checkLog, type Report } from './check.ts';
import { readLog } from './read/read.ts';
import type { Log } from './read/recorder.ts';

/** The share of the time that goes on reading a log. Checking it takes the rest. */
export const READING = 0.75;

/** Analyses each of a log's runs, with its shell lines, patches and SQL. */
export function checkWith(log: Log, corrections?: Corrections, writes?: Writes): Job<Report> {
  return checkLog(log, { corrections, readCommand }, writes);
}

/** Reads a log in any format, and analyses each of its runs. */
export function* reportOn(source: Uint8Array | string, corrections?: Corrections): Job<Report> {
  const log = yield* partOf(readLog(source), 0, READING);
  return yield* partOf(checkWith(log, corrections), READING, 1);
}
