// Several files, read one log at a time, so that memory holds only the log in hand.
import { decodeText } from '../../formats/decode.ts';
import { InputError } from '../../sim/input-error.ts';
import { partOf, type Job } from '../../sim/job.ts';
import { listed } from '../../sim/words.ts';
import { entryIn } from '../log.ts';
import { decodersFor, inflate } from '../read/inflate.ts';
import { joinLogs, mayBeSubagent } from '../read/join.ts';
import { checkSize } from '../read/limits.ts';
import { readLog } from '../read/read.ts';
import type { Log } from '../read/recorder.ts';
import { LOG_ENDINGS, LOG_NAME, readParts, withOlderParts } from './rotated.ts';

export interface LogFile {
  readonly name: string;
  /** May be called more than once. Throws an InputError that says why it cannot be opened. */
  bytes(): Uint8Array | Promise<Uint8Array>;
  /** The parts of the same log that were rotated out of it, the oldest first. */
  readonly older?: readonly LogFile[];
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

export const NO_LOG_NAMES = `No file there is named as a log: none ends in ${listed(
  LOG_ENDINGS.map((ending) => `.${ending}`),
  'or',
)}.`;

export const mayHoldLogs = (folder: string): boolean => !/^(\.git|node_modules|tool-results)$/.test(folder);

/** Whether a file that is found in a folder should be read. One that is given by name always is. */
export const isNamedAsLog = (file: string): boolean => LOG_NAME.test(file) && !BESIDE_LOGS.test(file);

async function contentOf(file: LogFile, pace: Pace): Promise<Uint8Array> {
  const bytes = await file.bytes();
  return pace.run(inflate(bytes, await decodersFor(bytes)));
}

export async function readFile(file: LogFile, pace: Pace): Promise<Log> {
  if (!file.older) return pace.run(readLog(await contentOf(file, pace)));
  const parts = [];
  let size = 0;
  for (const part of [...file.older, file]) {
    const content = await contentOf(part, pace);
    checkSize((size += content.length), 'With its rotated parts, it');
    parts.push({ name: part.name, text: decodeText(content) });
  }
  return readParts(parts, (text) => pace.run(readLog(text)));
}

export const namesOf = (files: readonly LogFile[]): string[] =>
  files.flatMap((file) => [file, ...(file.older ?? [])].map(({ name }) => name));

/** One log from a session's file and its subagents'. `first` is the first file's, if it has been read. */
export async function readTogether(files: readonly LogFile[], pace: Pace, first?: Log): Promise<Log> {
  const [head, ...subagents] = files as [LogFile, ...LogFile[]];
  const logs = [{ name: head.name, log: first ?? (await readFile(head, pace)) }];
  let size = 0;
  for (const file of subagents) {
    const content = await contentOf(file, pace);
    checkSize((size += content.length), 'With its session’s other files, it');
    logs.push({ name: file.name, log: await pace.run(readLog(content)) });
  }
  return logs.length === 1 && logs[0] ? logs[0].log : joinLogs(logs);
}

/** A log with the files that it was read from, or a file with the reason that it could not be read. */
export type Found = { readonly files: readonly LogFile[] } & (
  { readonly log: Log } | { readonly error: string }
);

export async function attempt(files: readonly LogFile[], read: () => Promise<Log>): Promise<Found> {
  try {
    return { files, log: await read() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The cause leaves out the list of formats, which would be the same for every file.
    return { files, error: typeof error.cause === 'string' ? error.cause : error.message };
  }
}

const sessionsIn = ({ runs }: Log): string[] => runs.flatMap(({ kin }) => kin?.sessions ?? []);

interface Subagent {
  readonly file: LogFile;
  readonly parent: string;
  readonly sessions: readonly string[];
}

async function asSubagent(file: LogFile, pace: Pace): Promise<Subagent | undefined> {
  try {
    const content = await contentOf(file, pace);
    if (file.older || !mayBeSubagent(content)) return undefined;
    const log = await pace.run(readLog(content));
    const parent = log.runs.findLast(({ kin }) => kin)?.kin?.parent;
    return parent === undefined ? undefined : { file, parent, sessions: sessionsIn(log) };
  } catch (error) {
    // It is told of when its turn comes.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The share of the time that goes on finding the subagents' files. */
const SORTING = 0.05;

/** Each log in some files, where a session and its subagents are one. `pace` covers what the caller does with it too. */
export async function* logsIn(given: readonly LogFile[], whole: Pace): AsyncGenerator<[Found, Pace]> {
  const files = withOlderParts(given);
  const turn = (at: number, from: number, to: number): Pace => {
    const each = (to - from) / files.length;
    return stretchOf(whole, from + at * each, from + (at + 1) * each);
  };
  const byParent = new Map<string, Subagent[]>();
  const heads: LogFile[] = [];
  for (const [at, file] of files.entries()) {
    const subagent = await asSubagent(file, turn(at, 0, SORTING));
    if (subagent) entryIn(byParent, subagent.parent, () => []).push(subagent);
    else heads.push(file);
  }

  const joined = new Set<LogFile>();
  function descendantsOf(sessions: readonly string[]): LogFile[] {
    const found = new Set(sessions.flatMap((session) => byParent.get(session) ?? []));
    for (const { file, sessions: own } of found) {
      joined.add(file);
      for (const session of own) for (const child of byParent.get(session) ?? []) found.add(child);
    }
    return [...found].map(({ file }) => file);
  }

  for (const [at, file] of heads.entries()) {
    const pace = turn(Math.min(at + joined.size, files.length - 1), SORTING, 1);
    const alone = await attempt([file], () => readFile(file, pace));
    const family = [file, ...('log' in alone ? descendantsOf(sessionsIn(alone.log)) : [])];
    if ('error' in alone || family.length === 1) {
      yield [alone, pace];
      continue;
    }
    const together = await attempt(family, () => readTogether(family, pace, alone.log));
    if ('log' in together) yield [together, pace];
    else for (const found of [alone, { ...together, files: family.slice(1) }]) yield [found, pace];
  }

  // Subagents whose session was not given are still joined to each other, the eldest first.
  const children = new Set([...byParent.values()].flat().flatMap(({ sessions }) => sessions));
  const parents = [...byParent.keys()].sort((one, other) => +children.has(one) - +children.has(other));
  for (const parent of parents) {
    if (byParent.get(parent)?.every(({ file }) => joined.has(file))) continue;
    const pace = turn(heads.length + joined.size, SORTING, 1);
    const family = descendantsOf([parent]);
    yield [await attempt(family, () => readTogether(family, pace)), pace];
  }
}
