import { quote } from '../input-error.ts';
import type { ToolCall } from '../loop/requests.ts';
import { unknownTool } from '../tools/tool.ts';
import { listed } from '../words.ts';
import { startsOf, type Arguments, type Challenge, type ChallengeTool, type Parameter } from './challenge.ts';
import { copyOf, isRecord } from './data.ts';

/** JSON Schema. */
type Schema = Omit<Parameter, 'optional' | 'type'> & {
  readonly type?: Exclude<Parameter['type'], 'any'>;
  readonly items?: { readonly type: 'string' };
};

/** A tool as MCP lists it. */
export interface ToolListing {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: {
    readonly type: 'object';
    readonly properties: Readonly<Record<string, Schema>>;
    readonly required: readonly string[];
    readonly additionalProperties: false;
  };
}

/** All that an agent is told. It is the first line of the protocol. */
export interface Briefing {
  readonly task: string;
  readonly tools: readonly ToolListing[];
  /** What this copy of the program is to work on. */
  readonly input: unknown;
}

/** The default input is the first copy's, at the first start. */
export function briefingOf(
  challenge: Challenge,
  input: unknown = startsOf(challenge)[0]?.inputs?.[0] ?? {},
): Briefing {
  const { task, tools } = challenge;
  const listings = Object.entries(tools).map(([name, { description, parameters = {} }]): ToolListing => {
    const properties: Record<string, Schema> = {};
    const required: string[] = [];
    for (const [key, { optional, type, ...schema }] of Object.entries(parameters)) {
      properties[key] = {
        ...(type !== 'any' && { type }),
        ...(type === 'array' && { items: { type: 'string' } }),
        ...schema,
      };
      if (!optional) required.push(key);
    }
    return {
      name,
      description,
      inputSchema: { type: 'object', properties, required, additionalProperties: false },
    };
  });
  return { task, tools: listings, input: copyOf(input) };
}

const TYPE_NAMES = {
  string: 'a string',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
};

/** What the value should have been, if it is not that. */
function expectation(parameter: Parameter, value: unknown): string | undefined {
  const { type, enum: choices, minimum = -Infinity, maximum = Infinity } = parameter;
  if (type === 'any') return undefined;
  if (type === 'array')
    return Array.isArray(value) && value.every((item) => typeof item === 'string')
      ? undefined
      : 'a list of strings';
  if (choices && !choices.includes(value as string))
    return listed(
      choices.map((choice) => `"${choice}"`),
      'or',
    );
  if (type === 'integer' ? !Number.isSafeInteger(value) : typeof value !== type) return TYPE_NAMES[type];
  if (typeof value !== 'number') return undefined;
  if (value < minimum) return `at least ${minimum}`;
  return value > maximum ? `at most ${maximum}` : undefined;
}

export type Reading =
  | {
      readonly call: { readonly tool: string; readonly args: Arguments };
      readonly tool: ChallengeTool<unknown>;
    }
  | { readonly error: string };

/** Checks a call against its tool. Calls that mean the same come out the same, whatever the order of their arguments. */
export function readCall({ tools }: Challenge, { tool: name, args: given }: ToolCall): Reading {
  const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
  if (!tool)
    return {
      error: unknownTool(
        Object.keys(tools).map((name) => ({ name })),
        name,
      ).text,
    };
  const { parameters = {} } = tool;
  const names = Object.keys(parameters);
  const takes = `It takes ${listed(names) || 'none'}.`;
  if (!isRecord(given))
    return { error: `The arguments of ${name} must be one object, with a field for each. ${takes}` };
  const stray = Object.keys(given).find((key) => !names.includes(key));
  if (stray !== undefined) return { error: `${name} has no argument ${quote(stray)}. ${takes}` };

  const args: Record<string, unknown> = {};
  for (const [key, parameter] of Object.entries(parameters)) {
    let value = (Object.hasOwn(given, key) ? given[key] : null) ?? null;
    if (parameter.optional && (value === null || value === '')) continue;
    const isNull = parameter.type === 'any' && Object.hasOwn(given, key);
    if (value === null && !isNull) return { error: `${name} needs the argument ${key}.` };
    // Order 4172 and order "4172" are one order.
    const isId = parameter.type === 'string' && (parameter.enum !== undefined || key === tool.key);
    if (isId && typeof value === 'number') value = String(value);
    const expected = expectation(parameter, value);
    if (expected) return { error: `The argument ${key} of ${name} must be ${expected}.` };
    args[key] = value;
  }
  return { call: { tool: name, args }, tool };
}

/** A call as it would be written in JavaScript, near enough: `take({"bin":"A"})`. */
export function callInWords({ tool, args }: ToolCall): string {
  return `${tool}(${JSON.stringify(args).replace(/^\{\}$/, '')})`;
}
