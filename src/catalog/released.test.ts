// The public interface. Whatever stands here was released, and must keep working: add to it, and never take away.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readCases } from '../formats/cases/file.ts';
import * as exported from '../index.ts';
import { RIGHT_ANSWERS } from '../site/checks.ts';
import { readProgress } from '../store/progress.ts';
import { cli } from '../testing/cli.ts';
import { readEmbedAddress } from './embed-options.ts';
import released from './fixtures/released.json';
import { FIGURES, findFigure } from './index.ts';
import { readValues } from './values.ts';

describe.each(Object.entries(released.figures))('the figure %s', (id, { chapter, defaults, columns }) => {
  test('keeps its chapter, its settings and their defaults, which links leave out', () => {
    const { settings, ...figure } = findFigure(id);
    const now = Object.fromEntries(
      Object.entries(settings).map(([key, setting]) => [key, setting.format(setting.default)]),
    );
    expect({ chapter: figure.chapter, defaults: now }).toMatchObject({ chapter, defaults });
  });

  test('keeps its columns', async () => {
    // A few runs have the same columns as many.
    const { stdout } = await cli(['rows', id, ...('runs' in defaults ? ['runs=2'] : [])]);
    expect(stdout.split('\n')[0]!.split(',').slice(0, columns.length)).toEqual(columns);
  });
});

test('every figure is pinned', () => {
  const loose = FIGURES.filter(({ id }) => !(id in released.figures));
  expect(loose.map(({ id }) => id)).toEqual([]);
});

test.each(released.links)('the link ?%s opens whole', (query) => {
  const { id, pairs, problems } = readEmbedAddress([...new URLSearchParams(query)]);
  expect([...problems, ...readValues(findFigure(id!).settings, pairs).problems]).toEqual([]);
});

test('the package keeps its exports', () => {
  expect(Object.keys(exported)).toEqual(expect.arrayContaining(released.exports));
});

test.each(['index.ts', 'logs/index.ts', 'cli/race/index.ts'])('a doc names all that %s exports', (file) => {
  const docs = readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => readFileSync(`docs/${name}`, 'utf8'));
  const named = new Set(
    docs
      .join('\n')
      .match(/```[^]*?```|`[^`\n]+`/g)!
      .join(' ')
      .match(/\w+/g),
  );
  const clauses = readFileSync(`src/${file}`, 'utf8').match(/^export (?:(?:type )?\{[^}]*\}|[a-z ]+ \w+)/gm)!;
  const names = clauses.flatMap((clause) => clause.match(/\w+(?=\s*[,}]|$)/g)!);
  expect(names.length).toBeGreaterThan(2);
  expect(names.filter((name) => !named.has(name))).toEqual([]);
});

describe('what users stored', () => {
  const cases = {
    bins: ['Desk', 'Back_room'],
    first: [2, 1],
    cases: [{ name: 'No. 1', stock: [0, 1] }, { stock: [3, 0] }],
  };

  test.each(['cases-v1.json', 'cases-v1.csv'])('%s opens', (name) => {
    expect(readCases(readFileSync(`src/catalog/fixtures/${name}`)).set).toEqual(cases);
  });

  test('cases in a link open', () => {
    const pairs = [...new URLSearchParams('cases=v1_Desk.Back*2room_2.1_0.1.No*1+1_3.0')];
    expect(readValues(findFigure('totals').settings, pairs).values.cases).toEqual(cases);
  });

  test('saved progress opens, and its answers mean what they meant', () => {
    expect(readProgress('{"version":1,"answers":{"check.stale.cause":"1"}}')).toEqual({
      'check.stale.cause': '1',
    });
    expect(RIGHT_ANSWERS).toEqual(released.rightAnswers);
  });
});
