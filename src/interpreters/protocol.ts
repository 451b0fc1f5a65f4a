import * as v from 'valibot';
import type { AgentOutput, CallOutput } from '../sim/challenges/agent.ts';

/** The rest of a longer line is dropped, so that output without a line break cannot fill the memory. */
const LONGEST_LINE = 100_000;

const text = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.transform((whole) => whole.slice(0, most)),
  );
export const lineNumber = v.fallback(
  v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
  undefined,
);
const call = { tool: v.string(), args: v.optional(v.unknown(), {}), line: lineNumber };

/** A program can tamper with the harness beside it, so what comes out of an interpreter is checked as any input is. */
export const OUTPUTS = [
  v.object({ kind: v.literal('note'), text: v.string() }),
  v.object({ kind: v.literal('call'), ...call }),
  v.object({
    kind: v.literal('error'),
    reason: text(1000),
    line: lineNumber,
    stderr: v.optional(text(4000)),
  }),
  v.object({ kind: v.literal('exit') }),
] as const;

export function parsed<Schema extends v.GenericSchema>(
  schema: Schema,
  json: string,
): v.InferOutput<Schema> | undefined {
  if (!json.startsWith('{')) return undefined;
  try {
    return v.parse(schema, JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** Makes lines of text that comes in pieces. */
export class Lines {
  /** Since the last line break. */
  rest = '';

  add(piece: string): string[] {
    const lines = (this.rest + piece).split('\n').map((line) => line.slice(0, LONGEST_LINE));
    this.rest = lines.pop() ?? '';
    return lines;
  }
}

const GREETING = '{"client": "oda"}';
const anyCall = v.object(call);
const signedCall = v.object({ ...call, client: v.literal('oda') });

/**
 * Reads the lines of one program's stdout. Our client greets, and then signs each call, so that nothing which the
 * program prints is taken for one. A program that is known to use it counts as `greeted` from the start.
 */
export function lineReader(greeted = false): (line: string) => AgentOutput | undefined {
  return (line) => {
    const trimmed = line.trim();
    greeted ||= trimmed === GREETING;
    if (trimmed === '' || trimmed === GREETING) return undefined;
    const found: Omit<CallOutput, 'kind'> | undefined = parsed(greeted ? signedCall : anyCall, trimmed);
    return found
      ? { kind: 'call', tool: found.tool, args: found.args, line: found.line }
      : { kind: 'note', text: line.trimEnd() };
  };
}
