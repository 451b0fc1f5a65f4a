import * as v from 'valibot';
import { shaped } from '../../formats/shape.ts';
import type { Challenge } from '../../sim/challenges/challenge.ts';
import { isData } from '../../sim/challenges/data.ts';
import { MOST_COPIES } from '../../sim/challenges/limits.ts';
import { CHALLENGE_IDS, CHALLENGES } from '../../sim/challenges/worlds/index.ts';
import { InputError, quote } from '../../sim/input-error.ts';
import { importDefault } from '../import-default.ts';

export const CHALLENGE_HELP = `${CHALLENGE_IDS.join(', ')}, or the path of your own module`;

const name = v.pipe(v.string(), v.regex(/^[a-z]\w*$/i, 'a name is a letter, and then letters, digits or _'));

const parameter = v.strictObject({
  type: v.picklist(['string', 'integer', 'number', 'boolean', 'array', 'any']),
  description: v.string(),
  enum: v.optional(v.array(v.string())),
  minimum: v.optional(v.number()),
  maximum: v.optional(v.number()),
  optional: v.optional(v.boolean()),
});

const tool = v.pipe(
  v.strictObject({
    description: v.string(),
    parameters: v.optional(v.record(name, parameter), {}),
    looks: v.optional(v.boolean()),
    guard: v.optional(v.string()),
    key: v.optional(v.string()),
    stores: v.optional(v.string()),
    waits: v.optional(v.function()),
    run: v.function(),
  }),
  v.check(
    ({ parameters, guard, key, stores }) =>
      [guard, key, stores].every((named) => named === undefined || Object.hasOwn(parameters, named)),
    'its guard, its key and what it stores must each name one of its parameters',
  ),
);

const world = v.custom(
  (given) => typeof given === 'object' && given !== null && isData(given),
  'the world must be an object of JSON data, with no Map, Set or function',
);

const inputs = v.pipe(
  v.array(v.custom((input) => input !== undefined && isData(input), 'an input must be JSON data')),
  v.nonEmpty('give an input for each copy of the program'),
  v.maxLength(MOST_COPIES, `at most ${MOST_COPIES} copies can run`),
);

const challenge = v.pipe(
  v.strictObject({
    id: v.pipe(v.string(), v.regex(/^\w[\w-]*$/, 'an id is made of letters, digits and hyphens')),
    title: v.string(),
    task: v.string(),
    start: v.optional(world),
    starts: v.optional(
      v.pipe(v.array(v.strictObject({ world, inputs: v.optional(inputs) })), v.nonEmpty('give at least one')),
    ),
    // A longer run would not fit in a saved one.
    mostCalls: v.optional(
      v.pipe(v.number(), v.safeInteger(), v.minValue(1), v.maxValue(200, 'it can be at most 200')),
    ),
    tools: v.record(name, tool),
    moves: v.optional(v.function()),
    harm: v.function(),
    unfinished: v.function(),
    strike: v.optional(v.function()),
  }),
  v.forward(
    v.check(({ start, starts }) => !start !== !starts, 'give either start or starts'),
    ['start'],
  ),
);

/** A built-in challenge by its id, or an instructor's own by its path. That module runs in this process. */
export async function loadChallenge(given: string): Promise<Challenge> {
  const id = CHALLENGE_IDS.find((known) => known === given);
  if (id) return CHALLENGES[id];
  if (!/\.[cm]?[jt]s$/i.test(given))
    throw new InputError(`There is no challenge ${quote(given)}. Give ${CHALLENGE_HELP}.`);
  function refuse(problem: string): never {
    throw new InputError(`${given} does not give a challenge as its default export. ${problem}`);
  }
  const loaded = await importDefault(given, refuse);
  if (typeof loaded !== 'object') refuse('The challenge comes first in the command, and the agent after it.');
  shaped(challenge, loaded, refuse);
  return loaded as Challenge;
}
