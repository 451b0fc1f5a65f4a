import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError, quote } from '../sim/input-error.ts';
import type { Program } from './program.ts';

/** What a command may touch outside itself. */
export interface Context {
  /** Results. */
  readonly out: (text: string) => void;
  /** Messages. */
  readonly err: (text: string) => void;
  /** Opens standard input. Without it, that is empty. */
  readonly stdin?: () => AsyncIterable<Uint8Array>;
  /** Ends the process shortly, even if a person's own module has left something open. */
  readonly exitSoon?: () => void;
  /** The folder of the built site. */
  readonly site: string;
}

/**
 * Declares one command on the program. Its action throws an InputError on bad input, which exits 2.
 * It calls `fail` where the input was good and the verdict is not, which exits 1.
 */
export type AddCommand = (program: Program, context: Context & { readonly fail: () => void }) => void;

/** Of a name given twice the last value counts, so that a script's own can be overridden. This says so. */
export function watchRepeats({ err }: Context): (name: string, value: string | undefined) => void {
  const values = new Map<string, string | undefined>();
  return (name, value) => {
    const earlier = values.get(name);
    if (earlier !== undefined && earlier !== value)
      err(`${name} is given more than once, so ${quote(earlier)} is not used.\n`);
    values.set(name, value);
  };
}

export function builtSite({ site }: Context): string {
  if (!existsSync(path.join(site, 'index.html')))
    throw new InputError('The site is not built. Run `npm run build` first.');
  return site;
}

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of that path is a file',
  EEXIST: 'it is a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is too large for the system',
};

/** Why the file system failed. Any other error is thrown again. */
export function reasonFor(error: unknown): string {
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (!code) throw error;
  return REASONS[code] ?? code;
}

/** A failure of the file system, in words. `doing` is a phrase such as “read cases.csv”. */
export function failureInWords(error: unknown, doing: string): string {
  return `Cannot ${doing}: ${reasonFor(error)}.`;
}

export function explainFailure(error: unknown, doing: string): never {
  throw new InputError(failureInWords(error, doing));
}
