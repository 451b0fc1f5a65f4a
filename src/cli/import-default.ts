import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { explainFailure } from './command.ts';

async function importModule(file: string, source: Buffer): Promise<{ default?: unknown }> {
  try {
    return await import(/* @vite-ignore */ pathToFileURL(file).href);
  } catch (error) {
    // `npm init` makes a folder CommonJS, where Node reads no `export` in a .js file.
    if (!(error instanceof SyntaxError && /'export'|import statement/.test(error.message))) throw error;
    return import(/* @vite-ignore */ `data:text/javascript;base64,${source.toString('base64')}`);
  }
}

/** The default export of a person's own module, which runs in this process. */
export async function importDefault(file: string, refuse: (problem: string) => never): Promise<unknown> {
  const source = await readFile(file).catch((error: unknown) => explainFailure(error, `read ${file}`));
  const module = await importModule(file, source).catch((error: unknown) =>
    refuse(`Loading it threw ${String(error)}.`),
  );
  return module.default;
}
