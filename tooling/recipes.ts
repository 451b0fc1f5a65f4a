import { zipSync } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { RECIPES } from '../src/catalog/fix/recipes.ts';
import { ZIP_OPTIONS } from '../src/catalog/packages.ts';

const FOLDER = 'examples/recipes';

/** Adds the recipes' files to the built site, and a zip of each recipe, so that a download needs no script. */
export function recipes(): Plugin {
  const read = (file: string): Uint8Array => readFileSync(path.join(FOLDER, file));
  return {
    name: 'recipes',
    apply: 'build',
    generateBundle() {
      const emit = (name: string, source: Uint8Array): string =>
        this.emitFile({ type: 'asset', fileName: `recipes/${name}`, source });
      for (const file of readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }))
        if (/\.(py|ts|mjs|sql)$/.test(file)) emit(normalizePath(file), read(file));
      for (const { id, store, files } of RECIPES) {
        const flat = Object.fromEntries(files.map((file) => [file, read(`${store}/${file}`)]));
        emit(`${id}.zip`, zipSync(flat, ZIP_OPTIONS));
      }
    },
  };
}
