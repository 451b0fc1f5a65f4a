import * as v from 'valibot';
import { shaped } from '../../formats/shape.ts';
import { isData } from '../../sim/challenges/data.ts';
import { messageOf } from '../../sim/foreign.ts';
import { InputError } from '../../sim/input-error.ts';
import { CASE_IDS, type CaseId } from '../../sim/race/cases.ts';

type Later<Value> = Value | Promise<Value>;
/** A name whose value is undefined is left out, as when it is read from `process.env`. */
type Named = Readonly<Record<string, string | undefined>>;

export interface StdioServer {
  readonly command: string;
  readonly args?: readonly string[] | undefined;
  /** It gets these, and the MCP SDK's minimal environment. */
  readonly env?: Named | undefined;
  readonly cwd?: string | undefined;
}

export interface HttpServer {
  readonly url: string | URL;
  readonly headers?: Named | undefined;
}

export interface ProbeCall {
  readonly tool: string;
  readonly args?: Readonly<Record<string, unknown>> | undefined;
}

/** How to make one small edit that leaves a mark in a server's data. `folder` is a scratch folder, new for each case. */
export interface Probe {
  /** Fills the folder. */
  setup?(folder: string): unknown;
  server(folder: string): Later<StdioServer | HttpServer>;
  /** The call that shows the data. */
  read(folder: string): Later<ProbeCall>;
  /** The call that adds `mark`. `seen` is the text of this writer's earlier read. */
  write(folder: string, seen: string, mark: string): Later<ProbeCall>;
  /** Whether a write's reply means that it was saved. Without this, any reply but an error does. */
  saved?(reply: string): Later<boolean>;
  /** The part of a read's text in which marks are counted. */
  data?(reply: string): Later<string>;
  /** Cases that do not apply. */
  readonly skip?: readonly Exclude<CaseId, 'calm'>[];
}

/** The server or the probe went wrong, so that a case cannot go on. */
export class Fault extends Error {
  readonly stderr: string | undefined;

  constructor(message: string, stderr?: string) {
    super(message);
    this.stderr = stderr;
  }
}

const optionalFunction = v.optional(v.function());
const PROBE = v.strictObject({
  setup: optionalFunction,
  server: v.function(),
  read: v.function(),
  write: v.function(),
  saved: optionalFunction,
  data: optionalFunction,
  skip: v.optional(v.array(v.picklist(CASE_IDS.filter((id) => id !== 'calm')))),
});

export function checkProbe(given: unknown): asserts given is Probe {
  shaped(PROBE, given, (problem) => {
    throw new InputError(`This is not a probe. ${problem}`);
  });
}

// These messages leave out what was given, which may be a secret.
const text = v.string('text is expected');
const named = v.optional(v.record(text, v.optional(text), 'an object of names and their text is expected'));
const url = v.custom<string | URL>(
  (given) => /^https?:/i.test(String(given)) && URL.canParse(String(given)),
  'an http or https address is expected',
);
const STDIO = v.strictObject({
  command: v.pipe(text, v.nonEmpty('this is empty')),
  args: v.optional(v.array(text, 'a list is expected')),
  env: named,
  cwd: v.optional(text),
});
const HTTP = v.strictObject({ url, headers: named });
const CALL = v.strictObject({
  tool: v.pipe(v.string(), v.nonEmpty('fill in the name of one of the server’s tools')),
  args: v.optional(
    v.pipe(
      v.record(v.string(), v.unknown()),
      v.check((args) => isData(args), 'JSON data is expected'),
    ),
  ),
});

const ANSWERS = {
  setup: v.unknown(),
  server: v.pipe(
    v.looseObject({}, '{command, args} or {url} is expected'),
    v.lazy((given) => ('url' in (given as object) ? HTTP : STDIO)),
  ),
  read: CALL,
  write: CALL,
  saved: v.pipe(v.unknown(), v.transform(Boolean)),
  data: v.string(),
};
type Field = keyof typeof ANSWERS;

/** Calls one of a probe's functions, and checks its answer. */
export async function ask<Name extends Field>(
  probe: Probe,
  name: Name,
  ...args: Parameters<NonNullable<Probe[Name]>>
): Promise<v.InferOutput<(typeof ANSWERS)[Name]>> {
  let answer: unknown;
  try {
    answer = await (probe[name] as ((...given: unknown[]) => unknown) | undefined)?.(...args);
  } catch (error) {
    throw new Fault(`The probe’s ${name}() threw: ${messageOf(error)}`);
  }
  return shaped(ANSWERS[name], answer, (problem) => {
    throw new Fault(`The probe’s ${name}() gave an answer that cannot be used. ${problem}`);
  });
}

export function definedIn(given: Named = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(given).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}
