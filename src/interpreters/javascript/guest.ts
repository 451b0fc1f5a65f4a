// The text of each function here is run inside the interpreter, so it refers to nothing outside itself.
import type { AgentOutput } from '../../sim/challenges/agent.ts';
import type { runFunction } from '../../sim/challenges/function-agent.ts';

/** The only ways out. Nothing but text and numbers passes through them. */
export interface Host {
  say(output: string): string;
  now(): number;
  sleep(milliseconds: number): void;
  random(): number;
}

export interface Guest {
  /** Runs the agent that a module exports, or reports what the module threw. */
  start(module: unknown, threw: boolean, briefing: string): void;
  /** Fires the next timer, if there is one. */
  wake(): boolean;
}

export function addConsole(host: Host): void {
  const { stringify } = JSON;
  const [counts, timers] = [new Map<string, number>(), new Map<string, number>()];
  let depth = 0;

  function plain(_: string, value: unknown): unknown {
    if (value instanceof Map || value instanceof Set) return [...value];
    return value instanceof Error || value instanceof RegExp || typeof value === 'bigint'
      ? String(value)
      : value;
  }
  function shown(value: unknown): string {
    try {
      return typeof value === 'object' && !(value instanceof Error) ? stringify(value, plain) : String(value);
    } catch {
      return '[an object that cannot be shown]';
    }
  }
  function log(...values: unknown[]): void {
    const fill = (mark: string): string =>
      mark === '%c' ? (values.shift(), '') : values.length ? shown(values.shift()) : mark;
    const first =
      typeof values[0] === 'string' && values.length > 1
        ? [String(values.shift()).replace(/%[sdifjoOc]/g, fill)]
        : [];
    const text = '  '.repeat(depth) + [...first, ...values.map(shown)].join(' ');
    host.say(stringify({ kind: 'note', text: text.slice(0, 10_000) }));
  }
  function group(...values: unknown[]): void {
    log(...values);
    depth += 1;
  }
  const timeLog = (label = 'default', ...values: unknown[]): void =>
    log(`${label}: ${host.now() - (timers.get(label) ?? NaN)} ms`, ...values);
  const nothing = (): void => {};

  const console = {
    ...{ log, info: log, warn: log, error: log, debug: log, dir: log, dirxml: log, table: log, trace: log },
    ...{ clear: nothing, profile: nothing, profileEnd: nothing, timeStamp: nothing },
    ...{ group, groupCollapsed: group, timeLog, timeEnd: timeLog },
    groupEnd: () => void (depth = Math.max(0, depth - 1)),
    assert: (holds: unknown, ...values: unknown[]) =>
      holds ? undefined : log('Assertion failed:', ...values),
    count: (label = 'default') =>
      log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void timers.set(label, host.now()),
  };
  Object.assign(globalThis, { console });
}

/** Gives the function that fires the next timer. */
export function addTime({ now, sleep }: Host, timeOrigin: number): Guest['wake'] {
  type Later = (...given: unknown[]) => void;
  let timers: { id: number; due: number; fire: () => void }[] = [];
  let lastId = 0;

  function add(id: number, delay: unknown, fire: () => void): number {
    timers.push({ id, due: now() + (Number(delay) || 0), fire });
    return id;
  }
  const clear = (id: number): void => void (timers = timers.filter((timer) => timer.id !== id));

  // The time zone would be the host's, and so differ between a student and a grader.
  const methods = Date.prototype as unknown as Record<string, unknown>;
  for (const name of Object.getOwnPropertyNames(methods))
    if (name.includes('UTC')) methods[name.replace('UTC', '')] = methods[name];
  for (const locale of ['to', 'toLocale'])
    for (const [part, from, to] of [
      ['', 0, 25],
      ['Date', 0, 16],
      ['Time', 17, 25],
    ] as const)
      methods[`${locale}${part}String`] = function (this: Date) {
        return this.toUTCString().slice(from, to);
      };
  const inHostZone = Date.parse;
  function parse(given: unknown): number {
    const text = String(given).trim();
    const hasZone = /[\d\s](Z|UTC?|GMT|[CEMP][SD]T|[CEW]ES?T)\b|:[\d.]+\s*([AP]M\s*)?[+-]\d/i.test(text);
    if (hasZone || /^[+-]?\d+(-\d\d){0,2}$/.test(text)) return inHostZone(text);
    return inHostZone(text + (/\dT\d/.test(text) ? 'Z' : ' GMT'));
  }
  const timeOf = (given: unknown): unknown => (typeof given === 'string' ? parse(given) : given);
  const constructor = new Proxy(Object.assign(Date, { now, parse }), {
    construct: (real, given: [number], target) =>
      Reflect.construct(
        real,
        [given.length > 1 ? Date.UTC(...given) : given.length ? timeOf(given[0]) : now()],
        target,
      ),
    apply: () => String(new Date()),
  });
  Object.assign(methods, { constructor, getTimezoneOffset: () => 0 });

  Object.assign(globalThis, {
    Date: constructor,
    performance: { timeOrigin, now: () => now() - timeOrigin },
    queueMicrotask: (later: Later) => void Promise.resolve().then(later),
    setTimeout: (later: Later, delay?: number, ...given: unknown[]) =>
      add((lastId += 1), delay, () => later(...given)),
    setInterval(later: Later, delay?: number, ...given: unknown[]) {
      const id = (lastId += 1);
      const again = (): number => add(id, delay, () => (again(), later(...given)));
      return again();
    },
    clearTimeout: clear,
    clearInterval: clear,
  });

  return () => {
    const timer = timers.sort((one, other) => one.due - other.due).shift();
    if (timer) sleep(timer.due - now());
    timer?.fire();
    return timer !== undefined;
  };
}

export function addChance({ random }: Host): void {
  const digit = (): string => Math.floor(random() * 16).toString(16);
  const crypto = {
    randomUUID: () => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, digit),
    getRandomValues(array: Uint8Array) {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      bytes.set(bytes.map(() => random() * 256));
      return array;
    },
  };
  Object.assign(Math, { random });
  Object.assign(globalThis, { crypto });
}

export function guest(harness: typeof runFunction, host: Host, wake: Guest['wake'], file: string): Guest {
  const { parse, stringify } = JSON;
  const send = (output: AgentOutput): never => (parse(host.say(stringify(output))) ?? undefined) as never;

  function structuredClone(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (value instanceof Date) return new Date(value);
    if (value instanceof Map) return new Map(structuredClone([...value]) as []);
    if (value instanceof Set) return new Set(structuredClone([...value]) as []);
    if (Array.isArray(value)) return value.map(structuredClone);
    return Object.fromEntries(structuredClone(Object.entries(value)) as []);
  }
  Object.assign(globalThis, { structuredClone });

  return {
    start(module, threw, briefing) {
      async function load(): Promise<unknown> {
        if (threw) throw module;
        return ((await module) as { default?: unknown }).default;
      }
      void harness({ ...parse(briefing), load, file, send });
    },
    wake,
  };
}
