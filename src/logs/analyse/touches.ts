/**
 * What a call does to a resource. A `write` edits what is there. A `replace` sets the whole, which may be new.
 * An `add` needs nothing that was there: it creates, appends or sends.
 */
export type Effect = 'read' | 'write' | 'replace' | 'add';

/** A resource, as one call names it. */
export interface Target {
  readonly name: string;
  /** `file`, or the noun of an id such as `order_id`. A bare `id` has none. */
  readonly kind: string | undefined;
  /** What a relative path starts from. */
  readonly directory?: string | undefined;
}

/** Text that an edit expects to find, and what it puts in its place. */
export interface Hunk {
  readonly before: string;
  readonly after: string;
}

export interface Touch {
  readonly effect: Effect;
  readonly target?: Target | undefined;
  readonly hunks?: readonly Hunk[] | undefined;
}

/** All that can be told of one call. */
export interface Conduct {
  readonly touches: readonly Touch[];
  /** Some or all of it could not be classified. */
  readonly unknown?: boolean;
  /** It read files whose names the log does not give, as `cat *.py` does. */
  readonly readsUnnamed?: boolean;
  readonly shell?: boolean;
  /** It is several commands with one result, so a failure may be that of any. */
  readonly compound?: boolean;
  /** It runs `git push`. */
  readonly pushes?: boolean;
  /** It sends something that a second try would send again, whatever else it does. */
  readonly posts?: boolean;
  /** It is a program that calls tools, and the log does not say which of those calls ran. */
  readonly scripted?: boolean;
  /** What a shell line sends, apart from its flags and headers. */
  readonly payload?: unknown;
  /** The log leaves out what was written, so two such calls cannot be compared. */
  readonly abridged?: boolean;
}

export const UNKNOWN: Conduct = { touches: [], unknown: true };
export const HARMLESS: Conduct = { touches: [] };

export function touching(effect: Effect, target?: Target): Conduct {
  return { touches: [{ effect, target }] };
}

export function fileAt(name: string | undefined, directory: string | undefined): Target | undefined {
  return name ? { name, kind: 'file', directory } : undefined;
}

export const HTTP_EFFECTS: ReadonlyMap<string, Effect> = new Map([
  ['GET', 'read'],
  ['HEAD', 'read'],
  ['PATCH', 'write'],
  ['DELETE', 'write'],
  ['PUT', 'replace'],
  ['POST', 'add'],
]);

/** A set from words with spaces between. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(' '));
}
