import type { Job } from '../sim/job.ts';
import type { AnyValues, Setting } from './setting.ts';

/** What a result is computed from: settings and earlier results, each under its name in the figure. */
export type Inputs = Readonly<Record<string, Setting<unknown> | Result>>;

export type Given<I extends Inputs> = {
  readonly [Key in keyof I]: I[Key] extends Setting<infer Value>
    ? Value
    : I[Key] extends Result<infer Value>
      ? Value
      : never;
};

/** For a job that waits on something outside, such as a file, a worker or a model. */
export interface Work<Value> {
  /** Aborted when the reader stops the job, or a newer run replaces it. */
  readonly signal: AbortSignal;
  /** The share done, from 0 to 1. `doing` names a stage that is not the job's usual one. */
  progress(share: number, doing?: string): void;
  /** Runs one stretch of the work in slices, and tells its progress. */
  run<Part>(job: Job<Part>): Part | Promise<Part>;
  /** Shows a partial value while the job goes on. */
  publish(partial: Value): void;
}

interface JobOptions<Value> {
  /** What the reader is waiting for, such as “Running the races”. */
  readonly doing: string;
  /** It starts only when asked to, and not whenever its inputs change. */
  readonly waits?: boolean;
  /** Settings that change as its value arrives, such as the step to open on. */
  opens?(value: Value): AnyValues;
}

/** A value that a figure computes. `Shown` is what a view gets, since a job has no value at first. */
export interface Result<Value = unknown, Shown = Value | undefined> {
  readonly inputs: Inputs;
  compute(given: AnyValues, work: Work<Value>): Value | Job<Value> | Promise<Value | Job<Value>>;
  readonly job?: JobOptions<Value>;
  /** Never set: it only carries the type. */
  readonly shown?: { value: Shown };
}

export type Results = Readonly<Record<string, Result>>;

export type Finished<R extends Results> = Given<R>;

export type Shown<R extends Results> = {
  readonly [Key in keyof R]: R[Key] extends Result<unknown, infer Value> ? Value : never;
};

/** Whether one of the inputs may not have a value yet. */
type Awaits<I extends Inputs> = {
  [Key in keyof I]: I[Key] extends Result<unknown, infer Value> ? Extract<Value, undefined> : never;
}[keyof I];

/** A result that comes as soon as its inputs do. */
export function result<I extends Inputs, Value>(
  inputs: I,
  compute: (given: Given<I>) => Value,
): Result<Value, Value | Awaits<I>> {
  return { inputs, compute: compute as Result<Value>['compute'] };
}

/**
 * A result that may take time. `compute` gives a generator, which a page runs in slices, or a promise.
 * Where there is little to do, it may give the value itself.
 */
export function job<I extends Inputs, Value>(
  inputs: I,
  compute: (given: Given<I>, work: Work<Value>) => Job<Value> | Promise<Job<Value> | Value> | Value,
  options: JobOptions<NoInfer<Value>>,
): Result<Value> {
  return { inputs, compute: compute as Result<Value>['compute'], job: options };
}

export function givenTo({ inputs }: Result, known: AnyValues): AnyValues {
  return Object.fromEntries(Object.keys(inputs).map((key) => [key, known[key]]));
}

/** Whether it rests on something of the reader's own, which should be let go as soon as it is not shown. */
export function isPrivate({ inputs }: Result): boolean {
  return Object.values(inputs).some((input) =>
    'compute' in input ? isPrivate(input) : input.private === true,
  );
}
