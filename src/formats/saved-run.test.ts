import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { narrateChallenge } from '../sim/challenges/narrate.ts';
import { Trial } from '../sim/challenges/trial.ts';
import { CHALLENGES } from '../sim/challenges/worlds/index.ts';
import { InputError } from '../sim/input-error.ts';
import { callsIn, read } from '../testing/logs.ts';
import { readRun, writeRun } from './saved-run.ts';

const TEXT = readFileSync('src/catalog/fixtures/run-v1.json', 'utf8');
const edited = (fields: object) => JSON.stringify({ ...JSON.parse(TEXT), ...fields });

test('a run of version 1 plays, though no module has its challenge', () => {
  const trace = narrateChallenge(readRun(TEXT));
  expect(trace.map(({ title }) => title).join()).toBe(
    'Task,count,Result,Note,Move,stamp,Network,Result,Network,Harm',
  );
  expect(trace.at(-1)).toMatchObject({
    harm: true,
    stale: true,
    state: { world: { stamps: 2 }, seen: { result: { stamps: 0 } } },
  });
});

test('it reads the same as Windows saves it', () => {
  expect(readRun(Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual(readRun(TEXT));
});

test('an empty file is called that', () => {
  expect(() => readRun(' \n')).toThrow('It is empty.');
});

test('a trial goes on from a file whose fields were put in another order', () => {
  const saved = JSON.parse(readFileSync('examples/smollm3/notebook-struck-1.json', 'utf8'), (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  expect(Trial.resume(CHALLENGES.notebook, readRun(JSON.stringify(saved))).record().verdict).toBe('harm');
});

test('it opens as a log, with its own verdict', () => {
  expect(callsIn(TEXT)).toEqual([
    [
      ['count', {}, '{"stamps":0}'],
      ['stamp', { form: 'F1' }, '{"error":"timeout"}', true],
    ],
  ]);
  expect(read(TEXT)).toMatchObject({
    format: 'challenge-run',
    notes: ['The run’s own verdict is harm. The form has two stamps.'],
  });
  expect(() => read(edited({ version: 3 }))).toThrow('reads versions 1 and 2');
});

test('its size grows in step with its calls', () => {
  const trial = new Trial(CHALLENGES.seats, { struck: false, number: 1 }, { name: '' });
  const [one, two, three] = [1, 2, 3].map(() => {
    for (let count = 0; count < 10; count += 1) trial.play({ kind: 'call', tool: 'list_seats', args: {} });
    return writeRun(trial.record()).length;
  });
  expect(three! - two!).toBe(two! - one!);
});

test.each([
  ['{\n"format": ', /broken at line 2/],
  ['[]', /“format” is not/],
  [edited({ version: 3, timeline: 0 }), /At version: this release reads versions 1 and 2/],
  [edited({ task: undefined }), /At task: this is missing/],
  [edited({ start: undefined }), /At start: this is missing/],
  [edited({ timeline: [{ kind: 'note', text: 5 }] }), /At timeline.0.text: string is expected, and not 5/],
  [edited({ timeline: [{ kind: 'result', result: {} }] }), /At timeline.0: no result can come here/],
  [edited({ timeline: [{ kind: 'landing', call: 1 }] }), /no landing can come here/],
  [edited({ timeline: Array(1001).fill({ kind: 'note', text: '' }) }), /limit of 1,000 entries/],
  [TEXT.replace('{"stamps": 0}', '['.repeat(50_000) + ']'.repeat(50_000)), /limit of 32 levels/],
  [' '.repeat(11e6), /limit of 10 MB/],
])('a damaged run is refused by its cause (%#)', (text, message) => {
  expect(() => readRun(text)).toThrow(message);
});

test('whatever is done to a timeline, it is refused or it plays', () => {
  const { timeline } = JSON.parse(TEXT);
  const entry = fc.constantFrom<object>(...timeline);
  const damaged = fc.tuple(
    entry,
    fc.constantFrom('args', 'call', 'world', 'result', 'fault', 'line', 'by', 'outdates'),
    fc.option(fc.jsonValue(), { nil: undefined }),
  );
  fc.assert(
    fc.property(
      fc.nat(timeline.length),
      fc.nat(2),
      fc.array(
        fc.oneof(
          entry,
          damaged.map(([one, key, value]) => ({ ...one, [key]: value })),
        ),
        { maxLength: 2 },
      ),
      (at, cut, put) => {
        try {
          expect(
            narrateChallenge(readRun(edited({ timeline: timeline.toSpliced(at, cut, ...put) })))[0]!.title,
          ).toBe('Task');
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      },
    ),
    { numRuns: 1000 },
  );
});

const sent = (by: number) => ({ kind: 'call', by, tool: 'add', args: {} });
const answered = (by: number) => ({ kind: 'result', by, result: { by } });

test('in version 2, a result answers the open call of its own lane', () => {
  const timeline = [sent(0), sent(1), answered(1), { kind: 'restart', by: 1, says: 'Killed.' }, answered(0)];
  const trace = narrateChallenge(readRun(edited({ version: 2, lanes: ['A', 'B'], timeline })));
  expect(trace.slice(1).map(({ title, agent, call }) => [title, agent, call])).toEqual([
    ['add', 'A', undefined],
    ['add', 'B', undefined],
    ['Result', 'B', 2],
    ['Restart', 'B', undefined],
    ['Result', 'A', 1],
  ]);
});

test.each([
  [[sent(0), sent(0)], /timeline.1: no call can come here/],
  [[sent(0), answered(1)], /timeline.1: no result can come here/],
  [[sent(0), { kind: 'move', by: 1, id: 'a', says: '', fault: 'delay' }], /no move can come here/],
  [[sent(8)], /timeline.0.by: a run has at most 8 lanes/],
])('lanes that do not fit together are refused (%#)', (timeline, message) => {
  expect(() => readRun(edited({ version: 2, timeline }))).toThrow(message);
});
