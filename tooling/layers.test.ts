import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { layerOf } from './layers.ts';

const SHEETS = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.css'))
  .map((file) => {
    const text = readFileSync(`src/${file}`, 'utf8').replace(/\/\*.*?\*\//gs, '');
    const selectors = (text.match(/[^{};]+(?=\{)/g) ?? []).join('\n');
    const classes: string[] = selectors.match(/\.[a-z][\w-]*/g) ?? [];
    return { file, layer: layerOf(`src/${file}`), selectors, classes };
  });

const classesIn = (...layers: string[]) =>
  new Set(SHEETS.filter(({ layer }) => layers.includes(layer)).flatMap(({ classes }) => classes));

test('a chapter sets a shared part’s custom properties, or gives it a class of its own, and never names the part’s classes', () => {
  const [anyones, shared] = [classesIn('theme'), classesIn('parts', 'site')];
  expect(shared).toContain('.scene');
  const reaching = SHEETS.filter(({ layer }) => layer === 'chapters').flatMap(({ file, classes }) =>
    classes.filter((name) => shared.has(name) && !anyones.has(name)).map((name) => `${file}: ${name}`),
  );
  expect([...new Set(reaching)]).toEqual([]);
});

test('no sheet asks what the whole page holds, which restyles it whenever an element comes or goes', () => {
  const asking = SHEETS.filter(({ selectors }) =>
    /(?:\b(?:html|body|main)|:root|\.prose|#embed):has\(/.test(selectors),
  );
  expect(asking.map(({ file }) => file)).toEqual([]);
});
