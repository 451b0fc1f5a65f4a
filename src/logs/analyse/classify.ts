import { fieldsOf, nameOf, type LogStep } from '../log.ts';
import { hunksIn } from './quotes.ts';
import {
  guessArgument,
  guessRole,
  targetIn,
  withRole,
  wordsOf,
  type Corrections,
  type Role,
} from './roles.ts';
import { fileAt, HTTP_EFFECTS, type Conduct } from './touches.ts';

export interface Guidance {
  readonly corrections?: Corrections | undefined;
  /** Reads shell lines, patches and SQL. It is passed in so that a page can load it only with a log that needs it. */
  readonly readCommand?: (step: LogStep, words: readonly string[]) => Conduct | undefined;
}

/** What was guessed of one tool, for the reader to check. */
export class ToolGuess {
  readonly words: readonly string[];
  /** The role that its name suggests. */
  readonly named: Role;
  calls = 0;
  /** How many of them could not be classified. */
  unknown = 0;
  /** `varies` where its calls differ, as shell commands do. */
  role: Role | 'varies';
  argument: string | undefined;
  /** Its resources are found in a command or in bare text, and not in one argument. */
  fromText = false;
  /** The arguments that could name a resource. */
  readonly keys = new Set<string>();

  constructor(readonly tool: string) {
    this.words = wordsOf(tool);
    this.role = this.named = guessRole(this.words);
  }
}

const MOST_KEYS = 30;

/** One tool may do several things, and be told which by an argument: `{command: "view"}`, `{method: "PUT"}`. */
function toldRole(args: unknown): Role | undefined {
  const { command, operation, action, method } = fieldsOf(args);
  if (typeof method === 'string' && HTTP_EFFECTS.has(method.toUpperCase()))
    return HTTP_EFFECTS.get(method.toUpperCase());
  const told = command ?? operation ?? action;
  const role = typeof told === 'string' && /^\w+$/.test(told) ? guessRole(wordsOf(told)) : 'unknown';
  return role === 'unknown' ? undefined : role;
}

function readsEach(paths: readonly unknown[], directory: string | undefined): Conduct {
  const names = paths.map((path) => nameOf(fieldsOf(path).path ?? path));
  const spelled = names.filter((name) => !/\*|\/$/.test(name ?? ''));
  return {
    touches: spelled.map((name) => ({ effect: 'read', target: fileAt(name, directory) })),
    readsUnnamed: spelled.length < names.length,
  };
}

/** Two names that the log hides may be of one resource or of two. */
function withoutHiddenNames(conduct: Conduct): Conduct {
  const touches = conduct.touches.map((touch) =>
    /redacted|\[filtered|\[scrubbed|\*{3}/i.test(touch.target?.name ?? '') ? { effect: touch.effect } : touch,
  );
  return { ...conduct, touches };
}

function roleOf({ touches, unknown }: Conduct): Role | 'varies' {
  const [first] = touches;
  if (!first) return unknown ? 'unknown' : 'none';
  return touches.every(({ effect }) => effect === first.effect) ? first.effect : 'varies';
}

/** Tells what a call does, and adds it to the guess at its tool. */
export function classify(step: LogStep, guess: ToolGuess, guidance: Guidance): Conduct {
  const { args, state } = step;
  const { tool, words, named } = guess;
  const fields = fieldsOf(args);
  const spelled = guidance.readCommand?.(step, words);
  // An edit that replaces nothing makes a new file.
  const guessed = fields.old_string === '' ? 'add' : (toldRole(args) ?? named);
  const seen = spelled ? roleOf(spelled) : guessed;
  const argument = spelled ? undefined : guessArgument(words, args);
  guess.role = guess.calls === 0 || guess.role === seen ? seen : 'varies';
  guess.calls += 1;
  guess.argument ??= argument;
  guess.fromText ||= spelled !== undefined || typeof args === 'string';
  for (const key in fields) if (guess.keys.size < MOST_KEYS && nameOf(fields[key])) guess.keys.add(key);

  const correction = guidance.corrections?.get(tool);
  const role = correction?.role ?? guessed;
  const key = correction?.argument ?? argument;
  let conduct = spelled;
  if (!conduct || correction?.role) {
    const target =
      spelled && key === undefined ? spelled.touches[0]?.target : targetIn(words, args, key, state.directory);
    conduct =
      role === 'write'
        ? { touches: [{ effect: role, target, hunks: hunksIn(args) }] }
        : withRole(role, target);
  }
  if (step.redacted) conduct = withoutHiddenNames(conduct);
  if (conduct.unknown) guess.unknown += 1;
  const paths = fields.paths ?? fields.file_paths ?? fields.files ?? fields.include;
  return role === 'read' && Array.isArray(paths) ? readsEach(paths, state.directory) : conduct;
}
