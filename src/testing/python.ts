import { mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { PYTHON_SOURCES } from '../../tooling/python-files.ts';

/** A site that holds only Python's files, so that no test of the command needs a build. */
export const PYTHON_ONLY = path.resolve('.cache/python-only');

mkdirSync(path.join(PYTHON_ONLY, 'python'), { recursive: true });
for (const [file, source] of PYTHON_SOURCES) {
  try {
    symlinkSync(path.resolve(source), path.join(PYTHON_ONLY, file));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}
