import { version } from 'pyodide/package.json';
import { PythonUnavailable } from '../../../interpreters/language.ts';
import type { PythonParts } from '../../../interpreters/python/machine.ts';
import { PYTHON_FILES } from '../../../interpreters/python/parts.ts';

/** Of the two that are fetched as bytes. A server that compresses them does not say how long they are. */
const ABOUT_BYTES = 12.2e6;
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/** Fetches Python from the site's own files, once it is known that this host would run it. */
export async function fetchPython(site: string, progress: (share: number) => void): Promise<PythonParts> {
  if (typeof WebAssembly === 'undefined') throw new PythonUnavailable('browser');
  await WebAssembly.compile(EMPTY_MODULE).catch(() => Promise.reject(new PythonUnavailable('policy')));

  const addressOf = (file: string): string => new URL(`${file}?v=${version}`, site).href;
  let fetched = 0;
  async function bytesOf(file: string): Promise<Uint8Array<ArrayBuffer>> {
    const { ok, body } = await fetch(addressOf(file));
    if (!ok || !body) throw new Error(`${file} is missing.`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, onward) {
        progress(Math.min(1, (fetched += piece.length) / ABOUT_BYTES));
        onward.enqueue(piece);
      },
    });
    return new Uint8Array(await new Response(body.pipeThrough(counter)).arrayBuffer());
  }

  const [script, wasm, library] = await Promise.all([
    import(/* @vite-ignore */ addressOf(PYTHON_FILES.script)),
    bytesOf(PYTHON_FILES.wasm),
    bytesOf(PYTHON_FILES.library),
  ]).catch(() => Promise.reject(new PythonUnavailable(self.origin === 'null' ? 'sandbox' : 'download')));
  return { script, wasm, library };
}
