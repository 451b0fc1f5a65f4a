import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readRun, writeRun } from '../../formats/saved-run.ts';
import { check, shipped, type Agent } from '../../testing/challenges.ts';
import { everyPath, Path } from '../search.ts';
import type { CallOutput, StartAgent } from './agent.ts';
import type { Challenge, ToolResult } from './challenge.ts';
import { checkAgent, openSchedule, recordOf } from './check.ts';
import { functionAgent } from './function-agent.ts';
import { narrateChallenge } from './narrate.ts';
import { ChallengeRun } from './run.ts';
import { PRACTICE_IDS, CHALLENGES, type ChallengeId } from './worlds/index.ts';

const optional = <T>(...values: T[]) => fc.constantFrom(null, ...values);
const call = (tool: string, args: Record<string, fc.Arbitrary<unknown>> = {}) =>
  fc.record(args).map((given): CallOutput => ({ kind: 'call', tool, args: given }));
const [path, order, seat] = [fc.constant('app.conf'), fc.constant(4172), fc.integer({ min: 0, max: 4 })];
const CALLS = {
  notebook: [call('look'), call('take', { bin: fc.constantFrom('A', 'B'), if_revision: optional(0, 1) })],
  config: [
    call('read_file', { path }),
    call('write_file', { path, text: fc.constant('retries=3\ntimeout=30'), if_revision: optional(0, 1) }),
  ],
  refund: [
    call('get_order', { order }),
    call('refund', { order, amount: fc.constantFrom(40, 80), key: optional('a', 'b') }),
  ],
  'on-call': [
    call('get_rota'),
    call('set_on_call', { person: fc.constant('A'), on_call: fc.boolean(), if_revision: optional(0, 1) }),
  ],
  seats: [call('list_seats'), call('book', { seat }), call('release', { seat })],
};

/** A list of calls. After an error, the agent skips the next. */
const anyAgent = fc
  .constantFrom(...PRACTICE_IDS)
  .chain((id) => fc.tuple(fc.constant(id), fc.array(fc.oneof(...CALLS[id]), { maxLength: 4 })));

function follow(calls: CallOutput[], send: Parameters<StartAgent>[1]) {
  for (let at = 0; at < calls.length; at += (send(calls[at]!) as ToolResult | undefined)?.error ? 2 : 1);
  send({ kind: 'exit' });
}

function played(id: ChallengeId, calls: CallOutput[], route: Path) {
  const run = new ChallengeRun<unknown>(CHALLENGES[id], (options) => route.choose(options));
  follow(calls, (output) => run.play(output));
  return run;
}

test('a counterexample, replayed, fails the same way, and no failing run is shorter', async () => {
  const verdicts = new Set<string>();
  await fc.assert(
    fc.asyncProperty(anyAgent, async ([id, calls]) => {
      const result = await checkAgent(CHALLENGES[id], (_, send) => follow(calls, send));
      const { verdict, reason } = result;
      verdicts.add(verdict);
      const all = [];
      for (const route of everyPath()) all.push({ verdict: played(id, calls, route).ending!.verdict, route });
      expect(verdict).toBe(
        ['harm', 'unfinished', 'pass'].find((kind) => all.some((run) => run.verdict === kind)),
      );
      if (verdict === 'pass') return;

      const { schedule } = result.played[result.shown]!;
      expect(schedule).toHaveLength(
        Math.min(...all.filter((run) => run.verdict === verdict).map(({ route }) => route.schedule.length)),
      );
      const again = played(id, calls, new Path(schedule));
      expect(again.ending).toMatchObject({ verdict, reason });
      const saved = readRun(writeRun(recordOf<unknown>(CHALLENGES[id], result, { name: 'any' })));
      expect(saved.timeline).toEqual(again.timeline);
      expect(narrateChallenge(saved).at(-1)).toMatchObject({ content: reason, harm: verdict === 'harm' });
    }),
  );
  expect([...verdicts]).toEqual(expect.arrayContaining(['harm', 'unfinished']));
});

test('a check is plain data, from which any schedule opens without the agent', async () => {
  const result = JSON.parse(JSON.stringify(await check('seats', await shipped('seats', 'solution'))));
  expect(JSON.stringify(result).length / 231).toBeLessThan(200);
  for (const [at, { schedule }] of result.played.entries()) {
    const { timeline, ending } = openSchedule(CHALLENGES.seats, result, at);
    const turns = timeline.flatMap((entry) =>
      entry.kind === 'move' ? [entry.id] : entry.kind === 'result' ? ['agent'] : [],
    );
    expect([turns, ending!.verdict]).toEqual([schedule, 'pass']);
  }
});

test('an agent may answer later, and progress reaches the total', async () => {
  const solution = await shipped('on-call', 'solution');
  const told: number[][] = [];
  const late: Agent = async (tools) =>
    solution(await new Promise((resolve) => setTimeout(resolve, 1, tools)));
  expect((await check('on-call', late, { progress: (...counts) => told.push(counts) })).verdict).toBe('pass');
  expect([told.length, told[0], told.at(-1)]).toEqual([6, [1, 3], [6, 6]]);
});

