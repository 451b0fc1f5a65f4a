// A logger sets a full file aside under a new name. Such parts are one log.
import type { Log } from '../read/recorder.ts';

export const LOG_ENDINGS = ['json', 'jsonl', 'ndjson', 'traj', 'log', 'txt'];
/** What follows the ending in `agent.log.1`, `agent.log.2026-12-30` and `agent.log-20261230.gz`. */
const ROTATED = /[._-](\d[\dT.:_-]*|old)(\.(gz|zst|bz2|xz|zip))?$/;

const endsAsLog = (name: string): boolean =>
  LOG_ENDINGS.some((ending) => name.toLowerCase().endsWith(`.${ending}`));

/** The name that a file had before it was rotated. */
export function firstNameOf(name: string): string {
  return endsAsLog(name.replace(ROTATED, '')) ? name.replace(ROTATED, '') : name;
}

export const hasLogEnding = (name: string): boolean =>
  endsAsLog(firstNameOf(name).replace(/\.(gz|zst|bz2|xz|zip)$/i, ''));

/** Sorts from the oldest. A higher number is older, but a higher date is newer. */
function ageOf(name: string): string {
  const stamp = name.slice(firstNameOf(name).length + 1).replace(/\.[a-z]\w+$/, '');
  return /^(\d{1,5}|old)$/.test(stamp) ? String(1e5 - (Number(stamp) || 1)) : stamp || 'newest';
}

/** Reads the texts of a log's parts as one, and gives each line that it names back to its part. */
export async function readParts(
  given: readonly { name: string; text: string }[],
  read: (text: string) => Log | Promise<Log>,
): Promise<Log> {
  const parts = given.toSorted((one, other) =>
    ageOf(one.name).localeCompare(ageOf(other.name), 'en', { numeric: true }),
  );
  const texts = parts.map(({ text }) => (text === '' || text.endsWith('\n') ? text : `${text}\n`));
  const lengths = texts.map((text) => text.split('\n').length - 1);
  function placeOf(line: number, at = 0): { file: string | undefined; line: number } {
    const length = lengths[at] ?? Infinity;
    return line > length ? placeOf(line - length, at + 1) : { file: parts[at]?.name, line };
  }
  const placed = (sentence: string): string =>
    sentence.replace(/\bline (\d+)/, (_, line) => `line ${placeOf(+line).line} of ${placeOf(+line).file}`);
  const log = await read(texts.join(''));
  for (const { steps } of log.runs)
    for (const step of steps) if (step.line) Object.assign(step, placeOf(step.line));
  return { ...log, unread: log.unread.map(placed) };
}
