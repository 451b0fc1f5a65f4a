import { expect, test } from 'vitest';
import { findFigure } from '../catalog/index.ts';
import { readAddress, writeAddress } from './address.ts';
import { createPage } from './page.ts';

function open(query = '') {
  const page = createPage(['inspector', 'totals', 'gap'].map((id) => ({ figure: findFigure(id) })));
  const unknown = readAddress(page, [...new URLSearchParams(query)]);
  return { page, unknown, of: (id: string) => page.store.getState().figures[id]! };
}

test('figures share the episode, and keep their own step', () => {
  const { of } = open('figure=inspector&case=3&step=2');
  expect(of('totals').values).toMatchObject({ case: 3, step: 1 });
  expect(of('inspector').values).toMatchObject({ case: 3, step: 2 });
});

test('the address restores every figure that the reader has set', () => {
  const before = open();
  before.page.set('totals', { never: true });
  before.page.set('inspector', { case: 4, step: 3 });
  before.page.set('gap', { checker: 'executor' });
  const after = open(new URLSearchParams(writeAddress(before.page) as string[][]).toString());
  expect(after.page.store.getState().figures).toMatchObject(before.page.store.getState().figures);
});

test('a case out of range falls back, with a note', () => {
  const { values, problems } = open('figure=inspector&case=6&policy=refreshed').of('inspector');
  expect(values).toMatchObject({ case: 1, policy: 'refreshed' });
  expect(problems).toEqual([{ known: true, message: expect.stringMatching(/^case: “6” is not /) }]);
});

test('settings with no figure named go to the first that has them, and tracking keys are passed over', () => {
  expect(open('utm_source=mail&case=2').of('inspector')).toMatchObject({ values: { case: 2 }, problems: [] });
});

test('an unknown figure is reported', () => {
  expect(open('figure=nope').unknown).toBe('nope');
});
