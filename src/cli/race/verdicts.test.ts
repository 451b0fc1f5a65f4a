import { existsSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../testing/cli.ts';
import { probeOf, SERVER } from '../../testing/race.ts';
import { race, type CaseId, type Probe, type RaceReport } from './index.ts';

const verdicts = ({ cases }: RaceReport) =>
  Object.entries(cases)
    .map(([id, { verdict, failed }]) => `${id} ${verdict}${failed ? ` ${failed}` : ''}`)
    .filter((line) => !line.endsWith('skipped'))
    .join(', ');

test('a sound server holds in every case, each in a new folder that is then removed', async () => {
  const folders: string[] = [];
  const probe = probeOf('sound');
  const setup = (folder: string) => (folders.push(folder), probe.setup!(folder));
  const report = await race({ ...probe, setup }, { rounds: 3 });
  expect(verdicts(report)).toBe(
    'calm held, stale held, shared held, parallel held, rivals held, retry held, twins held',
  );
  expect(report).toMatchObject({
    held: true,
    server: { protocol: '2024-11-05' },
    cases: { twins: { rounds: 3 } },
  });
  expect(new Set(folders).size).toBe(7);
  expect(folders.filter(existsSync)).toEqual([]);
});

test.each<[string, CaseId[], string]>([
  ['overwrites', ['stale', 'retry'], 'calm held, stale lost 2, retry held'],
  ['remembers', ['stale', 'shared'], 'calm held, stale held, shared lost 2'],
  ['appends', ['shared', 'retry'], 'calm held, shared held, retry doubled 2'],
  // Its connections read their own copies, so only a new one can judge.
  ['cached', ['twins', 'rivals'], 'calm held, rivals held, twins held'],
  ['memory', ['stale', 'shared', 'rivals', 'twins'], 'calm held, shared held'],
])('a server that is “%s”', async (kind, only, expected) => {
  expect(verdicts(await race(probeOf(kind, only), { rounds: 2 }))).toBe(expected);
});

// These servers wait in their gap until every writer is in it, so they stall unless the writes are sent at once.
test.each<[string, CaseId, number, string]>([
  ['yields', 'parallel', 4, 'lost'],
  ['yields', 'rivals', 4, 'lost'],
  ['keyed', 'twins', 2, 'doubled'],
])('a server that is “%s” fails %s in every round', async (kind, id, writers, verdict) => {
  let cases = 0;
  const server = (folder: string) =>
    probeOf(kind, [], { WRITERS: cases++ ? `${writers}` : '1' }).server(folder);
  const report = await race({ ...probeOf(kind, [id]), server }, { rounds: 3 });
  expect(verdicts(report)).toBe(`calm held, ${id} ${verdict} 3`);
  expect(report.held).toBe(false);
});

test('a refusal in an ordinary reply is suspected, and `saved` settles it', async () => {
  const raced = async (probe: Probe) => (await race(probe, { rounds: 1 })).cases.shared;
  const probe = probeOf('polite', ['shared']);
  expect(await raced(probe)).toMatchObject({
    verdict: 'lost',
    advice: expect.stringMatching(/“Not saved”.*saved\(reply\)/),
  });
  expect(await raced({ ...probe, saved: (reply) => reply === 'Saved' })).toMatchObject({ verdict: 'held' });
  expect(await raced(probeOf('overwrites', ['shared']))).toMatchObject({
    verdict: 'lost',
    advice: undefined,
  });
});

test('structured content is read as JSON, and `data` picks the part to count', async () => {
  const probe = probeOf('twice', []);
  await expect(race(probe, { rounds: 1 })).rejects.toThrow(/does not fit.*twice.*data\(reply\)/);
  expect((await race({ ...probe, data: (reply) => JSON.parse(reply).text }, { rounds: 1 })).held).toBe(true);
});

test('a read that is cut into pages is no lost write, even where the data grows from case to case', async () => {
  await expect(race(probeOf('paged'), { rounds: 3 })).rejects.toThrow(/cut into pages/);
  const outside = scratchFolder();
  writeFileSync(`${outside}/list.txt`, 'milk\n');
  const server = () => ({ command: process.execPath, args: [SERVER, 'paged', outside] });
  const { cases } = await race(
    { ...probeOf('paged', ['parallel']), server },
    { rounds: 2, writeOutside: true },
  );
  expect(cases.parallel).toMatchObject({ verdict: 'error', reason: expect.stringContaining('outgrown') });
});

test('a round that saves nothing is an error', async () => {
  let cases = 0;
  const server = (folder: string) => probeOf(cases++ ? 'refuses' : 'sound').server(folder);
  expect(verdicts(await race({ ...probeOf('sound', ['shared']), server }, { rounds: 2 }))).toBe(
    'calm held, shared error 2',
  );
});

test('a read that failed is never passed on', async () => {
  const passed: string[] = [];
  const probe = probeOf('unreadable');
  const write: Probe['write'] = (folder, seen, mark) => (passed.push(seen), probe.write(folder, seen, mark));
  await expect(race({ ...probe, write })).rejects.toThrow(/The read failed.*error: broken/s);
  expect(passed).toEqual(['milk\n']);
});
