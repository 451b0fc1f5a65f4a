import mdx from '@mdx-js/rollup';
import react from '@vitejs/plugin-react';
import remarkGfm from 'remark-gfm';
import smartypants from 'remark-smartypants';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { CHUNKS } from './tooling/chunks.ts';
import { classicScripts } from './tooling/classic-scripts.ts';
import { interpreter } from './tooling/interpreter.ts';
import { cascadeLayers } from './tooling/layers.ts';
import { pages } from './tooling/pages.ts';
import { reactWrites } from './tooling/react-writes.ts';
import { recipes } from './tooling/recipes.ts';

function compilers(): Plugin[] {
  return [{ ...(mdx({ remarkPlugins: [remarkGfm, smartypants] }) as Plugin), enforce: 'pre' }, ...react()];
}

export default defineConfig({
  base: './',
  cacheDir: '.cache/vite',
  plugins: [compilers(), pages(compilers), reactWrites(), classicScripts(), interpreter(), recipes()],
  css: { postcss: { plugins: [cascadeLayers] } },
  build: {
    modulePreload: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: 'licences.md' },
    // The first releases with light-dark(), which the theme is written in.
    cssTarget: ['chrome123', 'firefox128', 'safari17.5'],
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: {
        codeSplitting: { groups: CHUNKS },
      },
    },
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'pure',
          include: ['{src,tooling}/**/*.test.ts'],
          setupFiles: 'src/testing/seed.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'components',
          include: ['src/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: 'src/testing/dom.ts',
        },
      },
    ],
    isolate: false,
    testTimeout: 30_000,
  },
});
