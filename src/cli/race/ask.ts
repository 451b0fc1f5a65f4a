// A probe is a person's own code, so it and each of its answers are checked.
import * as v from 'valibot';
import { shaped } from '../../formats/shape.ts';
import { isData } from '../../sim/challenges/data.ts';
import { messageOf } from '../../sim/foreign.ts';
import { InputError } from '../../sim/input-error.ts';
import { CASE_IDS } from '../../sim/race/cases.ts';
import { counted } from '../../sim/words.ts';
import { CALLS_PER_START } from './limits.ts';
import { Fault, type Probe } from './probe.ts';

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

/** Calls one of a probe's functions, and checks its answer. It gets as long as a server's start. */
export async function ask<Name extends Field>(
  { probe, timeout }: { readonly probe: Probe; readonly timeout: number },
  name: Name,
  ...args: Parameters<NonNullable<Probe[Name]>>
): Promise<v.InferOutput<(typeof ANSWERS)[Name]>> {
  const seconds = timeout * CALLS_PER_START;
  const stall = `The probe’s ${name}() did not finish in ${counted(seconds, 'second')}. If it needs longer, raise --timeout.`;
  let timer: NodeJS.Timeout | undefined;
  const answer = await new Promise((resolve, reject) => {
    timer = setTimeout(() => reject(new Fault(stall)), seconds * 1000);
    Promise.resolve()
      .then(() => (probe[name] as ((...given: unknown[]) => unknown) | undefined)?.(...args))
      .then(resolve, (error) => reject(new Fault(`The probe’s ${name}() threw: ${messageOf(error)}`)));
  }).finally(() => clearTimeout(timer));
  return shaped(ANSWERS[name], answer, (problem) => {
    throw new Fault(`The probe’s ${name}() gave an answer that cannot be used. ${problem}`);
  });
}
