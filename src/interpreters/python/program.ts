import type { AgentOutput } from '../../sim/challenges/agent.ts';
import client from '../../sim/challenges/code/oda.py?raw';
import { isOverflow, TOO_DEEP } from '../failures.ts';
import { EPOCH, Life, type Program } from '../life.ts';
import { MEGABYTES } from '../limits.ts';
import { HOME } from './files.ts';
import harness from './harness.py?raw';
import { STOP } from './imports.ts';
import { newMachine, type Image, type PythonParts } from './machine.ts';
import { streamsOf } from './streams.ts';

/** A started interpreter, which serves any number of programs. */
export interface Python {
  (source: string): Program;
  /** Memory never shrinks, and all of it is wiped for each life. So after a greedy program, a new one is quicker. */
  readonly bloated: () => boolean;
}

const CRASHED: AgentOutput = { kind: 'error', reason: 'The agent crashed its interpreter.', fatal: true };
const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

/** For work in which none of the reader's code runs. */
function lifeBeforeBirth(failed: (output: AgentOutput) => void): Life {
  const birth = { briefing: { task: '', tools: [], input: {} }, seed: 0, time: EPOCH, steps: Infinity };
  return new Life(birth, (output) => void (output.kind === 'error' && failed(output)));
}

/** Each life begins from an image of memory, taken when the program was compiled and its imports were loaded. */
async function startPython(parts: PythonParts): Promise<Python> {
  let life = lifeBeforeBirth(() => {});
  let streams = streamsOf(life, '');
  const machine = await newMachine(parts, () => life, {
    read: (most) => streams.read(most),
    write: (stream, bytes) => streams.write(stream, bytes),
    now: () => streams.now(),
  });
  const ours = { '/lib/oda.py': encode(client), '/lib/_harness.py': encode(harness) };
  machine.run(undefined, 'import _harness', ours);
  const started = machine.save();

  function programOf(source: string): Program {
    const files = { ...ours, [`${HOME}/agent.py`]: encode(source) };
    let prepared: Image | undefined;
    let flaw: AgentOutput | undefined;

    function run(image: Image, statement: string, next: Life): void {
      [life, streams] = [next, streamsOf(next, source)];
      try {
        machine.run(image, statement, files);
      } catch (error) {
        if (error !== STOP) next.say(isOverflow(error) ? TOO_DEEP : CRASHED);
      }
    }

    return (next) => {
      if (!prepared) {
        run(
          started,
          '_harness.prepare()',
          lifeBeforeBirth((output) => (flaw = output)),
        );
        prepared = machine.save();
      }
      if (!flaw) run(prepared, '_harness.live()', next);
      // A life that has not reported its end by now never will.
      next.say(flaw ?? CRASHED);
    };
  }
  return Object.assign(programOf, { bloated: () => machine.megabytes > MEGABYTES / 2 });
}

/** Starts Python when it is first asked for, and keeps it. */
export function pythonOnDemand(): (load: () => Promise<PythonParts>) => Promise<Python> {
  let kept: Python | undefined;
  return async (load) => (kept && !kept.bloated() ? kept : (kept = await startPython(await load())));
}
