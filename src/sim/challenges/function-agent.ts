import type { AgentOutput, CallOutput, StartAgent } from './agent.ts';
import type { ToolResult } from './challenge.ts';

export interface Harness {
  /** Gives the agent: a module's default export. */
  readonly load: () => unknown;
  readonly tools: readonly string[];
  /** The agent's second argument. */
  readonly input?: unknown;
  /** The name that the agent's code has in a stack trace. */
  readonly file: string;
  /** A call gets its result, at once or later. With none, the agent waits for ever. */
  readonly send: (output: AgentOutput) => ToolResult | undefined | Promise<ToolResult>;
}

/**
 * Runs the page's kind of agent: a function that is given the tools, as functions of one object.
 * It refers to nothing outside itself, since its text is also run in other processes and interpreters.
 */
export async function runFunction({ load, tools, input = {}, file, send }: Harness): Promise<void> {
  /** A call is sent only once it is awaited, so a forgotten `await` does nothing to the world. */
  const unawaited: CallOutput[] = [];
  const unanswered = new Set<CallOutput>();
  let previous: Promise<unknown> = Promise.resolve();
  /** Most likely a misspelt tool, of which the engine would say only “not a function”. */
  let missing: string | undefined;

  function lineIn(error: unknown): number | undefined {
    const after = String((error as Error | undefined)?.stack).split(`${file}:`)[1];
    return parseInt(after ?? '', 10) || undefined;
  }

  function fail(before: string, line: number | undefined, after: string): void {
    void send({ kind: 'error', reason: `${before}${line ? ` on line ${line}` : ''}${after}`, line });
  }

  function forgotten(): boolean {
    const [call] = unawaited;
    if (call)
      fail(
        `The call of ${call.tool}`,
        call.line,
        ' has no “await” before it, so the agent never hears its result.',
      );
    return call !== undefined;
  }

  function toolNamed(tool: string): (args?: unknown) => unknown {
    return (args = {}) => {
      const call: CallOutput = {
        kind: 'call',
        tool,
        // JSON would drop an undefined argument, and the verdict could not name it.
        args: JSON.parse(
          JSON.stringify(args, function (this: unknown, _, value: unknown) {
            return this === args ? (value ?? null) : value;
          }) ?? '{}',
        ),
        line: lineIn(new Error()),
      };
      // A loop that never awaits would never give the checker a turn.
      if (unawaited.push(call) > 100) throw new Error('Too many calls were never awaited.');
      let answer: Promise<unknown> | undefined;
      const awaited = (): Promise<unknown> => {
        if (answer) return answer;
        if (unawaited[0] !== call && forgotten()) return new Promise(() => {});
        unanswered.add(unawaited.shift() ?? call);
        // One at a time, even under Promise.all, so that the order never depends on timing.
        answer = previous
          .then(() => send(call) ?? new Promise(() => {}))
          .finally(() => unanswered.delete(call));
        return (previous = answer);
      };
      return {
        then: (...given: Parameters<Promise<unknown>['then']>) => awaited().then(...given),
        catch: (given: () => unknown) => awaited().catch(given),
        finally: (given: () => void) => awaited().finally(given),
      };
    };
  }

  try {
    const agent = await load();
    if (typeof agent !== 'function')
      return fail('The code must begin its agent with “export default async function”', undefined, '.');
    const get = (all: object, name: string | symbol): unknown => {
      if (typeof name === 'string' && !(name in all) && !/^(then|toJSON)$/.test(name)) missing ??= name;
      return Reflect.get(all, name);
    };
    await agent(new Proxy(Object.fromEntries(tools.map((tool) => [tool, toolNamed(tool)])), { get }), input);
    if (forgotten()) return;
    const [call] = unanswered;
    if (!call) return void send({ kind: 'exit' });
    fail(
      `The agent ended before its call of ${call.tool}`,
      call.line,
      ' had answered. Is an “await” missing before the function that made it?',
    );
  } catch (error) {
    // A missing `await` can cause many errors, but never an unknown name.
    if (!(error instanceof ReferenceError) && forgotten()) return;
    const isError = typeof (error as Error | undefined)?.message === 'string';
    const { name = 'Error', message } = (isError ? error : { message: JSON.stringify(error) }) as Error;
    const advice =
      missing && /not a function/.test(message)
        ? `. This challenge has no tool ${missing}. It has: ${tools.join(', ')}.`
        : '';
    fail(`The agent threw ${name}`, lineIn(error), `: ${String(message).slice(0, 500)}${advice}`);
  }
}

/** Runs a function in this thread, so nothing can stop one that loops. It is for agents that you trust, as in tests. */
export function functionAgent(agent: (tools: never, input: never) => unknown): StartAgent {
  return ({ tools, input }, send) =>
    runFunction({ load: () => agent, tools: tools.map(({ name }) => name), input, file: '\0', send });
}
