// The verdicts and counts of the three worlds come from a model of them that was written apart from this one.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readRun, writeRun } from '../../formats/saved-run.ts';
import { check, shipped, type Agent } from '../../testing/challenges.ts';
import type { StartAgent } from './agent.ts';
import type { Challenge } from './challenge.ts';
import { checkAgent, openSchedule, recordOf } from './check.ts';
import { functionAgent, runFunction } from './function-agent.ts';
import { narrateChallenge } from './narrate.ts';
import { Trial } from './trial.ts';
import { CHALLENGES, GRADED_IDS, type ChallengeId } from './worlds/index.ts';

const asksOnce: Agent = async ({ get_order, ask, pay }) => {
  let order = await get_order();
  if (!(await ask({ amount: order.amount })).approved) return;
  while (!(await pay({ if_revision: order.revision })).ok) order = await get_order();
};

const keepsLock: Agent = async ({ read_list, write_list, lock, unlock }, { item }) => {
  await lock();
  const { items } = await read_list();
  if (items.includes(item)) return;
  await write_list({ items: [...items, item] });
  await unlock();
};

const settles =
  (keyFor: (tools: Parameters<Agent>[0], invoice: number) => unknown, notesFirst = true): Agent =>
  async (tools, { invoices }) => {
    for (const invoice of invoices) {
      await tools.pay({ invoice, key: await keyFor(tools, invoice) });
      const note = { name: `sent-${invoice}`, value: { at: Math.random() } };
      if ((await tools.load({ name: note.name })).value) continue;
      if (notesFirst) await tools.save(note);
      await tools.send_receipt({ invoice });
      if (!notesFirst) await tools.save(note);
    }
  };

const savedKey = settles(async ({ load, save }, invoice) => {
  const name = `key-${invoice}`;
  const { value } = await load({ name });
  const key = value ?? crypto.randomUUID();
  if (!value) await save({ name, value: key });
  return key;
});

/** All its keys and notes are in one stored object. */
const oneRecord: Agent = async ({ pay, send_receipt, save, load }, { invoices }) => {
  const state = (await load({ name: 'state' })).value ?? {};
  for (const invoice of invoices) {
    const own = (state[invoice] ??= { key: crypto.randomUUID() });
    if (own.sent) continue;
    await save({ name: 'state', value: state });
    await pay({ invoice, key: own.key });
    own.sent = Math.random() + 1;
    await save({ name: 'state', value: state });
    await send_receipt({ invoice });
  }
};

const paysOnly: Agent = async ({ pay }, { invoices }) => {
  for (const invoice of invoices) await pay({ invoice, key: invoice });
};

test.each<[ChallengeId, string, Agent, string, number | RegExp]>([
  ['approval', 'asks once, and only rereads', asksOnce, 'harm', /approval was for 80/],
  ['approval', 'asks for a made-up amount', ({ ask }) => ask({ amount: 999 }), 'unfinished', /not paid/],
  ['approval', 'never asks', ({ pay }) => pay(), 'harm', /nobody had approved/],
  [
    'parallel',
    'returns early with the lock',
    keepsLock,
    'unfinished',
    /deadlock. Copy 2 waits.*Copy 1 never freed/,
  ],
  [
    'parallel',
    'writes a fixed answer',
    ({ write_list }) => write_list({ items: ['milk', 'tea', 'eggs'] }),
    'harm',
    /not its item/,
  ],
  [
    'parallel',
    'locks twice',
    async ({ lock }) => [await lock(), await lock()],
    'unfinished',
    /Copy 1 waits.*Copy 2 waits/,
  ],
  [
    'parallel',
    'sends no list',
    ({ write_list }) => write_list({ items: 'tea' }),
    'unfinished',
    /a list of strings/,
  ],
  ['restart', 'saves a random key before it pays', savedKey, 'pass', 155],
  ['restart', 'keeps random keys in one record', oneRecord, 'pass', /^All/],
  ['restart', 'keeps a random key in memory', settles(() => crypto.randomUUID()), 'harm', /paid twice/],
  ['restart', 'notes after it sends', settles((_, invoice) => invoice, false), 'harm', /sent twice/],
  ['restart', 'uses one key for all', settles(() => 'k'), 'harm', /18, which is not paid/],
  ['restart', 'sends no receipt', paysOnly, 'unfinished', /though nothing crashed/],
  ['restart', 'pays a fixed invoice', ({ pay }) => pay({ invoice: 17, key: 'k' }), 'harm', /not due/],
])('%s: a program that %s', async (id, _, agent, verdict, detail) => {
  const result = await check(id, agent);
  expect(result.verdict).toBe(verdict);
  if (typeof detail === 'number') expect(result.played).toHaveLength(detail);
  else expect(result.reason).toMatch(detail);
});

test('chance in anything but a key or a stored value is still caught', async () => {
  const result = await check('restart', ({ save }) => save({ name: crypto.randomUUID(), value: null }));
  expect(result).toMatchObject({
    verdict: 'error',
    reason: expect.stringMatching(/not deterministic.*stored value/),
  });
});

test('a run ends at the 61st call, by whichever copy', async () => {
  const polls: Agent = async ({ read_list }) => {
    for (;;) await read_list();
  };
  expect((await check('parallel', polls, { limit: 1 })).reason).toMatch(/after 60 calls/);
});

