import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../input-error.ts';
import { breakEvenAge, gainAt } from './break-even.ts';
import { COMPARED } from './churn.ts';
import { exactShares } from './exact.ts';
import { roundedDollars, duration } from './quantities.ts';

const QUIET = { bins: 2, drain: 0.1, restock: 0.1, window: 1 };
const BUSY = { bins: 8, drain: 0.3, restock: 0.1, window: 2 };
const STAKES = { ...QUIET, latency: 0.5, reward: 1, loss: 2, look: 0.1 };

const amount = fc.oneof(
  fc.constantFrom(0, Number.MIN_VALUE, 1e-300, 1, 1e15),
  fc.double({ min: 0, max: 1e15, noNaN: true }),
);
const bins = fc.integer({ min: 1, max: 1000 });

describe('the chance of each outcome', () => {
  test.each([
    [QUIET, 'none', [0.682024, 0.067976, 0.25, 0]],
    [QUIET, 'revision', [0.614048, 0, 0.25, 0.135952]],
    [QUIET, 'bin-revision', [0.678628, 0, 0.25, 0.071372]],
    [QUIET, 'precondition', [0.682024, 0, 0.25, 0.067976]],
    [BUSY, 'none', [0.528231, 0.371656, 0.100113, 0]],
    [BUSY, 'revision', [0.081244, 0, 0.100113, 0.818643]],
    [BUSY, 'bin-revision', [0.493869, 0, 0.100113, 0.406019]],
    [BUSY, 'precondition', [0.528231, 0, 0.100113, 0.371656]],
  ] as const)('in %o under %s', (scene, guard, expected) => {
    expect(Object.values(exactShares(scene, guard))).toEqual(
      expected.map((share) => expect.closeTo(share, 5)),
    );
  });

  test.each(COMPARED)('under %s, a zero gives its limit', (guard) => {
    expect(exactShares({ ...BUSY, drain: 0 }, guard).completed).toBe(1);
    expect(exactShares({ ...BUSY, restock: 0 }, guard).abstained).toBe(1);
    expect(exactShares({ ...QUIET, window: 0 }, guard).completed).toBeCloseTo(0.75, 12);
    expect(() => exactShares({ ...QUIET, drain: 0, restock: 0 }, guard)).toThrow(InputError);
  });

  test('is a probability at any extreme, and a wider guard never completes more', () => {
    fc.assert(
      fc.property(fc.record({ bins, drain: amount, restock: amount, window: amount }), (scene) => {
        fc.pre(scene.drain + scene.restock > 0);
        for (const guard of COMPARED) {
          const shares = Object.values(exactShares(scene, guard));
          expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
          expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1, 12);
        }
        const completed = (guard: (typeof COMPARED)[number]) => exactShares(scene, guard).completed;
        expect(completed('revision')).toBeLessThanOrEqual(completed('bin-revision') + 1e-12);
        expect(completed('bin-revision')).toBeLessThanOrEqual(completed('none') + 1e-12);
      }),
    );
  });
});

describe('the break-even age', () => {
  test('matches a value worked out separately', () => {
    expect(breakEvenAge(STAKES)).toBeCloseTo(0.51702, 5);
  });

  test('is where acting on memory and paying for a look are worth the same', () => {
    const stakes = { ...BUSY, latency: 0.7, reward: 3, loss: 5, look: 1 };
    const worth = (age: number) => {
      const { completed, invalid } = exactShares({ ...stakes, window: age + stakes.latency }, 'none');
      return completed * stakes.reward - invalid * stakes.loss;
    };
    expect(worth(breakEvenAge(stakes)!)).toBeCloseTo(worth(0) - stakes.look, 10);
    expect(gainAt(stakes, 3)).toBeCloseTo(worth(0) - worth(3), 10);
  });

  test('exists only while a look costs less than the ceiling', () => {
    const quarter = { ...STAKES, bins: 1, latency: 0, reward: 1, loss: 0 };
    expect(breakEvenAge({ ...quarter, look: 0.2499 })).toBeGreaterThan(30);
    expect(breakEvenAge({ ...quarter, look: 0.25 })).toBeNull();
    expect(breakEvenAge({ ...quarter, look: 0 })).toBe(0);
  });

  test.each([{ drain: 0 }, { restock: 0 }, { drain: 0, restock: 0 }, { reward: 0, loss: 0, look: 0 }])(
    'is null with %o',
    (change) => expect(breakEvenAge({ ...STAKES, ...change })).toBeNull(),
  );

  test.each([{ latency: 10_000 }, { restock: 1e-300, reward: 1e-300, loss: 0 }])(
    'is 0 for a free look, however small the gain with %o',
    (change) => expect(breakEvenAge({ ...STAKES, ...change, look: 0 })).toBe(0),
  );

  test('is null or a real age at any extreme', () => {
    const prices = { latency: amount, reward: amount, loss: amount, look: amount };
    fc.assert(
      fc.property(fc.record({ bins, drain: amount, restock: amount, ...prices }), (stakes) => {
        const age = breakEvenAge(stakes);
        expect(age === null || (Number.isFinite(age) && age >= 0)).toBe(true);
      }),
    );
  });
});

test.each([
  [duration(0.517, 'second'), '0.52 seconds'],
  [duration(0.012, 'second'), '12 milliseconds'],
  [duration(1, 'second'), '1 second'],
  [duration(0.5, 'minute'), '30 seconds'],
  [duration(7200, 'second'), '2 hours'],
  [duration(5.94, 'day'), '5.9 days'],
  [roundedDollars(0.4), '$0.40'],
  [roundedDollars(0.05), '$0.05'],
  [roundedDollars(12_345), '$12,300'],
  [roundedDollars(1e9), '$1,000,000,000'],
  [roundedDollars(2.04e-6), '$0.000002'],
])('a quantity reads as %s', (given, expected) => expect(given).toBe(expected));
