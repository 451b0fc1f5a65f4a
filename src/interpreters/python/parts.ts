/** Pyodide's files, in the built site. The page and the command read the same ones. */
export const PYTHON_FILES = {
  script: 'python/pyodide.asm.js',
  wasm: 'python/pyodide.asm.wasm',
  library: 'python/python_stdlib.zip',
} as const;
