import { expect, test, vi } from 'vitest';
import type { Settings } from '../catalog/figure.ts';
import { job, result, type Results, type Work } from '../catalog/result.ts';
import { integer, privateInput, stepSetting, text, type AnyValues } from '../catalog/setting.ts';
import { InputError } from '../sim/input-error.ts';
import { writeAddress } from './address.ts';
import { createPage } from './page.ts';

const about = { chapter: 'stale', title: '', summary: '', caption: '', height: 0, rows: () => [] } as const;
const size = integer('', { min: 0, max: 99, default: 1 });
const doing = { doing: 'Working' };

function pageOf(results: Results, settings: Settings = { size, step: stepSetting() }, seeds?: AnyValues) {
  const page = createPage([{ figure: { ...about, id: 'one', settings, results }, seeds }]);
  const status = (name: string) => page.stateOf('one').runs[name]?.status;
  const finished = (name: string) => vi.waitFor(() => expect(status(name)).not.toBe('running'));
  return { page, status, finished, results: () => page.stateOf('one').results };
}

/** A job that the test ends by hand. */
function byHand() {
  const calls: {
    size: number;
    work: Work<string>;
    resolve: (value: string) => void;
    reject: (error: Error) => void;
  }[] = [];
  const compute = (given: { size: number }, work: Work<string>) =>
    new Promise<string>((resolve, reject) => calls.push({ ...given, work, resolve, reject }));
  return { calls, compute };
}

test('a result is computed once for each set of inputs, and never for a step', () => {
  const compute = vi.fn(({ size }) => ({ twice: 2 * size }));
  const { page, results } = pageOf({ doubled: result({ size }, compute) });
  const first = results();
  page.set('one', { step: 2 });
  expect(results()).toBe(first);
  page.set('one', { size: 4 });
  expect(results().doubled).toEqual({ twice: 8 });
  page.set('one', { size: 1 });
  expect(results().doubled).toBe(first.doubled);
  expect(compute).toHaveBeenCalledTimes(2);
});

test('a newer run cancels an older one, and the last value stands in meanwhile', async () => {
  const { calls, compute } = byHand();
  const { page, results, status, finished } = pageOf({ slow: job({ size }, compute, doing) });
  expect(results().slow).toBeUndefined();
  calls[0]!.resolve('of 1');
  await finished('slow');
  page.set('one', { size: 2 });
  page.set('one', { size: 3 });
  expect(calls.map(({ work }) => work.signal.aborted)).toEqual([false, true, false]);
  calls[1]!.resolve('of 2');
  calls[1]!.work.publish('part of 2');
  await Promise.resolve();
  expect([status('slow'), results().slow]).toEqual(['running', 'of 1']);
  calls[2]!.resolve('of 3');
  await finished('slow');
  expect(results().slow).toBe('of 3');
});

test('a generator runs in slices, and can be stopped and started again', async () => {
  let [turns, goOn] = [0, true];
  function* endless() {
    while (goOn) yield (turns += 1) && 0.5;
    return 'over';
  }
  const { page, results, status, finished } = pageOf({ slow: job({ size }, endless, doing) });
  await vi.waitFor(() => expect(page.stateOf('one').runs.slow).toEqual({ status: 'running', progress: 0.5 }));
  page.stop('one', 'slow');
  const stoppedAt = turns;
  await new Promise((resolve) => setTimeout(resolve, 30));
  expect([status('slow'), turns]).toEqual(['stopped', stoppedAt]);
  goOn = false;
  page.start('one', 'slow');
  await finished('slow');
  expect(results().slow).toBe('over');
});

test('a job that waits runs only when asked, and shows what it publishes', () => {
  const { calls, compute } = byHand();
  const { page, results, status } = pageOf({ asked: job({ size }, compute, { ...doing, waits: true }) });
  page.set('one', { size: 5 });
  expect([status('asked'), calls.length]).toEqual(['waiting', 0]);
  page.start('one', 'asked');
  calls[0]!.work.publish('so far');
  expect([status('asked'), calls[0]!.size, results().asked]).toEqual(['running', 5, 'so far']);
});

test('a chain follows the value that is shown, which a failure leaves in place', async () => {
  const { calls, compute } = byHand();
  const first = job({ size }, compute, { ...doing, opens: (value) => ({ step: value.length }) });
  const { page, results, finished } = pageOf({
    first,
    loud: result({ first }, (given) => given.first.toUpperCase()),
  });
  expect(results().loud).toBeUndefined();
  calls[0]!.resolve('abc');
  await finished('first');
  expect([results().loud, page.stateOf('one').values.step]).toEqual(['ABC', 3]);
  page.set('one', { size: 2 });
  calls[1]!.reject(new InputError('No.'));
  await finished('first');
  expect(page.stateOf('one').runs.first).toMatchObject({ status: 'failed', error: { message: 'No.' } });
  expect(results()).toEqual({ first: 'abc', loud: 'ABC' });
});

test('an earlier value does not stand in beside a result that it was not made from', async () => {
  const { calls, compute } = byHand();
  const base = result({ size }, (given) => given.size);
  const { page, results, finished } = pageOf({ base, slow: job({ base, size }, compute, doing) });
  calls[0]!.resolve('of 1');
  await finished('slow');
  page.set('one', { size: 2 });
  expect(results()).toEqual({ base: 2, slow: undefined });
});

test('a seed saves the first run', () => {
  const { calls, compute } = byHand();
  const { results, status } = pageOf({ slow: job({ size }, compute, doing) }, { size }, { slow: 'built' });
  expect([results().slow, status('slow'), calls.length]).toEqual(['built', 'done', 0]);
});

test('figures that want one result from the same inputs share one run', async () => {
  const { calls, compute } = byHand();
  const figure = {
    ...about,
    settings: { size: { ...size, shared: true } },
    results: { slow: job({ size }, compute, doing) },
  };
  const page = createPage(['one', 'other'].map((id) => ({ figure: { ...figure, id } })));
  page.set('one', { size: 7 });
  expect(calls.map((call) => call.size)).toEqual([1, 7]);
  calls[1]!.resolve('of 7');
  await vi.waitFor(() => expect(page.stateOf('other').results.slow).toBe('of 7'));
});

test('a figure that loads late stands as if it had been there all along', () => {
  const settings = { size: { ...size, shared: true }, count: { ...size, shared: true }, step: stepSetting() };
  const { page } = pageOf({}, settings);
  const before = page.store.getState();
  page.set('one', { size: 7, step: 3 });
  page.placeAndStart({ figure: { ...about, id: 'late', settings }, preset: { size: 2, count: 5 } });
  expect(page.stateOf('late').values).toEqual({ size: 7, count: 5, step: 1 });
  page.restore(before);
  expect(page.stateOf('late').values.size).toBe(2);
});

test('a private input enters no link, and no link sets it', () => {
  const search = { ...text('', ''), private: ({ key }: AnyValues) => key !== '' };
  const { page } = pageOf({}, { size, key: privateInput('', ''), search });
  page.load('one', [
    ['key', 'planted'],
    ['search', 'public'],
  ]);
  expect(page.stateOf('one').values.key).toBe('');
  expect(writeAddress(page)).toEqual([
    ['figure', 'one'],
    ['search', 'public'],
  ]);
  page.set('one', { key: 'secret', search: 'telling', size: 2 });
  expect(writeAddress(page)).toEqual([
    ['figure', 'one'],
    ['size', '2'],
  ]);
});
