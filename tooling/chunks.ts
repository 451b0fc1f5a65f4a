import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Rolldown } from 'vite';

/** Matches files under `src/` (or a library's), written with forward slashes. */
function under(...paths: string[]): RegExp {
  return new RegExp(`(${paths.join('|')})`.replaceAll('/', '[\\\\/]'));
}

const ISLAND = /\.(view|widget)\.tsx$/;

/** The view of each page's first figure. */
const FIRST_VIEWS = readdirSync('src/chapters', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.mdx'))
  .flatMap((file) => /<Figure id="([^"]+)"/.exec(readFileSync(`src/chapters/${file}`, 'utf8'))?.[1] ?? [])
  .map((id) => `${id}.view.tsx`);

/** The figures, widgets and entries from which imports lead to a module. */
function rootsOf(id: string, context: Rolldown.ChunkingContext, lazily: boolean): string[] {
  const reached = new Set([id]);
  for (const module of reached) {
    const info = ISLAND.test(module) ? null : context.getModuleInfo(module);
    for (const importer of [...(info?.importers ?? []), ...((lazily && info?.dynamicImporters) || [])])
      reached.add(importer);
  }
  return [...reached].filter((module) => ISLAND.test(module) || module.endsWith('.html'));
}

/** Modules share a file if the same first figures need them and the same chapters use them, so no other chapter pays. */
function openingOf(id: string, context: Rolldown.ChunkingContext): string | null {
  const firsts = rootsOf(id, context, false)
    .map((root) => path.basename(root))
    .filter((view) => FIRST_VIEWS.includes(view));
  if (firsts.length === 0 || ISLAND.test(id)) return null;
  const users = new Set(rootsOf(id, context, true).map((root) => path.dirname(root)));
  const key = [...firsts, ...users]
    .map((name) => path.basename(name))
    .sort()
    .join();
  return `opening-${createHash('sha1').update(key).digest('hex').slice(0, 6)}`;
}

/**
 * Many small files compress badly, so code that is nearly always loaded together shares one.
 * A module goes to the first group that names it, and brings along whatever it imports that is still free.
 */
export const CHUNKS = [
  // What `main.ts` needs waits for nothing else.
  { name: 'early', test: under('src/site/main\\.', 'vite/preload-helper') },
  // React stands alone so that its file, and so readers' cached copy, outlives our changes.
  { name: 'react', test: under('node_modules/(react|react-dom|scheduler)/') },
  // The frame, the inspector and the cast: nearly every page's first figure needs them all.
  {
    name: 'common',
    test: under(
      'src/site/arrival\\.',
      'src/store/(address|page)\\.',
      'src/catalog/(figure|step-rows)\\.',
      'src/sim/foreign\\.',
      'src/ui/(cast/|figure/(Controls|FigureFrame)\\.|inspector/(Inspector|Lanes)\\.)',
    ),
  },
  { name: 'world', test: under('src/sim/inventory/(experiment|cases|domain|episode)\\.') },
  { name: 'inventory', test: under('src/ui/inventory/Stage\\.', 'src/sim/inventory/narrate\\.') },
  { name: openingOf, includeDependenciesRecursively: false },
].map((group, index, all) => ({ ...group, priority: all.length - index }));
