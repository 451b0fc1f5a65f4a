import type { CallOutput } from './agent.ts';
import type { Challenge } from './challenge.ts';
import { isRecord } from './data.ts';
import type { Ending } from './record.ts';
import type { Reading } from './tools.ts';

interface Mistake {
  readonly says: string;
  readonly line: number | undefined;
}

/** Stands for every tool that the challenge lacks. */
const UNKNOWN = '';

const onLine = (line: number | undefined): string => (line ? ` on line ${line}` : '');

/** Python's whole numbers have no limit, so one such as `uuid4().int` comes back as another. */
function isRounded(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return typeof value === 'object' && value !== null && Object.values(value).some(isRounded);
}

/** The mistakes in one run's calls. A failure often shows far from its cause, so the first of them leads the verdict. */
export class Mistakes {
  /** By tool, the first refused call since a sound one. An agent that mends its call has made up for it. */
  readonly #refused = new Map<string, Mistake>();
  /** A call that was carried out, though not as it was meant. */
  #misread: Mistake | undefined;

  get stand(): boolean {
    return this.#refused.size > 0;
  }

  read({ tool, args, line }: CallOutput, reading: Reading, { tools }: Challenge): void {
    if ('error' in reading) {
      const name = Object.hasOwn(tools, tool) ? tool : UNKNOWN;
      const says = `${line ? 'The' : 'A'} call${onLine(line)} was not carried out. ${reading.error}`;
      if (!this.#refused.has(name)) this.#refused.set(name, { says, line });
      return;
    }
    const { guard, key, looks, stores } = reading.tool;
    this.#refused.delete(tool);
    if (!looks) this.#refused.delete(UNKNOWN);
    if (stores && isRounded(reading.call.args[stores]))
      this.#misread ??= {
        says: `The ${stores} of ${tool}${onLine(line)} held a number of 16 digits or more, which JSON rounds. Keep it as a string.`,
        line,
      };
    // A model writes null for whatever it means to leave out. In code, it is most often a misspelt field.
    for (const name of line ? [guard, key] : []) {
      if (!name || !isRecord(args) || !Object.hasOwn(args, name) || name in reading.call.args) continue;
      const value = args[name] === '' ? 'empty' : 'undefined, null or None';
      this.#misread ??= {
        says: `The ${name} of ${tool}${onLine(line)} was ${value}, so the call had none.`,
        line,
      };
    }
  }

  lead(ending: Ending): Ending {
    const [refused] = this.#refused.values();
    const mistake = {
      pass: undefined,
      harm: refused ?? this.#misread,
      unfinished: refused,
      // With no line it may be a model's, whose errors are its server's.
      error: refused?.line ? refused : undefined,
    }[ending.verdict];
    // An error that is played again has its lead already.
    if (!mistake || ending.reason.startsWith(mistake.says)) return ending;
    return { ...ending, reason: `${mistake.says} ${ending.reason}`, line: mistake.line };
  }
}
