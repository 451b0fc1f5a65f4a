// A logger sets a full file aside under a new name. Such parts are one log, the oldest first.
import { entryIn } from '../log.ts';
import type { Log } from '../read/recorder.ts';
import type { LogFile } from './files.ts';

export const LOG_ENDINGS = ['json', 'jsonl', 'ndjson', 'traj', 'log', 'txt'];
/** `agent.log`, `agent.log.1`, `agent.log.2026-12-30`, `agent.log-20261230.gz`. */
export const LOG_NAME = new RegExp(
  `^(.*\\.(?:${LOG_ENDINGS.join('|')}))(?:[._-](\\d[\\dT.:_-]*|old))?(\\.(gz|zst|bz2|xz|zip))?$`,
  'is',
);
/** `agent-2026-12-30.log` is a part of `agent.log`, if that is there too. */
const DATED = /[._-](\d{4}-?\d\d-?\d\d[\dT._-]*)(\.log)$/;

/** Puts a log's older parts under its newest. A higher number is older, and a higher date is newer. */
export function withOlderParts(files: readonly LogFile[]): LogFile[] {
  const names = new Set(files.map(({ name }) => name));
  const logs = new Map<string, { file: LogFile; order: string }[]>();
  for (const file of files) {
    const [, named = file.name, after] = LOG_NAME.exec(file.name) ?? [];
    const current = named.replace(DATED, '$2');
    const [log, stamp] = names.has(current) ? [current, after ?? DATED.exec(named)?.[1]] : [named, after];
    const order =
      stamp === undefined ? 'newest' : /^(\d{1,5}|old)$/.test(stamp) ? String(1e5 - (+stamp || 1)) : stamp;
    // A compressed copy of the current file is no part of it.
    entryIn(logs, stamp === undefined && named !== file.name ? file.name : log, () => []).push({
      file,
      order,
    });
  }
  return [...logs.values()].map((parts) => {
    const older = parts
      .sort((one, other) => one.order.localeCompare(other.order, 'en', { numeric: true }))
      .map(({ file }) => file);
    const newest = older.pop() as LogFile;
    return older.length === 0 ? newest : { name: newest.name, bytes: () => newest.bytes(), older };
  });
}

/** Reads the texts of a log's parts as one, and gives each line that it names back to its part. */
export async function readParts(
  parts: readonly { name: string; text: string }[],
  read: (text: string) => Log | Promise<Log>,
): Promise<Log> {
  const texts = parts.map(({ text }) => (text === '' || text.endsWith('\n') ? text : `${text}\n`));
  const lengths = texts.map((text) => text.split('\n').length - 1);
  function placeOf(line: number): { file: string | undefined; line: number } {
    let at = 0;
    for (; at < parts.length - 1 && line > (lengths[at] ?? 0); at += 1) line -= lengths[at] ?? 0;
    return { file: parts[at]?.name, line };
  }
  const placed = (sentence: string): string =>
    sentence.replace(/\bline (\d+)/, (_, line) => Object.values(placeOf(+line)).join(', line '));
  const log = await read(texts.join(''));
  const runs = log.runs.map((run) => ({
    ...run,
    steps: run.steps.map((step) => ({ ...step, ...(step.line && placeOf(step.line)) })),
  }));
  return { ...log, unread: log.unread.map(placed), runs };
}
