// One trial, kept in a file. Clients kill, double and restart their servers, so no process holds it.
import {
  accessSync,
  constants,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { lock } from 'proper-lockfile';
import { MOST_RUN_BYTES, readRun, writeRun } from '../../formats/saved-run.ts';
import type { CallOutput } from '../../sim/challenges/agent.ts';
import type { Challenge, ToolResult } from '../../sim/challenges/challenge.ts';
import { sameData } from '../../sim/challenges/data.ts';
import { planInWords } from '../../sim/challenges/plans.ts';
import { Trial } from '../../sim/challenges/trial.ts';
import { InputError } from '../../sim/input-error.ts';
import { explainFailure } from '../command.ts';

/** A lock of 5 s is taken for that of a server which was killed, and a call waits twice as long for one. */
const LOCKING = { realpath: false, stale: 5000, retries: { retries: 500, minTimeout: 20, factor: 1 } };

export interface TrialFile {
  readonly path: string;
  /** Plays one call, and saves the run before it answers. `agent` names a new run. */
  play(call: CallOutput, agent: string): Promise<ToolResult | undefined>;
}

async function whileLocked<Value>(file: string, work: () => Value): Promise<Value> {
  const release = await lock(file, LOCKING);
  try {
    return work();
  } finally {
    await release();
  }
}

/** Refuses at once a file that could not be written, or that holds anything but this challenge's trial. */
export function openTrialFile(challenge: Challenge, given: string, number?: number): TrialFile {
  let file = path.resolve(given);

  function saved(): Trial | undefined {
    const found = statSync(file, { throwIfNoEntry: false });
    try {
      if (found && (!found.isFile() || found.size > MOST_RUN_BYTES))
        throw new InputError('It is not a saved run.');
      if (!found?.size) return undefined;
      const run = readRun(readFileSync(file));
      const trial = Trial.resume(challenge, run);
      const wanted = { struck: true, number: number ?? run.trial?.number ?? 1 };
      if (run.trial && !sameData(run.trial, wanted))
        throw new InputError(`It holds ${planInWords(run.trial)}, and not ${planInWords(wanted)}.`);
      return trial;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`Cannot go on from ${file}. ${error.message} Give --out a new file.`);
    }
  }

  Trial.mustStrike(challenge);
  try {
    if (saved()) file = realpathSync(file);
    mkdirSync(path.dirname(file), { recursive: true });
    accessSync(path.dirname(file), constants.W_OK);
  } catch (error) {
    explainFailure(error, `write ${file}`);
  }

  const play: TrialFile['play'] = (call, name) =>
    whileLocked(file, () => {
      const trial = saved() ?? new Trial(challenge, { struck: true, number: number ?? 1 }, { name });
      const result = trial.play(call);
      // A kill in the middle of a write must leave the earlier run whole.
      writeFileSync(`${file}.part`, writeRun(trial.record()));
      renameSync(`${file}.part`, file);
      return result;
    }).catch((error: unknown) => explainFailure(error, `write ${file}`));

  // The lock keeps no order among those who wait, so this server's own calls queue before it.
  let last: Promise<unknown> = Promise.resolve();
  return {
    path: file,
    play(call, name) {
      const played = last.then(() => play(call, name));
      last = played.catch(() => undefined);
      return played;
    },
  };
}
