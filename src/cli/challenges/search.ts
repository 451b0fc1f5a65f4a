import { InvalidArgumentError, type Command } from 'commander';
import type { Challenge } from '../../sim/challenges/challenge.ts';
import { recordOf } from '../../sim/challenges/check.ts';
import { MOST_SCHEDULES } from '../../sim/challenges/limits.ts';
import type { RunRecord } from '../../sim/challenges/record.ts';
import { counted, inDigits } from '../../sim/words.ts';
import type { Context } from '../command.ts';
import { USUAL_SECONDS, type Submission } from './submission.ts';

const PROGRESS_MS = 3000;

/** The parser of an option that is a number. */
export function between(least: number, most: number, whole = false): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

export interface SearchOptions {
  readonly limit: number;
  readonly timeout: number;
}

export function withSearchOptions(command: Command): Command {
  return command
    .option('--limit <N>', 'the most schedules to play', between(1, 100_000, true), MOST_SCHEDULES)
    .option(
      '--timeout <SECONDS>',
      'how long a command may take over one call; a file gets a million steps for each second',
      between(0.1, 3600),
      USUAL_SECONDS,
    );
}

/** Checks a submission. A long search says every few seconds how far it has come, and may be broken off in `pace`. */
export async function searchWith(
  challenge: Challenge,
  { label, check }: Submission,
  { limit, err, pace }: Pick<Context, 'err'> & { limit: number; pace?: () => void },
): Promise<RunRecord> {
  let toldAt: number | undefined;
  function progress(played: number, known: number): void {
    pace?.();
    if (Date.now() - (toldAt ??= Date.now()) < PROGRESS_MS) return;
    toldAt = Date.now();
    err(`  played ${inDigits(played)} of the ${counted(known, 'schedule')} found so far\n`);
  }
  return recordOf(challenge, await check(challenge, { limit, progress }), label);
}
