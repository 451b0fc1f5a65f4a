import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../sim/input-error.ts';
import { builtSite, explainFailure, type AddCommand } from './command.ts';
import { wholeSite } from './downloads.ts';

/** Records a digest of each file written, so that a later export knows which are its own and unchanged. */
const LEDGER = '.observe-decide-act.json';

/** A site's own settings for its server, where it has any, outrank the export's. */
const SERVER_SETTINGS = 'serve.json';

type Digests = Record<string, string>;

interface Ledger {
  readonly files: Digests;
  /** What an export has begun to write, until it has finished. */
  readonly coming?: Digests;
}

function digestOf(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** What stands at a path below the target: nothing, a plain file's digest, or something in the way. */
function inspect(target: string, name: string): string | undefined {
  const parts = name.split('/');
  for (const depth of parts.keys()) {
    const found = lstatSync(path.join(target, ...parts.slice(0, depth + 1)), { throwIfNoEntry: false });
    if (!found) return undefined;
    if (depth < parts.length - 1 ? !found.isDirectory() : !found.isFile()) return 'in the way';
  }
  return digestOf(readFileSync(path.join(target, name)));
}

function refuse(target: string, name: string): never {
  throw new InputError(
    `${path.join(target, name)} is in the way: export did not write it, or it has been changed since. Nothing was written. Move it, or choose another folder.`,
  );
}

/** The files that an earlier export wrote, whether or not it finished, and that are unchanged since. */
function ownFiles(target: string): Digests {
  if (inspect(target, LEDGER) === undefined) return {};
  let recorded;
  try {
    if (!lstatSync(path.join(target, LEDGER)).isFile()) refuse(target, LEDGER);
    const { files, coming = {} } = JSON.parse(readFileSync(path.join(target, LEDGER), 'utf8')) as Ledger;
    recorded = [...Object.entries(files), ...Object.entries(coming)];
  } catch {
    return refuse(target, LEDGER);
  }
  return Object.fromEntries(
    recorded.filter(
      ([name, digest]) => !name.split(/[\\/]/).includes('..') && inspect(target, name) === digest,
    ),
  );
}

/** All or nothing, since a file cut short would be taken for someone else's. */
function writeWhole(file: string, content: string | Uint8Array): void {
  const part = path.join(path.dirname(file), `${LEDGER}.part`);
  mkdirSync(path.dirname(file), { recursive: true });
  rmSync(part, { force: true });
  try {
    writeFileSync(part, content);
    renameSync(part, file);
  } finally {
    rmSync(part, { force: true });
  }
}

function writeLedger(target: string, ledger: Ledger): void {
  writeWhole(path.join(target, LEDGER), `${JSON.stringify(ledger, null, 2)}\n`);
}

function writeSite(site: string, target: string): number {
  mkdirSync(target, { recursive: true });
  const own = ownFiles(target);
  const files: Digests = {};
  const contents = wholeSite(site);
  for (const [name, bytes] of contents) {
    const [digest, found] = [digestOf(bytes), inspect(target, name)];
    if (found === undefined || found === digest || found === own[name]) files[name] = digest;
    else if (name !== SERVER_SETTINGS) refuse(target, name);
  }
  writeLedger(target, { files: own, coming: files });
  for (const [name, bytes] of contents)
    if (Object.hasOwn(files, name)) writeWhole(path.join(target, name), bytes);
  for (const name of Object.keys(own)) if (!Object.hasOwn(files, name)) rmSync(path.join(target, name));
  writeLedger(target, { files });
  return Object.keys(files).length;
}

export const exportSite: AddCommand = (program, context) =>
  program
    .command('export')
    .description('write the static site into a folder')
    .argument('<DIR>')
    .action((target: string) => {
      const site = builtSite(context);
      if (target === '') throw new InputError('The folder’s name is empty.');
      if (!path.relative(site, target).startsWith('..') && !path.isAbsolute(path.relative(site, target))) {
        throw new InputError(`${target} is inside the built site. Choose another folder.`);
      }
      try {
        context.err(
          `Wrote ${writeSite(site, target)} files to ${target}. Open index.html there, or upload the folder.\n`,
        );
      } catch (error) {
        explainFailure(error, `write to ${target}`);
      }
    });
