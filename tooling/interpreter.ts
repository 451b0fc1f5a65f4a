import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { PYTHON_SOURCES } from './python-files.ts';

const LIBRARIES = ['quickjs-emscripten-core', '@jitl/quickjs-asmjs-mjs-release-sync'];
const PYODIDE = `
## pyodide (MPL-2.0)

The files in python/ are Pyodide's, unchanged. Its source is at https://github.com/pyodide/pyodide, and its licence at
https://mozilla.org/MPL/2.0/. It holds CPython, whose licences are at https://docs.python.org/3/license.html.
`;

/**
 * The interpreter is the site's one worker. A file or a sandbox may not start a worker from an address, nor read the
 * script's text. So the script is one function, which such a page loads and copies into a blob. Python's
 * files stand beside it as they are, for the page and the command alike.
 */
export function interpreter(): Plugin {
  return {
    name: 'interpreter',
    configureServer: ({ middlewares }) =>
      void middlewares.use(({ url = '' }, response, next) => {
        const source = PYTHON_SOURCES.get(url.replace(/^\/|\?.*/g, ''));
        if (!source) return next();
        response.setHeader('Content-Type', 'text/javascript').end(readFileSync(source));
      }),
    config: () => ({
      worker: {
        format: 'iife',
        rolldownOptions: {
          checks: { pluginTimings: false },
          // Only its Node branch imports this.
          external: ['module'],
          output: {
            postBanner: 'self.interpreter=function(){',
            postFooter: '};self.document||interpreter();',
          },
        },
      },
    }),
    // Vite lists the licences of the pages' libraries, and not of a worker's.
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const licences = bundle['licences.md'];
        if (licences?.type !== 'asset') return this.error('The bundle has no licences.md.');
        for (const name of LIBRARIES)
          licences.source += `\n## ${name} (MIT)\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`;
        licences.source += PYODIDE;
        for (const [fileName, source] of PYTHON_SOURCES)
          this.emitFile({ type: 'asset', fileName, source: readFileSync(source) });
      },
    },
  };
}
