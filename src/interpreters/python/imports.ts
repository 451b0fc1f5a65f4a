import { lacking, OUT_OF_MEMORY } from '../failures.ts';
import { REQUEST_STEPS, type Life } from '../life.ts';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Each has its own signature in WebAssembly.
type Import = (...args: any[]) => unknown;
export type Imports = Record<string, Import>;

/** Unwinds the interpreter where it stands, so that no `finally` or `except` runs. */
export const STOP = Symbol('stop');

/** How often CPython asks for signals. */
const STEPS_A_POLL = 50;
/** The harness answers it with the line that it is on. */
const SIGXCPU = 24;
const [EPERM, EAI_FAIL] = [63, -4];

/** Emscripten's own, which touch only the interpreter's memory and its scratch disk. */
const HARMLESS = [
  ...'environ_get environ_sizes_get _emscripten_get_progname _gmtime_js _timegm_js'.split(' '),
  ...'close fdstat_get pread pwrite read seek sync write'.split(' ').map((name) => `fd_${name}`),
  ...`chdir chmod dup dup3 faccessat fchmod fcntl64 fdatasync fstat64 ftruncate64 getcwd getdents64 lstat64 mkdirat
    newfstatat openat readlinkat renameat rmdir stat64 unlinkat utimensat`
    .split(/\s+/)
    .map((name) => `__syscall_${name}`),
];

/**
 * WebAssembly reaches nothing but its imports, and Pyodide's include all of JavaScript, sockets and a shell. This
 * replaces every one of them. What is not named here is refused, whatever a program does to the interpreter's memory.
 */
export function confine(imports: Imports, life: () => Life, heap: () => DataView): void {
  const given = { ...imports } as Imports &
    Record<'_gmtime_js' | '_timegm_js' | 'emscripten_resize_heap', Import>;
  const exit = (status: number): unknown =>
    life().say(
      status ? { kind: 'error', reason: `The agent exited with status ${status}.` } : { kind: 'exit' },
    );
  const nothing = (): null => null;

  const served: Imports = {
    ...Object.fromEntries(HARMLESS.map((name) => [name, given[name]])),
    ...{ exit, proc_exit: exit },
    emscripten_resize_heap: (bytes) => given.emscripten_resize_heap(bytes) || life().say(OUT_OF_MEMORY),
    emscripten_date_now: () => life().now(),
    emscripten_get_now: () => life().now(),
    clock_time_get: (_, __, at) => heap().setBigInt64(at, BigInt(life().now()) * 1_000_000n, true),
    clock_res_get: (_, at) => heap().setBigInt64(at, 1_000_000n, true),
    random_get(at, length) {
      const [view, { random }] = [heap(), life()];
      for (let byte = 0; byte < length; byte += 1) view.setUint8(at + byte, random() * 256);
    },
    // Local time is UTC, wherever the host is.
    _tzset_js: (_, __, ...names) => names.forEach((at) => heap().setUint32(at, 0x55_54_43_00)),
    _mktime_js: given._timegm_js,
    _localtime_js: (time, at) => (given._gmtime_js(time, at), heap().setBigInt64(at + 32, 0n)),
    getaddrinfo: () => EAI_FAIL,
    _emscripten_system: () => -EPERM,
    // Pyodide's hooks, which may decline.
    ...{
      _Py_emscripten_runtime: nothing,
      __hiwire_deduplicate_new: nothing,
      _try_fcntl64: nothing,
      _maybe_poll_async: nothing,
    },
  };

  let warned: Life | undefined;
  function signal(): number {
    if (!life().exhausted || warned === life()) return 0;
    warned = life();
    return SIGXCPU;
  }

  function refusal(name: string): Import {
    if (name.startsWith('__syscall_')) return () => -EPERM;
    return () =>
      life().say(lacking({ reason: `The agent reached outside its interpreter (${name})` }, 'python'));
  }
  function metered(serve: Import, steps: number): Import {
    return (...args) => {
      life().work(steps);
      const answer = life().stopped ? undefined : serve(...args);
      if (life().stopped) throw STOP;
      return answer;
    };
  }

  for (const name of Object.keys(given)) {
    // It only calls another of the interpreter's functions, and does so very often.
    if (name === '_PyEM_TrampolineCall_JS') continue;
    const replacement =
      name === '_Py_CheckEmscriptenSignals_Helper'
        ? metered(signal, STEPS_A_POLL)
        : metered(served[name] ?? refusal(name), REQUEST_STEPS);
    // Emscripten keeps a function's signature on it.
    imports[name] = Object.assign(replacement, given[name]);
  }
}
