// npm install proper-lockfile
import { execFileSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { lock } from 'proper-lockfile';

const LOCK = '.write-lock';
const DRAFT = `${LOCK}.draft-`;
const WAIT = { retries: 200, minTimeout: 5, maxTimeout: 100 };
const STALE =
  'The document is not at that version. Read it again, and redo your edit on what it holds now. ' +
  'Look first for any write that you already sent: it may have been saved.';
const READ_ONLY = 'The file or its folder is read-only. Tell the user.';
const UNFIT = "Saving would change the file's owner or break its hard links. Tell the user.";

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const load = (file: string) => (fs.existsSync(file) ? fs.readFileSync(file) : null);
const refused = (reason: string) => ({ saved: false as const, reason });

function versionOf(name: string, data: Buffer | null): string {
  const hash = createHash('sha256').update(name);
  if (data !== null) hash.update('\0').update(data);
  return hash.digest('hex').slice(0, 16);
}

function writable(file: string): boolean {
  try {
    for (const each of [file, path.dirname(file)]) fs.accessSync(each, fs.constants.W_OK);
    return (fs.statSync(file).mode & 0o222) !== 0; // To root, access says yes to everything.
  } catch {
    return false;
  }
}

/** Copies a file with its owner, mode and access list. Says if the copy can take its place. */
function clone(file: string, draft: string): boolean {
  if (process.platform === 'win32') fs.copyFileSync(file, draft);
  else execFileSync('cp', ['-a', file, draft]);
  const [old, copy] = [fs.statSync(file), fs.statSync(draft)];
  return (['uid', 'gid', 'mode', 'nlink'] as const).every((key) => old[key] === copy[key]);
}

/** Follows links, even where the end of the path does not exist yet. */
function real(file: string): string {
  if (fs.lstatSync(file, { throwIfNoEntry: false })) return fs.realpathSync(file);
  return path.join(real(path.dirname(file)), path.basename(file));
}

// const tools = makeTools('notes');
export function makeTools(folder: string) {
  const root = path.join(fs.realpathSync(folder), path.sep);

  function locate(name: string): string {
    const file = real(path.resolve(root, name));
    if (file.startsWith(root) && !file.toLowerCase().includes(LOCK)) return file;
    throw new Error(`${name} is not a file that you may use.`);
  }

  function read(name: string) {
    const data = load(locate(name));
    return { text: data && utf8.decode(data), version: versionOf(name, data) };
  }

  async function write(name: string, text: string, version: string) {
    const file = locate(name);
    const parent = path.dirname(file);
    const old = load(file);
    if (versionOf(name, old) !== version) return refused(STALE);
    if (old && !writable(file)) return refused(READ_ONLY);
    fs.mkdirSync(parent, { recursive: true });
    const draft = path.join(parent, DRAFT + randomUUID());
    // The lock is beside the file, whatever the root. It is not the file that Python's leaves.
    const unlock = await lock(path.join(parent, LOCK), { realpath: false, retries: WAIT });
    try {
      if (old && !clone(file, draft)) return refused(UNFIT);
      if (old) fs.truncateSync(draft);
      fs.writeFileSync(draft, text, { flag: old ? 'r+' : 'wx', flush: true });
      // Any other draft is from a writer that crashed, stalled until its lock expired, or uses
      // Python's lock. Once its draft is gone, it cannot save between our check and our write.
      for (const other of fs.readdirSync(parent))
        if (other.startsWith(DRAFT) && other !== path.basename(draft))
          fs.rmSync(path.join(parent, other), { force: true });
      if (versionOf(name, load(file)) !== version) return refused(STALE);
      fs.renameSync(draft, file); // Readers get the old file or the new, never half of one.
    } catch (error) {
      const { code, path: missing } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT' || missing === 'cp') throw error;
      return refused(STALE); // Another writer deleted our draft.
    } finally {
      fs.rmSync(draft, { force: true });
      await unlock();
    }
    return { saved: true as const, version: versionOf(name, Buffer.from(text)) };
  }

  return { read, write };
}
