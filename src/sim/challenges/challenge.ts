/** A call's arguments, once they have been checked. An optional one that is absent has no entry. */
export type Arguments = Readonly<Record<string, unknown>>;

/** What a tool answers, as a JSON object. */
export type ToolResult = Readonly<Record<string, unknown>>;

export interface Caller {
  /** Which copy of the program, from 0. */
  readonly by: number;
  readonly input: unknown;
}

export interface CheckedCall extends Caller {
  readonly tool: string;
  readonly args: Arguments;
}

export interface AnsweredCall extends CheckedCall {
  /** As the agent heard it, or would have but for a crash. */
  readonly result: ToolResult;
}

/** One argument of a tool. An `array` is a list of strings, and `any` is any JSON. */
export interface Parameter {
  readonly type: 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'any';
  readonly description: string;
  readonly enum?: readonly string[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly optional?: boolean;
}

export interface ChallengeTool<World> {
  readonly description: string;
  readonly parameters?: Readonly<Record<string, Parameter>>;
  /** It only reads, and its result is what the agent last saw. */
  readonly looks?: boolean;
  /** The parameter that makes this write safe. Before a call without it, the other worker has a spare move. */
  readonly guard?: string;
  /** The parameter that holds an idempotency key, whose value may differ from run to run. */
  readonly key?: string;
  /** The parameter whose value the tool only keeps, which may also differ from run to run. */
  readonly stores?: string;
  /** While this holds, the call is not carried out, as when a lock is taken. */
  waits?(world: World, args: Arguments, caller: Caller): boolean;
  /** Changes the world in place. */
  run(world: World, args: Arguments, caller: Caller): ToolResult;
}

/** What can befall a call on its way. The agent then hears `{"error": "timeout"}`. */
export const FAULTS = ['lose-request', 'lose-reply', 'delay'] as const;
export type Fault = (typeof FAULTS)[number];

/**
 * One thing that the other worker can do: change the world in place, or disturb the call that is coming.
 * In a `crash` that call is carried out, and its copy is killed before the reply and started again.
 */
export type Move<World> = {
  /** Its word in a schedule. */
  readonly id: string;
  /** A sentence for the run. */
  readonly says: string;
} & ({ change(world: World): void } | { readonly fault: Fault | 'crash' });

/** The moment before a call is carried out. */
export interface Moment {
  readonly call: CheckedCall;
  /** Those carried out or sent so far. */
  readonly calls: readonly AnsweredCall[];
}

export interface Start<World> {
  readonly world: World;
  /** A copy of the program runs for each, all at once. Without any, one runs, and its input is `{}`. */
  readonly inputs?: readonly unknown[] | undefined;
}

/**
 * A small world, a task in it, and another worker who gets in the way. The world is JSON data, and nothing
 * here may use chance or the clock.
 */
export interface Challenge<World = unknown> {
  readonly id: string;
  readonly title: string;
  /** All that the agent is told, beside its tools. */
  readonly task: string;
  /** The first world. Give this or `starts`. */
  readonly start?: World;
  /** Several ways to begin. The search plays them all, so a fixed answer fails. */
  readonly starts?: readonly Start<World>[];
  /** The calls of one run, by all its copies and lives together. The default is 30. */
  readonly mostCalls?: number;
  readonly tools: Readonly<Record<string, ChallengeTool<World>>>;
  /** The moves that are possible now. Copies that race only each other need none. */
  moves?(world: World, moment: Moment): readonly Move<World>[];
  /** Asked after each call and each move; a move has no `call`. A sentence if harm was done, or else nothing. */
  harm(world: World, step: { readonly before: World; readonly call?: AnsweredCall }): string | undefined;
  /** Asked at the end. A sentence if the task is left undone, or else nothing. */
  unfinished(
    world: World,
    calls: readonly AnsweredCall[],
    run: { readonly inputs: readonly unknown[]; readonly restarts: number },
  ): string | undefined;
  /** For trials, counted from 1: the id of the move that defeats a naive agent, once its moment has come. */
  strike?(world: World, moment: Moment & { readonly trial: number }): string | undefined;
}

export function startsOf<World>({ start, starts }: Challenge<World>): readonly Start<World>[] {
  return starts ?? [{ world: start as World }];
}
