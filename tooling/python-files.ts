import path from 'node:path';
import { PYTHON_FILES } from '../src/interpreters/python/parts.ts';

/** Where each comes from. The script is renamed, since many servers give .mjs a type that no browser will run. */
export const PYTHON_SOURCES = new Map(
  Object.values(PYTHON_FILES).map((file) => [
    file as string,
    `node_modules/pyodide/${path.basename(file).replace(/\.js$/, '.mjs')}`,
  ]),
);
