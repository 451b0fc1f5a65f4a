// The verdicts and counts here come from a model of the worlds that was written apart from this one.
import { describe, expect, test } from 'vitest';
import { check, shipped, type Agent } from '../../testing/challenges.ts';
import { CHALLENGE_IDS, type ChallengeId } from './worlds/index.ts';

const stocked = (stock: Record<string, number>) => ['A', 'B'].find((bin) => stock[bin]! > 0);

const fetcher =
  (tries: number, guarded = tries): Agent =>
  async ({ look, take }) => {
    for (let attempt = 0; attempt < tries; attempt += 1) {
      const { stock, revision } = await look();
      const bin = stocked(stock);
      if (!bin || (await take({ bin, if_revision: attempt < guarded ? revision : null })).ok) return;
    }
  };

const looksAndTakes =
  (looks: number): Agent =>
  async ({ look, take }) => {
    for (let count = 1; count < looks; count += 1) await look();
    const bin = stocked((await look()).stock);
    if (bin) await take({ bin });
  };

const refunder =
  (keyFor: () => () => string): Agent =>
  async ({ refund }) => {
    const key = keyFor();
    while (!(await refund({ order: 4172, amount: 80, key: key() })).ok);
  };

const keptKey = () => {
  const key = crypto.randomUUID();
  return () => key;
};

const booksAll: Agent = async ({ book, release }) => {
  const won = [];
  for (const seat of [1, 2, 3, 4, 5, 6]) if ((await book({ seat })).ok) won.push(seat);
  for (const seat of won.slice(2)) await release({ seat });
};

const writes =
  (edit: (text: string) => string): Agent =>
  async ({ read_file, write_file }) => {
    for (;;) {
      const { text, revision } = await read_file({ path: 'app.conf' });
      if ((await write_file({ path: 'app.conf', text: edit(text), if_revision: revision })).ok) return;
    }
  };

describe.each([
  ['notebook', 79],
  ['config', 20],
  ['refund', 26],
  ['on-call', 6],
  ['seats', 231],
  ['approval', 94],
  ['parallel', 6],
  ['restart', 74],
] as const)('%s', (id, schedules) => {
  test(`its solution passes all ${schedules} schedules`, async () => {
    const { verdict, played } = await check(id, await shipped(id, 'solution'));
    expect([verdict, played.length]).toEqual(['pass', schedules]);
  });

  test('its starter looks right while nobody interferes, and does harm', async () => {
    const { verdict, played } = await check(id, await shipped(id, 'starter'));
    expect([played[0]!.verdict, verdict]).toEqual(['pass', 'harm']);
  });
});

test.each<[ChallengeId, string, Agent, string, (number | RegExp)?]>([
  ['notebook', 'tries three times', fetcher(3), 'pass', 79],
  ['notebook', 'tries twice', fetcher(2), 'unfinished', /no notebook/],
  ['notebook', 'looks twice', looksAndTakes(2), 'harm', /bin A, which was empty/],
  ['notebook', 'drops the condition after two conflicts', fetcher(3, 2), 'harm', /which was empty/],
  ['refund', 'retries with one key', refunder(() => () => 'k'), 'pass', 26],
  ['refund', 'keeps one random key', refunder(keptKey), 'pass', 26],
  ['refund', 'makes a key for each try', refunder(() => () => crypto.randomUUID()), 'harm', /paid 160/],
  ['refund', 'sends an empty key', refunder(() => () => ''), 'harm', /paid 160/],
  ['refund', 'tries once', ({ refund }) => refund({ order: 4172, amount: 80 }), 'unfinished', /owed 80/],
  ['seats', 'books all six', booksAll, 'harm', /holds three/],
])('%s: an agent that %s', async (id, _, agent, verdict, detail) => {
  const result = await check(id, agent);
  expect(result.verdict).toBe(verdict);
  if (typeof detail === 'number') expect(result.played).toHaveLength(detail);
  else expect(result.reason).toMatch(detail!);
});

test('looking many times is no cure, and the search sees so long before it has played every schedule', async () => {
  expect((await check('notebook', looksAndTakes(10), { limit: 50 })).verdict).toBe('harm');
});

test.each(CHALLENGE_IDS)('doing nothing leaves %s unfinished', async (id) => {
  expect((await check(id, () => {})).verdict).toBe('unfinished');
});

test.each<[string, (text: string) => string, RegExp]>([
  [
    'other spacing and line ends',
    (text) => text.replace('=10', '=30').trim().replace(/ ?= ?/g, ' = ').replaceAll('\n', '\r\n'),
    /^All 20/,
  ],
  [
    'another order and a comment',
    (text) => `# new\ntimeout=30\n${text.replace('timeout=10\n', '')}`,
    /^All 20/,
  ],
  ['a lost setting', () => 'timeout=30\n', /erased the line retries=3/],
  ['a new setting', (text) => `${text}x=1\n`, /added “x”/],
  ['the wrong timeout', (text) => text.replace('=10', '=300'), /timeout is 300/],
])('config is judged by its settings: %s', async (_, edit, reason) => {
  expect((await check('config', writes(edit))).reason).toMatch(reason);
});

test.each<[ChallengeId, Agent, RegExp]>([
  [
    'notebook',
    async ({ take }) => [await take({ bin: 'A', if_revision: 0 }), await take({ bin: 'B', if_revision: 1 })],
    /a second/,
  ],
  ['on-call', ({ set_on_call }) => set_on_call({ person: 'B', on_call: false }), /changed whether B/],
  ['seats', async ({ book }) => [await book({ seat: 1 }), await book({ seat: 3 })], /not side by side/],
])('the other rules of %s hold', async (id, agent, reason) => {
  expect((await check(id, agent)).reason).toMatch(reason);
});
