import { transformAsync } from '@babel/core';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { minify, type Plugin, type Rolldown } from 'vite';
import { patch } from './patch.ts';

const require = createRequire(import.meta.url);
const BABEL_PLUGINS = ['@babel/plugin-transform-dynamic-import', '@babel/plugin-transform-modules-systemjs'];

/**
 * Vite's loader of a lazy chunk's style sheet asks for CORS, which neither a file nor a sandbox grants.
 * It also expects `import.meta.resolve` to answer at once, as SystemJS's does not; it has a fallback.
 */
function patchSheetLoader(chunks: readonly Rolldown.OutputChunk[]): void {
  const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.includes('vite/preload-helper')));
  if (!chunk) throw new Error('The bundle has no vite/preload-helper.');
  chunk.code = patch(chunk.code, [/\b\w+\.crossOrigin=(``|""|'')/g, '0'], [/import\.meta\.resolve\?/g, '0?']);
}

async function toSystemJs(fileName: string, code: string): Promise<string> {
  const options = {
    babelrc: false,
    configFile: false,
    compact: true,
    plugins: BABEL_PLUGINS.map((name) => require.resolve(name)),
  };
  const converted = await transformAsync(code, options);
  return (await minify(fileName, converted?.code ?? '')).code;
}

/**
 * Module scripts fail from file:// and in a sandbox, and one classic bundle cannot be split.
 * SystemJS keeps the split, and loads each chunk as a classic script.
 */
export function classicScripts(): Plugin {
  return {
    name: 'classic-scripts',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const system = await readFile(require.resolve('systemjs/dist/s.min.js'), 'utf8');
        const source = patch(system, [/\/\/# sourceMappingURL.*/, '']);
        const loader = this.getFileName(this.emitFile({ type: 'asset', name: 'system.js', source }));
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        patchSheetLoader(chunks);
        for (const chunk of chunks) chunk.code = await toSystemJs(chunk.fileName, chunk.code);
        for (const page of Object.values(bundle)) {
          if (page.type !== 'asset' || !page.fileName.endsWith('.html')) continue;
          page.source = patch(
            String(page.source),
            [/(?<=<(?:script|link) [^>]*) crossorigin/g, ''],
            [
              '<script type="module"',
              `<script defer src="./${loader}"></script><script type="systemjs-module"`,
            ],
          );
        }
      },
    },
  };
}
