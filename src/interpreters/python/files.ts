/** The parts of Emscripten's file system that are used here. It lies in memory, and knows nothing of the host's. */
export interface FileSystem {
  root: unknown;
  streams: unknown[];
  nameTable: unknown[];
  nextInode: number;
  currentPath: string;
  MAX_OPEN_FDS: number;
  readonly ErrnoError: new (errno: number) => Error;
  mount(type: unknown, options: object, path: string): void;
  mkdirTree(path: string): void;
  create(path: string): { contents: Uint8Array; usedBytes: number; stream_ops: object };
  mkdev(path: string, device: number): void;
  registerDevice(device: number, operations: object): void;
  open(path: string, flags: string): void;
  hashAddNode(node: unknown): void;
  write(
    stream: { position: number; node: { usedBytes?: number } },
    buffer: unknown,
    offset: number,
    length: number,
    position?: number,
  ): number;
}

export interface FileParts {
  readonly FS: FileSystem;
  readonly MEMFS: { resizeFileStorage(node: unknown, size: number): void };
  readonly SYSCALLS: { getStr(pointer: number): string; writeStat(pointer: number, stat: object): number };
}

/** Each is opened in its turn, so the first is descriptor 0. */
export const STREAMS = ['stdin', 'stdout', 'stderr', 'checker'] as const;
export type Stream = (typeof STREAMS)[number];

export interface Outside {
  /** Takes at most so many bytes of stdin. */
  read(most: number): Uint8Array;
  write(stream: Stream, bytes: Uint8Array): void;
  now(): number;
}

export const HOME = '/home/agent';
/** Files lie outside the interpreter's heap, so they have limits of their own. */
const [MOST_BYTES, BYTES_A_NAME, LONGEST_PATH, MOST_OPEN] = [2 ** 24, 2 ** 16, 512, 256];
const [ENAMETOOLONG, ENOSPC, EROFS] = [37, 51, 69];

/** Gives the function that drops every file, and lays out the given ones to be read. */
export function scratchDisk(
  { FS, MEMFS, SYSCALLS }: FileParts,
  outside: Outside,
): (files: Record<string, Uint8Array>) => void {
  let used = 0;
  function refuse(errno: number): never {
    throw new FS.ErrnoError(errno);
  }
  const charge = (bytes: number): void => ((used += bytes) > MOST_BYTES ? refuse(ENOSPC) : undefined);

  const { write, hashAddNode } = FS;
  const { resizeFileStorage } = MEMFS;
  const { getStr, writeStat } = SYSCALLS;
  FS.MAX_OPEN_FDS = MOST_OPEN;
  FS.hashAddNode = (node) => (charge(BYTES_A_NAME), hashAddNode(node));
  FS.write = (stream, buffer, offset, length, position) => {
    const { usedBytes } = stream.node;
    if (usedBytes !== undefined) charge(length + Math.max(0, (position ?? stream.position) - usedBytes));
    return write(stream, buffer, offset, length, position);
  };
  MEMFS.resizeFileStorage = (node, size) => (charge(size), resizeFileStorage(node, size));
  SYSCALLS.getStr = (pointer) => {
    const path = getStr(pointer);
    return path.length > LONGEST_PATH ? refuse(ENAMETOOLONG) : path;
  };
  SYSCALLS.writeStat = (pointer, stat) => {
    const time = new Date(outside.now());
    return writeStat(pointer, { ...stat, atime: time, mtime: time, ctime: time });
  };

  const devices = [...STREAMS, 'null' as const];
  const numberOf = (name: (typeof devices)[number]): number => 100 * 256 + devices.indexOf(name);
  for (const name of devices)
    FS.registerDevice(numberOf(name), {
      open: (stream: { seekable: boolean }) => (stream.seekable = false),
      read(_: unknown, heap: Int8Array, offset: number, length: number) {
        const bytes = outside.read(name === 'stdin' ? length : 0);
        heap.set(bytes, offset);
        return bytes.length;
      },
      write(_: unknown, heap: Int8Array, offset: number, length: number) {
        if (name !== 'null') outside.write(name, new Uint8Array(heap.buffer, offset, length));
        return length;
      },
    });

  return (files) => {
    used = 0;
    Object.assign(FS, { root: null, streams: [], nameTable: Array(64), nextInode: 1, currentPath: HOME });
    FS.mount(MEMFS, {}, '/');
    for (const folder of ['/dev', '/tmp', '/lib/python3.14/lib-dynload', HOME]) FS.mkdirTree(folder);
    for (const name of devices) FS.mkdev(`/dev/${name}`, numberOf(name));
    for (const name of STREAMS) FS.open(`/dev/${name}`, name === 'stdin' ? 'r' : 'w');
    for (const [path, contents] of Object.entries(files)) {
      const node = FS.create(path);
      // Every life shares these bytes, and a file's permissions can be changed.
      Object.assign(node, {
        contents,
        usedBytes: contents.length,
        stream_ops: { ...node.stream_ops, write: () => refuse(EROFS) },
      });
    }
  };
}
