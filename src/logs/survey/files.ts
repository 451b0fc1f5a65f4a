// The files that make up one log, and how they are read.
import { decodeText } from '../../formats/decode.ts';
import { partOf, type Job } from '../../sim/job.ts';
import { decodersFor, inflate } from '../read/inflate.ts';
import { joinLogs } from '../read/join.ts';
import { checkSize } from '../read/limits.ts';
import { readLog } from '../read/read.ts';
import type { Log } from '../read/recorder.ts';
import { firstNameOf, hasLogEnding, LOG_ENDINGS, readParts } from './rotated.ts';

export interface LogFile {
  readonly name: string;
  /** May be called more than once. Throws an InputError that says why it cannot be opened. */
  bytes(): Uint8Array | Promise<Uint8Array>;
}

/** How work is run: straight through by the command, and in slices by a page. */
export interface Pace {
  run<Value>(job: Job<Value>): Value | Promise<Value>;
  progress(share: number): void;
}

/** The same pace, for one stretch of the work. */
export function stretchOf(pace: Pace, from: number, to: number): Pace {
  pace.progress(from);
  return {
    run: (job) => pace.run(partOf(job, from, to)),
    progress: (share) => pace.progress(from + share * (to - from)),
  };
}

/** What macOS and Claude Code keep beside logs. */
const BESIDE_LOGS = /^\._|\.meta\.json$|^sessions-index\.json$/;

export const NO_LOG_NAMES = `No file there is named as a log: none ends in .${LOG_ENDINGS.join(', .')}.`;

export const mayHoldLogs = (folder: string): boolean => !/^(\.git|node_modules|tool-results)$/.test(folder);

/** Whether a file that is found in a folder should be read. One that is given by name always is. */
export const isNamedAsLog = (file: string): boolean => hasLogEnding(file) && !BESIDE_LOGS.test(file);

export async function contentOf(file: LogFile, pace: Pace): Promise<Uint8Array> {
  const bytes = await file.bytes();
  return pace.run(inflate(bytes, await decodersFor(bytes)));
}

/** One log from a file, its rotated parts and its subagents' files. `first` is the log without them, if it has been read. */
export async function readTogether(files: readonly LogFile[], pace: Pace, first?: Log): Promise<Log> {
  const name = firstNameOf(files[0]?.name ?? '');
  const logs = first ? [{ name, log: first }] : [];
  const parts = [];
  let size = 0;
  for (const file of files) {
    const isPart = firstNameOf(file.name) === name;
    if (isPart && first) continue;
    const content = await contentOf(file, pace);
    if (file !== files[0]) checkSize((size += content.length), 'With its other files, it');
    if (isPart && files.length > 1) parts.push({ name: file.name, text: decodeText(content) });
    else logs.push({ name: file.name, log: await pace.run(readLog(content)) });
  }
  if (parts.length > 0)
    logs.unshift({ name, log: await readParts(parts, (text) => pace.run(readLog(text))) });
  return logs.length === 1 && logs[0] ? logs[0].log : joinLogs(logs);
}
