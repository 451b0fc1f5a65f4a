/** Matches files under `src/` (or a library's), written with forward slashes. */
function under(...paths: string[]): RegExp {
  return new RegExp(`(${paths.join('|')})`.replaceAll('/', '[\\\\/]'));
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
      'src/chapters/registry\\.',
      'src/sim/foreign\\.',
      'src/ui/(cast/|figure/(Controls|FigureFrame)\\.|inspector/(Inspector|Lanes)\\.)',
    ),
  },
  { name: 'world', test: under('src/sim/inventory/(experiment|cases|domain|episode)\\.') },
  { name: 'inventory', test: under('src/ui/inventory/Stage\\.', 'src/sim/inventory/narrate\\.') },
].map((group, index, all) => ({ ...group, priority: all.length - index }));