test('a task left undone by a malformed call says so, unless the agent mended it', async () => {
  const wrong: Agent = ({ take }) => take({ bin: 'C' });
  expect((await check('notebook', wrong)).reason).toMatch(/not carried out.*must be "A" or "B".*no notebook/);
  const later: Agent = async (tools) => [await wrong(tools), await tools.take({ bin: 'A', if_revision: 9 })];
  expect((await check('notebook', later)).reason).not.toContain('carried out');
});

test('cancelling ends an agent that never answers', async () => {
  const controller = new AbortController();
  let over: AbortSignal | undefined;
  const search = checkAgent(CHALLENGES.seats, (_, __, signal) => void (over = signal), controller);
  controller.abort(new Error('Stopped'));
  await expect(search).rejects.toThrow('Stopped');
  expect(over?.aborted).toBe(true);
});

describe('the limits', () => {
  test('one schedule short of all is incomplete, and no pass', async () => {
    const solution = await shipped('config', 'solution');
    expect(await check('config', solution, { limit: 19 })).toMatchObject({
      verdict: 'incomplete',
      reachedLimit: true,
    });
    expect(await check('config', solution, { limit: 20 })).toMatchObject({
      verdict: 'pass',
      reachedLimit: false,
    });
  });

  test('a run ends at the 31st call, and a failure stands though the search is cut short', async () => {
    const result = await check(
      'notebook',
      async ({ look }) => {
        for (;;) await look();
      },
      { limit: 3 },
    );
    expect(result).toMatchObject({
      verdict: 'unfinished',
      reachedLimit: true,
      reason: expect.stringContaining('30 calls'),
    });
    expect(
      openSchedule(CHALLENGES.notebook, result).timeline.filter((entry) => 'look' in entry),
    ).toHaveLength(30);
  });

  test.each([['x'.repeat(10_000)], [JSON.parse('['.repeat(40) + ']'.repeat(40))]])(
    'a huge call is an error',
    async (bin) => {
      expect((await check('notebook', ({ take }) => take({ bin }))).reason).toMatch(
        /at most 10,000 characters and 32 levels/,
      );
    },
  );
});

describe('an agent that is not deterministic', () => {
  test.each<[string, (run: number) => Agent]>([
    [
      'another argument',
      (run) =>
        ({ refund }) =>
          refund({ order: 4172, amount: run, key: 'k' }),
    ],
    [
      'stopping early',
      (run) =>
        ({ refund }) =>
          run === 1 && refund({ order: 4172, amount: 80 }),
    ],
    [
      'a key kept in one run and not in another',
      (run) =>
        async ({ refund }) => {
          while (!(await refund({ order: 4172, amount: 1, key: run % 2 ? 'k' : crypto.randomUUID() })).ok);
        },
    ],
  ])('is caught by %s', async (_, agentFor) => {
    let runs = 0;
    const result = await check('refund', (tools) => agentFor((runs += 1))(tools));
    expect(result).toMatchObject({ verdict: 'error', reason: expect.stringContaining('not deterministic') });
    expect(openSchedule(CHALLENGES.refund, result).ending!.reason).toBe(result.reason);
  });

  test('is not one that only spells its call otherwise', async () => {
    let runs = 0;
    const agent: Agent = async ({ refund }) => {
      const args =
        (runs += 1) % 2 ? { order: 4172, amount: 80, key: runs } : { key: 'k', amount: 80, order: '4172' };
      while (!(await refund(args)).ok);
    };
    expect((await check('refund', agent)).verdict).toBe('pass');
  });
});

describe('a forgotten await', () => {
  test.each<[string, Agent, RegExp]>([
    ['before a result that is used', ({ look }) => look().stock.A, /call of look has no “await”/],
    ['on the last call', ({ take }) => void take({ bin: 'A' }), /call of take has no “await”/],
    [
      'before a call that is awaited',
      ({ look, take }) => (take({ bin: 'A' }), look()),
      /call of take has no/,
    ],
    [
      'in a loop',
      ({ take }) => {
        while (!take({ bin: 'A' }).ok);
      },
      /call of take has no/,
    ],
  ])('is named %s', async (_, agent, reason) => {
    expect(await check('notebook', agent)).toMatchObject({
      verdict: 'error',
      reason: expect.stringMatching(reason),
    });
  });

  test('is not seen in Promise.all', async () => {
    const { reason } = await check('seats', ({ book }) =>
      Promise.all([1, 2, 3].map((seat) => book({ seat }))),
    );
    expect(reason).toMatch(/holds three: 1, 2, 3/);
  });
});

test.each<[Partial<Challenge>, RegExp]>([
  [{ harm: () => true as never }, /harm must return a sentence/],
  [
    {
      unfinished: () => {
        throw new Error('oops');
      },
    },
    /itself failed at the end of a run: oops/,
  ],
  [{ moves: () => [{ id: 'agent', says: '', change() {} }] }, /an id of its own/],
  [{ moves: () => [{ id: crypto.randomUUID(), says: '', change() {} }] }, /does not repeat itself/],
  [{ tools: { look: { description: '', run: (async () => ({})) as never } } }, /no promise/],
])('a fault in a challenge is not the agent’s', async (fault, message) => {
  const agent: Agent = ({ look }) => look();
  await expect(
    checkAgent({ ...CHALLENGES.notebook, ...fault } as Challenge, functionAgent(agent)),
  ).rejects.toThrow(message);
});
