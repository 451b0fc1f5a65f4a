import { normalizePath, type CSSOptions } from 'vite';

type PostcssPlugin = NonNullable<Exclude<CSSOptions['postcss'], string | undefined>['plugins']>[number];

/** A sheet's folder is its cascade layer. A later layer wins, whatever the selectors and the order of loading. */
const LAYERS = {
  vendor: '/node_modules/',
  theme: '/src/ui/theme/',
  parts: '/src/ui/',
  site: '/src/site/',
  chapters: '/src/chapters/',
};

export function layerOf(file: string): string {
  const path = normalizePath(`/${file}`);
  const [name] = Object.entries(LAYERS).find(([, folder]) => path.includes(folder)) ?? [];
  if (!name)
    throw new Error(`${file} is in no cascade layer. Move it under src/ui, src/site or src/chapters.`);
  return name;
}

export const cascadeLayers: PostcssPlugin = {
  postcssPlugin: 'cascade-layers',
  Once(root, { atRule }) {
    const layers = new Map<string, ReturnType<typeof atRule>>();
    // Imports are already in place, so each rule goes by the file that it came from.
    for (const node of [...root.nodes]) {
      const params = layerOf(node.source?.input.file ?? '');
      layers.set(params, (layers.get(params) ?? atRule({ name: 'layer', params })).append(node));
    }
    root.append(atRule({ name: 'layer', params: Object.keys(LAYERS).join(', ') }), ...layers.values());
  },
};
