import type { Life } from '../life.ts';
import { capMemory } from '../limits.ts';
import { HOME, scratchDisk, type FileParts, type Outside } from './files.ts';
import { confine, type Imports } from './imports.ts';

interface Runtime extends FileParts {
  readonly ENV: Record<string, string>;
  stringToNewUTF8(text: string): number;
}

/** Pyodide's three files, each as its host has loaded it. */
export interface PythonParts {
  readonly script: { default(settings: object): Promise<Runtime> };
  readonly wasm: Uint8Array<ArrayBuffer>;
  readonly library: Uint8Array;
}

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly __stack_pointer: WebAssembly.Global;
  readonly Py_EMSCRIPTEN_SIGNAL_HANDLING: WebAssembly.Global;
  emscripten_stack_get_base(): number;
  emscripten_stack_get_end(): number;
  emscripten_get_sbrk_ptr(): number;
  Py_InitializeEx(signals: 0): void;
  PyRun_SimpleString(text: number): number;
}

/** The interpreter's whole state between two statements: what lies below its stack, and what lies above. */
export interface Image {
  readonly statics: Uint8Array;
  readonly heap: Uint8Array;
}

export interface Machine {
  /** Puts an image back, or with none starts Python. Then runs a statement, beside only these files. */
  run(image: Image | undefined, statement: string, files: Record<string, Uint8Array>): void;
  save(): Image;
  readonly megabytes: number;
}

const ENVIRONMENT = {
  ...{ HOME, PWD: HOME, USER: 'agent', LOGNAME: 'agent', LANG: 'C.UTF-8' },
  ...{ PYTHONHOME: '/', PYTHONPATH: '/lib', PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
  ...{ PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8:backslashreplace' },
};

/**
 * Pyodide's CPython, started without Pyodide's bridge to JavaScript. That rests on how this one release is built,
 * which is why package.json pins it.
 */
export async function newMachine(
  { script, wasm, library }: PythonParts,
  life: () => Life,
  outside: Outside,
): Promise<Machine> {
  const module = await WebAssembly.compile(wasm);
  let python!: Exports;
  const view = (): DataView => new DataView(python.memory.buffer);
  const runtime = await new Promise<Runtime>((resolve, reject) =>
    script
      .default({
        noInitialRun: true,
        thisProgram: 'python',
        // As Deno, it loads none of Node's modules, and opens no channel that would keep a process alive.
        API: { config: {}, runtimeEnv: { IN_DENO: true } },
        preRun: [({ ENV }: Runtime) => Object.assign(ENV, ENVIRONMENT)],
        instantiateWasm(
          imports: { env: Imports },
          done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
        ) {
          // Pyodide's loader would add these two.
          confine(Object.assign(imports.env, { Jsv_GetError_import() {}, JsvError_Check() {} }), life, view);
          WebAssembly.instantiate(module, imports)
            .then((instance) => {
              python = instance.exports as unknown as Exports;
              done(instance, module);
            })
            .catch(reject);
        },
      })
      .then(resolve, reject),
  );
  capMemory(python.memory);
  const layOut = scratchDisk(runtime, outside);
  const [stackEnd, stackBase] = [python.emscripten_stack_get_end(), python.emscripten_stack_get_base()];
  const bytes = (): Uint8Array => new Uint8Array(python.memory.buffer);

  return {
    run(image, statement, files) {
      layOut({ '/lib/python314.zip': library, ...files });
      python.__stack_pointer.value = stackBase;
      if (image) {
        // Even memory that is not in use is wiped, since a program could leave a message there.
        bytes().fill(0, stackEnd, stackBase).set(image.statics);
        bytes()
          .fill(0, stackBase + image.heap.length)
          .set(image.heap, stackBase);
      } else {
        python.Py_InitializeEx(0);
        view().setInt32(python.Py_EMSCRIPTEN_SIGNAL_HANDLING.value, 1, true);
      }
      python.PyRun_SimpleString(runtime.stringToNewUTF8(statement));
    },
    save: () => ({
      statics: bytes().slice(0, stackEnd),
      heap: bytes().slice(stackBase, view().getUint32(python.emscripten_get_sbrk_ptr(), true)),
    }),
    get megabytes() {
      return python.memory.buffer.byteLength / 2 ** 20;
    },
  };
}
