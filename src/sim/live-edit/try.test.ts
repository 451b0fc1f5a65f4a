import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CURES, endOf, LENGTH, playTry, type Cure } from './try.ts';
import { fateOf, windowOf } from './window.ts';

const listAfter = (cure: Cure, at: number | null, line = 'eggs') =>
  playTry({ cure, at, line })
    .at(-1)!
    .state.list.map(({ text }) => text);

test.each([
  ['none', null, ['milk', 'tea'], undefined],
  ['none', 499, ['milk', 'eggs', 'tea'], 'early'],
  ['none', 500, ['milk', 'tea'], 'lost'],
  ['none', 5999, ['milk', 'tea'], 'lost'],
  ['none', 6000, ['milk', 'tea', 'eggs'], 'late'],
  ['look', 5199, ['milk', 'eggs', 'tea'], 'seen'],
  ['look', 5200, ['milk', 'tea'], 'lost'],
  ['check', 500, ['milk', 'eggs', 'tea'], 'refused'],
  ['check', 5999, ['milk', 'eggs', 'tea'], 'refused'],
] as const)('with the cure %s, a line added at %s ms leaves %j', (cure, at, list, fate) => {
  expect([listAfter(cure, at), fateOf({ cure, at, line: 'eggs' })]).toEqual([list, fate]);
});

test('looking again shrinks the window, and the check closes it', () => {
  expect(CURES.map(windowOf)).toEqual([{ from: 500, to: 6000 }, { from: 5200, to: 6000 }, undefined]);
});

const tries = fc.record({
  cure: fc.constantFrom(...CURES),
  at: fc.integer({ min: 0, max: LENGTH - 1 }),
  line: fc.constantFrom('eggs', 'milk', 'tea'),
});

test('a line is lost just when it is added in the window, and the tea always arrives', () => {
  fc.assert(
    fc.property(tries, ({ cure, at, line }) => {
      const { from = 0, to = 0 } = windowOf(cure) ?? {};
      const kept = at >= from && at < to ? [] : [line];
      expect(listAfter(cure, at, line).sort()).toEqual(['milk', 'tea', ...kept].sort());
    }),
  );
});

test('adding a line changes nothing that has already been shown, and time runs forward', () => {
  fc.assert(
    fc.property(tries, (attempt) => {
      const trace = playTry(attempt);
      const shown = playTry({ ...attempt, at: null }).filter(({ state }) => state.at <= attempt.at);
      expect(trace.slice(0, shown.length)).toEqual(shown);
      const times = [...trace.map(({ state }) => state.at), endOf(trace)];
      expect(times).toEqual(times.toSorted((one, other) => one - other));
    }),
  );
});
