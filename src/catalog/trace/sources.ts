// Turns what a reader chose, dropped or pasted into files to read.
import { checkSize } from '../../logs/read/limits.ts';
import { isNamedAsLog, mayHoldLogs, type LogFile } from '../../logs/survey/files.ts';
import { InputError } from '../../sim/input-error.ts';

/** A chosen folder comes as its files, each with its path. A dropped one comes as an entry. */
export type Item = File | FileSystemDirectoryEntry;

function unreadable(): never {
  throw new InputError('The browser could not read it. If it has changed since, open it again.');
}

function logFile(name: string, open: () => Promise<File>): LogFile {
  return {
    name,
    async bytes() {
      const file = await open().catch(unreadable);
      checkSize(file.size);
      return new Uint8Array(await file.arrayBuffer().catch(unreadable));
    },
  };
}

/** A folder gives its entries in batches, until an empty one. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

export interface Pile {
  readonly files: readonly LogFile[];
  readonly passedOver: number;
}

export const PASTED = 'the pasted text';

export async function filesIn(items: string | readonly Item[]): Promise<Pile> {
  if (typeof items === 'string')
    return { files: [{ name: PASTED, bytes: () => new TextEncoder().encode(items) }], passedOver: 0 };
  const files: LogFile[] = [];
  let passedOver = 0;

  async function walk(folder: FileSystemDirectoryEntry): Promise<void> {
    const entries = await entriesOf(folder).catch(() => undefined);
    if (!entries) files.push({ name: folder.fullPath.slice(1), bytes: unreadable });
    for (const entry of entries ?? []) {
      const open = (): Promise<File> =>
        new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      if (entry.isDirectory && mayHoldLogs(entry.name)) await walk(entry as FileSystemDirectoryEntry);
      else if (entry.isFile && isNamedAsLog(entry.name)) files.push(logFile(entry.fullPath.slice(1), open));
      else passedOver += 1;
    }
  }

  for (const item of items) {
    if ('createReader' in item) {
      await walk(item);
      continue;
    }
    const path = item.webkitRelativePath;
    if (path && !(isNamedAsLog(item.name) && path.split('/').slice(1, -1).every(mayHoldLogs)))
      passedOver += 1;
    else files.push(logFile(path || item.name, () => Promise.resolve(item)));
  }
  return { files: files.sort((one, other) => (one.name < other.name ? -1 : 1)), passedOver };
}

/** Whether a file holds all that an earlier one did. A browser no longer reads a file that has changed since. */
async function outdates(file: LogFile, earlier: LogFile): Promise<boolean> {
  const [now, before] = await Promise.all(
    [file, earlier].map(async (each) => each.bytes()).map((bytes) => bytes.catch(() => undefined)),
  );
  return now !== undefined && (before?.every((byte, at) => byte === now[at]) ?? true);
}

/** The open files and the new. One that is given again replaces itself, and another of the same name is numbered. */
export async function piledUp(
  open: Pile | undefined,
  given: readonly Pile[],
): Promise<Pile & { readonly added: readonly string[] }> {
  const files = new Map(open?.files.map((file) => [file.name, file]));
  const names: string[] = [];
  for (const file of given.flatMap((pile) => pile.files)) {
    let { name } = file;
    for (let copy = 2, earlier; (earlier = files.get(name)) && !(await outdates(file, earlier)); copy += 1)
      name = `${file.name} (${copy})`;
    files.set(name, { ...file, name });
    names.push(name);
  }
  const passedOver = given.reduce((sum, pile) => sum + pile.passedOver, open?.passedOver ?? 0);
  return { files: [...files.values()], passedOver, added: names };
}
