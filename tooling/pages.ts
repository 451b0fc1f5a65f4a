import path from 'node:path';
import {
  createServer,
  normalizePath,
  type Plugin,
  type ResolvedConfig,
  type Rolldown,
  type ViteDevServer,
} from 'vite';
import type { RenderedPage } from '../src/site/prerender.tsx';
import { patch } from './patch.ts';

async function loadPages(
  server: ViteDevServer,
): Promise<(typeof import('../src/site/prerender.tsx'))['PAGES']> {
  return (await server.ssrLoadModule('/src/site/prerender.tsx')).PAGES;
}

function fill(shell: string, { head, body, webfont }: RenderedPage, links = ''): string {
  return patch(
    shell,
    [/<!-- .*? -->\r?\n/, ''],
    [' class="webfont"', webfont ? ' class="webfont"' : ''],
    ['</head>', `${links}</head>`],
    ['<!--head-->', head],
    ['<!--body-->', body],
  );
}

/** The chunk that exports what a module does, given the module's path from the project's root. */
function chunkOf(module: string, root: string, bundle: Rolldown.OutputBundle): Rolldown.OutputChunk {
  const id = normalizePath(path.join(root, module));
  const chunk = Object.values(bundle)
    .filter((file) => file.type === 'chunk')
    .find(({ facadeModuleId }) => facadeModuleId === id);
  if (!chunk) throw new Error(`The bundle has no chunk of its own for ${id}.`);
  return chunk;
}

/** Tags for all that these modules need, so that styles apply before the first paint and scripts load side by side. */
function linksFor(
  { modules, later = [] }: RenderedPage,
  root: string,
  bundle: Rolldown.OutputBundle,
  shell: string,
): string {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const needed = new Set<Rolldown.OutputChunk>();
  const visit = (chunk: Rolldown.OutputChunk | undefined): void => {
    if (!chunk || needed.has(chunk)) return;
    needed.add(chunk);
    for (const name of chunk.imports) visit(chunks.find(({ fileName }) => fileName === name));
  };
  visit(chunks.find(({ isEntry }) => isEntry));
  const include = (module: string): void => visit(chunkOf(module, root, bundle));
  modules.forEach(include);
  const atOnce = [...needed];
  later.forEach(include);
  const sheets = new Set(
    [...needed].reverse().flatMap((chunk) => [...(chunk.viteMetadata?.importedCss ?? [])]),
  );
  return [
    ...[...sheets]
      .filter((sheet) => !shell.includes(sheet))
      .map((sheet) => `<link rel="stylesheet" href="./${sheet}">`),
    ...atOnce.map((chunk) => `<link rel="preload" as="script" href="./${chunk.fileName}">`),
  ].join('\n');
}

/** Prerenders every page into the one shell, `index.html`: on request in development, and into the bundle in a build. */
export function pages(plugins: () => Plugin[]): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'pages',
    enforce: 'post',
    configResolved: (resolved) => void (config = resolved),

    transformIndexHtml: {
      order: 'post',
      async handler(shell, { server, originalUrl = '/' }) {
        if (!server) return shell;
        const all = await loadPages(server);
        const render =
          all.get(path.posix.basename(new URL(originalUrl, 'http://localhost').pathname)) ??
          all.get('index.html');
        return render ? fill(shell, await render()) : shell;
      },
    },

    // Prose never reaches the browser as a module, so hot replacement cannot update it.
    hotUpdate({ file, server }) {
      if (file.endsWith('.mdx')) server.ws.send({ type: 'full-reload' });
    },

    async generateBundle(_, bundle) {
      const index = bundle['index.html'];
      if (index?.type !== 'asset') return this.error('The bundle has no index.html.');
      const shell = String(index.source);
      const server = await createServer({
        configFile: false,
        root: config.root,
        mode: config.mode,
        plugins: plugins(),
        server: { middlewareMode: true, ws: false, watch: null },
        optimizeDeps: { noDiscovery: true, include: [] },
        cacheDir: '.cache/prerender',
        logLevel: 'warn',
      });
      try {
        for (const [fileName, render] of await loadPages(server)) {
          const page = await render();
          const body = page.body.replace(
            /(?<= data-module=")\/src\/[^"]+/g,
            (module) => `./${chunkOf(module, config.root, bundle).fileName}`,
          );
          const source = fill(shell, { ...page, body }, linksFor(page, config.root, bundle, shell));
          if (fileName === index.fileName) index.source = source;
          else this.emitFile({ type: 'asset', fileName, source });
        }
      } finally {
        await server.close();
      }
    },
  };
}
