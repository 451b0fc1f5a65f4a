// Many files, read one log at a time, so that memory holds only the log in hand.
import { decodeText } from '../../formats/decode.ts';
import { InputError } from '../../sim/input-error.ts';
import { exposedIn } from '../analyse/elsewhere.ts';
import { entryIn, type Kin } from '../log.ts';
import type { Log } from '../read/recorder.ts';
import { checkWith } from '../report.ts';
import { contentOf, readTogether, stretchOf, type LogFile, type Pace } from './files.ts';
import { firstNameOf } from './rotated.ts';
import type { Digest, Survey } from './survey.ts';

type Files = readonly LogFile[];

/** Claude Code and Codex open a subagent's file with this mark. Only reading it can be sure. */
const SUBAGENT = /isSidechain\\?":\s*true|parent_thread_id/;
const HEAD_BYTES = 2 ** 16;

/** Gives the reason in place of what cannot be read. It leaves out the list of formats, which every file would repeat. */
function attempt<Value>(reading: Promise<Value>): Promise<Value | string> {
  return reading.catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    return typeof error.cause === 'string' ? error.cause : error.message;
  });
}

async function kinIn(file: LogFile, pace: Pace): Promise<Kin | undefined> {
  const head = decodeText((await contentOf(file, pace)).subarray(0, HEAD_BYTES));
  return SUBAGENT.test(head)
    ? (await readTogether([file], pace)).runs.findLast(({ kin }) => kin)?.kin
    : undefined;
}

/** Each of some items, with its own stretch of the pace. */
function* turns<Item>(items: readonly Item[], pace: Pace, from: number, to: number): Generator<[Item, Pace]> {
  const each = (to - from) / items.length;
  for (const [at, item] of items.entries())
    yield [item, stretchOf(pace, from + at * each, from + (at + 1) * each)];
}

/** The files of each log, and apart from them the subagents' files, by the session that they descend from. */
async function sortOut(files: Files, whole: Pace): Promise<[logs: Files[], subagents: Map<string, Files>]> {
  const logs = new Map<string, LogFile[]>();
  const parents = new Map<string | LogFile, string>();
  for (const [file, pace] of turns(files, whole, 0, 0.05)) {
    const kin = await attempt(kinIn(file, pace));
    if (typeof kin !== 'object' || kin.parent === undefined)
      entryIn(logs, firstNameOf(file.name), () => []).push(file);
    else for (const child of [file, ...kin.sessions]) parents.set(child, kin.parent);
  }
  const subagents = new Map<string, LogFile[]>();
  for (const file of files) {
    let root = parents.get(file);
    for (let hops = 0; root !== undefined && parents.has(root) && hops < 100; hops += 1)
      root = parents.get(root);
    if (root !== undefined) entryIn(subagents, root, () => []).push(file);
  }
  return [[...logs.values()], subagents];
}

/** Checks every log in some files, and adds each to the survey. A file that cannot be read does not stop the rest. */
export async function checkFiles(
  given: Files,
  survey: Survey,
  whole: Pace,
  onLog: (digest: Digest, files: Files) => void,
): Promise<void> {
  /** Logs that may have replaced another's write. They are read again once all the writes are known. */
  const waiting: Files[] = [];
  async function check(files: Files, log: Log | string, pace: Pace, again = false): Promise<void> {
    const names = files.map(({ name }) => name);
    if (typeof log === 'string') return onLog(survey.add(names, log), files);
    const writes = again ? survey.writes : undefined;
    const report = await stretchOf(pace, 1, 1).run(checkWith(log, survey.corrections, writes));
    if (!again) survey.writes.add(report.runs, names[0]);
    if (!again && report.runs.some((run) => exposedIn(run).length > 0)) waiting.push(files);
    else onLog(survey.add(names, report), files);
  }

  const [logs, subagents] = await sortOut(given, whole);
  const orphans = new Set(subagents.values());
  for (const [own, pace] of turns(logs, whole, 0.05, 0.8)) {
    const alone = await attempt(readTogether(own, pace));
    const sessions = typeof alone === 'string' ? [] : alone.runs.flatMap(({ kin }) => kin?.sessions ?? []);
    const children = [...new Set(sessions)].map((session) => subagents.get(session) ?? []);
    for (const files of children) orphans.delete(files);
    const family = [...own, ...children.flat()];
    const log = typeof alone === 'string' ? alone : await attempt(readTogether(family, pace, alone));
    await check(family, log, pace);
  }
  for (const [files, pace] of turns([...orphans], whole, 0.8, 0.85))
    await check(files, await attempt(readTogether(files, pace)), pace);
  for (const [files, pace] of turns(waiting, whole, 0.85, 1))
    await check(files, await attempt(readTogether(files, pace)), pace, true);
}
