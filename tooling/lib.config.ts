import { defineConfig } from 'vite';

/** The command and the package's exports, with their libraries inside, so that installing needs nothing else. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'lib',
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: {
        cli: 'src/cli/bin.ts',
        index: 'src/index.ts',
        logs: 'src/logs/index.ts',
        race: 'src/cli/race/index.ts',
        catalog: 'src/catalog/index.ts',
      },
      output: { chunkFileNames: 'chunks/[name].js' },
    },
  },
});
