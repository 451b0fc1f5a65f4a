import { readFileSync } from 'node:fs';
import { version } from 'react';
import { expect, test } from 'vitest';
import { classicScripts } from './classic-scripts.ts';
import { pages } from './pages.ts';
import { patch } from './patch.ts';
import { withCountedWrites } from './react-writes.ts';

const NO_MATCH = /matches nothing|bundle has no/;

test('a patch is literal, and names a pattern that it cannot find', () => {
  expect(patch('a b a', [/a/g, '$&$&'], ['b', 'c'])).toBe('$&$& c $&$&');
  expect(() => patch('a', ['a', 'b'], [/a/g, ''])).toThrow('matches nothing: /a/g');
});

/** Runs the plugin on a small bundle, in which one piece of text may have been reworded. */
async function build(reworded = '\0') {
  const text = (source: string) => source.replaceAll(reworded, ' changed');
  const page = `<script type="module" crossorigin src="./main.js"></script>`;
  const bundle = {
    'a.html': { type: 'asset', fileName: 'a.html', source: text(page) },
    'main.js': {
      type: 'chunk',
      fileName: 'main.js',
      moduleIds: [text('vite/preload-helper.js')],
      code: text('link.crossOrigin="";use(import.meta.resolve?1:2)'),
    },
  };
  const context = { emitFile: ({ name }) => name, getFileName: (name) => name };
  await classicScripts().generateBundle.handler.call(context, {}, bundle);
  return bundle;
}

test('output that is as expected is patched', async () => {
  const bundle = await build();
  expect(bundle['a.html'].source).toMatch(/system\.js.*systemjs-module" src/);
  expect(bundle['main.js'].code).not.toMatch(/crossOrigin|resolve/);
});

test.each(['preload-helper', '.crossOrigin', '.resolve', ' crossorigin', ' type="module"'])(
  'the build stops where the output has no “%s”',
  (piece) => expect(build(piece)).rejects.toThrow(NO_MATCH),
);

test.each(['.insertBefore(', '.nodeValue = '])(
  'the build stops where React has one %s more or less',
  (write) => {
    const renderer = readFileSync('node_modules/react-dom/cjs/react-dom-client.production.js', 'utf8');
    expect(withCountedWrites(renderer)).not.toContain(write);
    for (const changed of [renderer + write, renderer.replace(write, '')])
      expect(() => withCountedWrites(changed)).toThrow('its patch expects');
  },
);

test('React is pinned to the one release whose writes were counted', () => {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect([devDependencies.react, devDependencies['react-dom']]).toEqual([version, version]);
});

test.each(['<!--head-->', '<!--body-->', '</head>', 'webfont'])(
  'a shell with no %s is refused',
  async (piece) => {
    const render = () => ({ head: '', body: 'Prose', webfont: true });
    const server = { ssrLoadModule: () => ({ PAGES: new Map([['index.html', render]]) }) };
    const fill = (shell: string) => pages(() => []).transformIndexHtml.handler(shell, { server });
    const shell = readFileSync('index.html', 'utf8');
    expect(await fill(shell)).toContain('Prose');
    await expect(fill(shell.replace(piece, ''))).rejects.toThrow(NO_MATCH);
  },
);