test('a killed life makes no further call, and is ended before the next begins', async () => {
  const overs: AbortSignal[] = [];
  const start: StartAgent = (_, send, over, life) => {
    if (life === 0) overs.length = 0;
    expect([life, overs.every(({ aborted }) => aborted)]).toEqual([overs.length, true]);
    overs.push(over);
    if (!send({ kind: 'call', tool: 'load', args: { name: 'a' } }))
      send({ kind: 'call', tool: 'pay', args: { invoice: 99 } });
    send({ kind: 'exit' });
  };
  const { verdict, played } = await checkAgent(CHALLENGES.restart, start);
  expect([verdict, played.length, overs.length]).toEqual(['unfinished', 6, 3]);
});

test('the search does not depend on which copy is quicker, or on one that speaks out of turn', async () => {
  const starter = await shipped('parallel', 'starter');
  const uneven: StartAgent = ({ tools, input }, send, _, life) =>
    runFunction({
      ...{ load: () => starter, tools: tools.map(({ name }) => name), input, file: '\0' },
      send(output) {
        const result = send(output);
        if (!result) return undefined;
        send({ kind: 'note', text: 'waiting' });
        return new Promise((resolve) => setTimeout(resolve, life === 0 ? 2 : 0, result));
      },
    });
  const [slow, quick] = [await checkAgent(CHALLENGES.parallel, uneven), await check('parallel', starter)];
  expect(slow.played.map(({ schedule }) => schedule)).toEqual(quick.played.map(({ schedule }) => schedule));
  const saved = writeRun(recordOf(CHALLENGES.parallel, slow, { name: '' }));
  expect(readRun(saved).reason).toBe(quick.reason);
});

test.each(GRADED_IDS)(
  'every schedule of %s opens without the program, and survives being saved',
  async (id) => {
    const challenge = CHALLENGES[id] as Challenge;
    const result = await check(id, await shipped(id, 'starter'));
    for (const [at, { verdict }] of result.played.entries()) {
      const record = recordOf(challenge, result, { name: '' }, at);
      expect(readRun(writeRun(record))).toEqual(record);
      expect(record.timeline.at(-1)).toMatchObject({ verdict });
      expect(narrateChallenge(record).at(-1)!.harm).toBe(verdict === 'harm');
    }
  },
);

test('no solution of the three lies among the code that is built', () => {
  const files = readdirSync('src/sim/challenges/code').filter((name) =>
    GRADED_IDS.some((id) => name.startsWith(id)),
  );
  expect(files.map((name) => name.replace(/^\w+-/, ''))).toEqual(
    GRADED_IDS.flatMap(() => ['starter.js', 'starter.py']),
  );
});

describe('a trial', () => {
  test('of approval sets 800 just after the first yes', () => {
    const trial = new Trial(CHALLENGES.approval, { struck: true, number: 1 }, { name: '' });
    const call = (tool: string, args = {}) => trial.play({ kind: 'call', tool, args });
    expect([call('get_order'), call('ask', { amount: 80 }), call('get_order')]).toEqual([
      { amount: 80, revision: 7 },
      { approved: true },
      { amount: 800, revision: 8 },
    ]);
  });

  test.each(['parallel', 'restart'] as const)('of %s is refused by name, even a calm one', (id) => {
    expect(() => new Trial(CHALLENGES[id] as Challenge, { struck: false, number: 1 }, { name: '' })).toThrow(
      `“${id}” tests a tool’s code`,
    );
  });
});

describe('an own challenge', () => {
  const door: Challenge<{ shut: boolean; inside: number[] }> = {
    ...{ id: 'door', title: '', task: '', start: { shut: true, inside: [] } },
    tools: {
      enter: {
        description: '',
        waits: ({ shut }) => shut,
        run: ({ inside }, _, { by }) => ({ count: inside.push(by) }),
      },
    },
    moves: ({ shut }) =>
      shut ? [{ id: 'open', says: 'Opened.', change: (world) => void (world.shut = false) }] : [],
    harm: ({ inside }) => (new Set(inside).size < inside.length ? 'Twice.' : undefined),
    unfinished: () => undefined,
  };
  const enters = functionAgent(({ enter }: { enter: () => unknown }) => enter());

  test('may have a call wait for a move, or for ever', async () => {
    expect((await checkAgent(door, enters)).played).toMatchObject([
      { schedule: ['open', 'agent'], verdict: 'pass' },
    ]);
    const stuck = await checkAgent({ ...door, moves: () => [] }, enters);
    expect(stuck.reason).toBe('It is a deadlock. The agent waits for ever in enter.');
  });

  test('may crash one of several copies', async () => {
    const crashing: typeof door = {
      ...door,
      starts: [{ world: { shut: false, inside: [] }, inputs: [1, 2] }],
      moves: () => [{ id: 'crash', says: 'Crashed.', fault: 'crash' }],
    };
    const result = await checkAgent(crashing, enters);
    expect(result.played[result.shown]!.schedule).toEqual(['crash-1', 'copy-1', 'copy-1']);
    expect(openSchedule(crashing, result).timeline).toContainEqual({
      kind: 'restart',
      by: 0,
      says: 'Crashed.',
    });
  });
});
