import { fieldsOf, nameOf } from '../log.ts';
import { HARMLESS, touching, UNKNOWN, wordSet, type Conduct, type Effect, type Target } from './touches.ts';

export type Role = Effect | 'none' | 'unknown';

export const ROLES: readonly Role[] = ['read', 'write', 'replace', 'add', 'none', 'unknown'];

export function withRole(role: Role, target: Target | undefined): Conduct {
  if (role === 'none') return HARMLESS;
  return role === 'unknown' ? UNKNOWN : touching(role, target);
}

/** The reader's word on a tool, in place of the guess. */
export interface Correction {
  readonly role?: Role | undefined;
  /** The argument that names the resource. Empty where none does. */
  readonly argument?: string | undefined;
}

export type Corrections = ReadonlyMap<string, Correction>;

const SEARCHES = 'search find grep glob ls list query scan';

const VERBS: readonly (readonly [Role, ReadonlySet<string>])[] = [
  [
    'read',
    wordSet(
      `${SEARCHES} read get view cat fetch look lookup show describe retrieve access check inspect load observe examine peek select download`,
    ),
  ],
  [
    'write',
    wordSet(
      'edit update modify change patch replace insert cancel delete remove rename exchange return refund close assign approve adjust increment decrement',
    ),
  ],
  ['replace', wordSet('write overwrite save put set upsert upload store')],
  [
    'add',
    wordSet(
      'create add append send post book reserve place pay charge transfer withdraw deposit buy purchase take publish schedule push commit submit',
    ),
  ],
];

/** These keep the agent's own notes, compute, or end the run. */
const TOUCHES_NOTHING =
  /^(todo ?(write|read)|write todos|(update|exit|enter) plan.*|think.*|finish|final .*|submit|done|calculat.*|task (create|update|list|get)|transfer to (\w+ )?agents?|attempt completion)$/;
/** These act on a screen or a process, where the same call twice is no repeat. */
const BEYOND_GUESSING = /\b(stdin|browser|screenshot|click)\b/;
const SEARCH_VERBS = wordSet(SEARCHES);

export function wordsOf(name: string): string[] {
  const own = name.slice(0, 200).replace(/^mcp__.*__/, '');
  return (own.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
}

/** By the first verb in its name. */
export function guessRole(words: readonly string[]): Role {
  const phrase = words.join(' ');
  if (TOUCHES_NOTHING.test(phrase)) return 'none';
  if (BEYOND_GUESSING.test(phrase)) return 'unknown';
  if (phrase === 'open file') return 'read';
  if (phrase === 'search replace' || phrase.endsWith(' and replace')) return 'write';
  for (const word of words) {
    const role = VERBS.find(([, verbs]) => verbs.has(word))?.[0];
    if (role) return role;
  }
  return 'unknown';
}

const PATH_KEY = /^((target|absolute|relative|notebook)_?)?(file_?path|file_?name|path|file)$/i;
const ID_SUFFIX = /(_(id|ids|key|number|no|ref)|Id|ID|Key|Number)$/;
/** These end like an id, and name the request or its guard. */
const NOT_A_RESOURCE = /^(request|api|call|tool|version|revision|page)/i;
const PAYS_OR_SENDS = wordSet(
  'pay payment charge transfer withdraw deposit buy purchase refund book reserve send',
);
export const paysOrSends = (words: readonly string[]): boolean =>
  words.some((word) => PAYS_OR_SENDS.has(word));

/** A bare `key` names an entry in a store, but to a tool that pays or sends it names the request. */
export const isIdempotencyKey = (key: string, words: readonly string[]): boolean =>
  /idempoten|dedup|^(nonce|client_?(request_?)?token)$/i.test(key) ||
  (/^(key|(request|operation)_?(id|key))$/i.test(key) && paysOrSends(words));

function nounOf(key: string): string {
  return wordsOf(key.replace(ID_SUFFIX, '')).join(' ');
}

/** A path, else the id of the thing in the tool's name, else any id. */
export function guessArgument(words: readonly string[], args: unknown): string | undefined {
  const fields = fieldsOf(args);
  const keys = Object.keys(fields).filter((key) => nameOf(fields[key]) && !isIdempotencyKey(key, words));
  const path = keys.find((key) => PATH_KEY.test(key));
  if (path) return path;
  const ids = keys.filter((key) => ID_SUFFIX.test(key) && !NOT_A_RESOURCE.test(key));
  const inName = (key: string): boolean => words.some((word) => word.replace(/s$/, '') === nounOf(key));
  return (
    ids.find(inName) ??
    keys.find((key) => /^(id|key|url|uri|resource)$/i.test(key)) ??
    ids[0] ??
    keys.find(
      (key) => inName(key) && !/^(message|text|content|query|status|email|comment|note)$/.test(key),
    ) ??
    keys.find((key) => /^(name|sku|bin)$/.test(key))
  );
}

const looksLikeFile = (name: string): boolean => /[^./]\.[a-z]\w{0,7}$/i.test(name) && !/@|:\/\//.test(name);

/** The resource in an argument. With no key, the call was given bare text, as in `Edit[notes.txt, …]`. */
export function targetIn(
  words: readonly string[],
  args: unknown,
  key: string | undefined,
  directory: string | undefined,
): Target | undefined {
  const searches = words.some((word) => SEARCH_VERBS.has(word));
  if (typeof args === 'string') {
    const name = /^\s*["']?([\w#./~-]+)["']?\s*(?:[,|:;\n]|$)/.exec(args.slice(0, 500))?.[1];
    if (!name || searches || key === '') return undefined;
    return { name, kind: looksLikeFile(name) ? 'file' : undefined, directory };
  }
  const name = key === undefined ? undefined : nameOf(fieldsOf(args)[key]);
  if (key === undefined || name === undefined) return undefined;
  // A search is given a folder, more often than not.
  if (PATH_KEY.test(key))
    return searches && !looksLikeFile(name) ? undefined : { name, kind: 'file', directory };
  return { name, kind: /^(id|key|name|resource)$/i.test(key) ? undefined : nounOf(key) };
}
