import { InputError } from '../sim/input-error.ts';

export type Language = 'js' | 'python';

export function languageOf(file: string): Language | undefined {
  if (/\.m?js$/i.test(file)) return 'js';
  return /\.py$/i.test(file) ? 'python' : undefined;
}

const OBSTACLES = {
  file: 'it was opened from a file, and not from a web server',
  policy: 'the content policy of this site forbids WebAssembly or workers',
  sandbox: 'it is in a sandboxed frame, which may not fetch Python’s files',
  download: 'Python’s files could not be fetched',
  browser: 'this browser could not start it',
};
export type Obstacle = keyof typeof OBSTACLES;

/** The host's fault, and no verdict on the code. */
export class PythonUnavailable extends InputError {
  readonly why: Obstacle;

  constructor(why: Obstacle) {
    super(`This page cannot run Python, because ${OBSTACLES[why]}.`);
    this.why = why;
  }
}
