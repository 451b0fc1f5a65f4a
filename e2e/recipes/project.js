import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { packagesNamed } from '../../src/catalog/fix/recipes.ts';
import { pythonWith } from '../../tooling/python.js';

export const PYTHON = pythonWith('examples/recipes/requirements.txt');
export const TSX = ['--import', import.meta.resolve('tsx')];

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'oda-recipes-')));
fs.chmodSync(scratch, 0o755); // Some tests run as another user.
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

export const newFolder = (within = scratch) => fs.mkdtempSync(path.join(within, 'in-'));

/** A folder with a recipe's files, and no npm package but those that they name. */
export function projectOf({ store, files }) {
  const folder = newFolder();
  for (const file of files) {
    const source = fs.readFileSync(path.join('examples/recipes', store, file), 'utf8');
    fs.writeFileSync(path.join(folder, file), source);
    for (const named of file.endsWith('.ts') ? ['tsx', ...packagesNamed(source)] : []) {
      const installed = path.join('node_modules', named);
      const link = path.join(folder, installed);
      fs.mkdirSync(path.dirname(link), { recursive: true });
      if (!fs.existsSync(link)) fs.symlinkSync(path.resolve(installed), link, 'junction');
    }
  }
  return folder;
}
