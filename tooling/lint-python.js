// Usage: npm run lint:python [-- --fix]. Runs ruff and mypy on every Python file that is no fixture.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { pythonWith } from './python.js';

const FOLDERS = ['src', 'examples', 'e2e', 'bench', 'tooling'];
const LINTERS = 'tooling/requirements.txt';
/** The first two need large packages, which only `npm run test:real` should install. The last holds tests' programs. */
const UNTYPED = [
  path.join('e2e', 'real'),
  path.join('examples', 'recipes', 'agents'),
  path.join('src', 'testing'),
];

/** The nearest one above a file names the packages that it may import. */
function requirementsOf(folder) {
  const file = path.join(folder, 'requirements.txt');
  if (existsSync(file)) return file;
  return folder === '.' ? LINTERS : requirementsOf(path.dirname(folder));
}

const files = FOLDERS.flatMap((top) =>
  readdirSync(top, { recursive: true }).map((name) => path.join(top, name)),
).filter((file) => file.endsWith('.py') && !/[\\/](fixtures|node_modules|venv|\.\w+)[\\/]/.test(file));
const linters = pythonWith(LINTERS);

function run(...args) {
  if (spawnSync(linters, ['-m', ...args], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}

const fix = process.argv.includes('--fix');
run('ruff', 'check', '--quiet', ...(fix ? ['--fix'] : []), ...files);
run('ruff', 'format', '--quiet', ...(fix ? [] : ['--diff']), ...files);
// A folder at a time, since scripts in two folders may share a name.
for (const folder of new Set(files.map((file) => path.dirname(file)))) {
  if (UNTYPED.some((top) => folder.startsWith(top))) continue;
  const own = files.filter((file) => path.dirname(file) === folder);
  const python = pythonWith(requirementsOf(folder));
  run('mypy', '--python-executable', python, '--cache-dir', path.join('.cache/mypy', folder), ...own);
}
