import type { Step } from '../sim/trace.ts';

/** What a log says of where the agent stands, so that a relative path or a bare `edit` can be placed. */
export interface Workspace {
  readonly directory?: string | undefined;
  readonly openFile?: string | undefined;
}

/** `cancelled` means that the call never ran, or that the user rejected it. */
export type Reported = 'succeeded' | 'failed' | 'cancelled';

export interface LogStep extends Step<Workspace> {
  /** For a result, what the format's own flag or exit code says. Absent where the format says nothing. */
  readonly reported?: Reported | undefined;
  /** For an action, the log hides some or all of its arguments, so two that look alike may differ. */
  readonly redacted?: true | undefined;
  /** The line that holds its record, from 1, where a record takes one line. */
  readonly line?: number | undefined;
  /** Its file's name, where several logs were joined. */
  readonly file?: string | undefined;
}

export type LogTrace = readonly LogStep[];

export interface LogRun {
  readonly name: string;
  readonly steps: LogTrace;
  /** The log starts in the middle of this run, so the agent may have seen more than it shows. */
  readonly partial?: true | undefined;
  /** The user took these steps back. */
  readonly rewound?: true;
  readonly kin?: Kin | undefined;
}

/** The ids that tie a run to runs in other files. */
export interface Kin {
  readonly sessions: string[];
  /** The session that started it, if the whole run is a subagent's. */
  parent: string | undefined;
  /** The id of each subagent whose steps it holds, by name. */
  readonly subagents: Map<string, string>;
  /** The ids of the subagents that it says it started. */
  readonly started: string[];
}

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A value's fields. What is no object has none, so a log of any shape can be read without a check at each level. */
export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** A name or an id: text that is not empty, or a number. */
export function nameOf(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** A map's value for a key, made on first use. */
export function entryIn<Key, Item>(map: Map<Key, Item>, key: Key, make: (key: Key) => NoInfer<Item>): Item {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make(key)));
  return value;
}

/** The start of some text, on one line. */
export function clipped(text: string, limit: number): string {
  const line = text
    .slice(0, limit * 4)
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > limit || text.length > limit * 4 ? `${line.slice(0, limit)}…` : line;
}
