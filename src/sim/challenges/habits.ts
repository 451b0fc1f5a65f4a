import type { AgentOutput, CallOutput, ErrorOutput } from './agent.ts';
import type { Challenge, ToolResult } from './challenge.ts';
import { cutTo, isData } from './data.ts';
import { callInWords, readCall } from './tools.ts';

/** What an agent did after one series of results, and what it did after each result that followed. */
interface Habit {
  readonly id: number;
  did?: { readonly gist: string; readonly words: string };
  readonly after: Map<string, Habit>;
}

/** What an agent has done in all the runs of a search, which proves nothing of one that strays. */
export class Habits {
  readonly root: Habit = { id: 0, after: new Map() };
  #count = 0;

  after(habit: Habit, heard: string): Habit {
    const next = habit.after.get(heard) ?? { id: ++this.#count, after: new Map() };
    habit.after.set(heard, next);
    return next;
  }
}

interface LifeWatch {
  /** An error, if the agent once did something else after the same results. */
  objectionTo(output: AgentOutput): ErrorOutput | undefined;
  heard(result: ToolResult): void;
}

/** Follows the lives of one run through the habits of all earlier ones, and adds to them. */
export class HabitWatch {
  readonly #challenge: Challenge;
  readonly #habits: Habits;
  /** Keys and stored values may be random. One that comes back, in any life, stands for the habit that sent it. */
  readonly #senders = new Map<string, number>();

  constructor(challenge: Challenge, habits: Habits) {
    this.#challenge = challenge;
    this.#habits = habits;
  }

  follow(input: unknown): LifeWatch {
    const keys: unknown[] = [];
    let habit = this.#habits.after(this.#habits.root, JSON.stringify(input));
    return {
      objectionTo: (output) => {
        if (output.kind === 'note' || output.kind === 'error') return undefined;
        const call = output.kind === 'call' ? output : undefined;
        // The run refuses such a call by itself.
        if (!isData(call?.args)) return undefined;
        const gist = call ? this.#gistOf(call, habit, keys) : 'exit';
        const earlier = habit.did;
        if (earlier?.gist === gist) return undefined;
        const words = call
          ? `called ${cutTo(callInWords({ ...call, args: call.args ?? {} }), 120)}`
          : 'stopped';
        habit.did ??= { gist, words };
        if (!earlier) return undefined;
        const stores = Object.values(this.#challenge.tools).some((tool) => tool.stores);
        const reason = `The agent is not deterministic. After the same results, it ${earlier.words} in one run, and ${words} in this one. Only an idempotency key${stores ? ' or a stored value' : ''} may be random.`;
        return { kind: 'error', reason, line: call?.line, fatal: true };
      },
      heard: (result) => {
        const masked = (_: string, value: unknown): unknown => {
          const sender = this.#senders.get(JSON.stringify(value));
          return sender === undefined ? value : `\0${sender}`;
        };
        habit = this.#habits.after(
          habit,
          JSON.stringify(result, this.#senders.size > 0 ? masked : undefined),
        );
      },
    };
  }

  /** A stored value is left out, and a key stands for its place among this life's `keys`. */
  #gistOf(output: CallOutput, { id }: Habit, keys: unknown[]): string {
    const reading = readCall(this.#challenge, { tool: output.tool, args: output.args ?? {} });
    if ('error' in reading) return reading.error;
    const { key, stores } = reading.tool;
    const args = Object.entries(reading.call.args).map(([name, value]) => {
      if (name !== key && name !== stores) return [name, value];
      this.#senders.set(JSON.stringify(value), id);
      if (name === stores) return [name];
      if (!keys.includes(value)) keys.push(value);
      return [name, keys.indexOf(value)];
    });
    return JSON.stringify([output.tool, args]);
  }
}
