import { expect, test } from 'vitest';
import { adviceForLoss } from './advice.ts';
import { judgeRound, type Exchange } from './round.ts';

const write = (mark: string, saved = true, reply = ''): Exchange => ({
  by: 0,
  does: 'write',
  tool: 'write',
  args: {},
  sent: 0,
  mark,
  saved,
  reply,
});

test.each([
  ['a saved mark is there', [write('b')], { a: 1 }, { a: 1, b: 1 }, 'held'],
  ['a refused mark is not', [write('b'), write('c', false)], {}, { b: 1 }, 'held'],
  ['a saved mark is missing', [write('b'), write('c')], {}, { c: 1 }, 'lost'],
  ['an earlier round’s mark has gone', [write('b')], { a: 1 }, { b: 1 }, 'lost'],
  ['a mark is there twice, though once refused', [write('b'), write('b', false)], {}, { b: 2 }, 'doubled'],
  ['only an earlier round doubled one', [write('b')], { a: 2 }, { a: 2, b: 1 }, 'held'],
  ['an earlier round’s mark is now doubled', [write('b')], { a: 1 }, { a: 2, b: 1 }, 'doubled'],
  ['nothing is saved', [write('b', false)], {}, {}, 'error'],
])('%s', (_, writes, before, after, verdict) => {
  expect(judgeRound(writes, before, after).verdict).toBe(verdict);
});

test.each([
  [["[{'affected_rows': 1}]", "[{'affected_rows': 1}]"], "[{'affected_rows': 0}]", true],
  [['', ''], 'Conflict', true],
  [['{"ok": true, "hash": "9f"}', '{"ok": true, "hash": "ab"}'], '{"ok": false, "hash": "3c"}', true],
  [['{"ok": true, "hash": "9f"}', '{"ok": true, "hash": "ab"}'], '{"ok": true, "hash": "cd"}', false],
  [['Added kq001, 12 bytes', 'Added kq002, 18 bytes'], 'Added kq081, 6 bytes', false],
])('after the calm replies %j, whether %j may be a refusal', (calm, reply, suspected) => {
  const round = {
    number: 1,
    verdict: 'lost',
    reason: '',
    earlier: 0,
    exchanges: [write('b', true, reply)],
    found: { b: 0 },
  } as const;
  expect(adviceForLoss(round, calm) !== undefined).toBe(suspected);
});
