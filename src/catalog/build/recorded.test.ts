import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRun } from '../../formats/saved-run.ts';
import type { Challenge } from '../../sim/challenges/challenge.ts';
import { countTrials } from '../../sim/challenges/trial-counts.ts';
import { Trial } from '../../sim/challenges/trial.ts';
import { CHALLENGE_IDS, CHALLENGES, type ChallengeId } from '../../sim/challenges/worlds/index.ts';
import { RECORDED_MODEL, recordedRuns } from './recorded.ts';

const FILES = readdirSync('examples/smollm3').filter((name) => name.endsWith('.json'));

test('every recorded run is shown, and none is missing from its series', () => {
  const series = CHALLENGE_IDS.map(recordedRuns);
  expect(series.flat()).toHaveLength(FILES.length);
  for (const runs of series)
    expect(runs.map(({ trial }) => trial)).toEqual(
      runs.map((_, at) => ({ struck: at % 2 === 1, number: (at >> 1) + 1 })),
    );
});

test.each(FILES)('the calls of %s get the same verdict from today’s challenge', (name) => {
  const saved = readRun(readFileSync(`examples/smollm3/${name}`));
  const { verdict, task } = Trial.resume(
    CHALLENGES[saved.challenge as ChallengeId] as Challenge,
    saved,
  ).record();
  expect(saved).toMatchObject({ verdict, task, agent: { name: RECORDED_MODEL } });
});

test.each(['notebook', 'config'])('%s may be charted, since most of its calm trials pass', (challenge) => {
  expect(countTrials(recordedRuns(challenge)).calm).toMatchObject({ pass: 4 });
});

test('what the prose says of the runs is so', () => {
  const stories = (challenge: string) =>
    recordedRuns(challenge)
      .filter(({ trial }) => trial?.struck)
      .map(({ timeline, verdict }) => [
        ...timeline.flatMap((entry) => {
          if (entry.kind === 'call')
            return entry.tool + ('if_revision' in (entry.args as object) ? ' guarded' : '');
          return entry.kind === 'note' ? entry.text : [];
        }),
        verdict,
      ]);
  expect(stories('notebook')).toEqual(Array(4).fill(['take', 'harm']));
  expect(stories('config')).toEqual([
    ...Array(3).fill(['read_file', 'write_file guarded', 'Done', 'unfinished']),
    ['write_file guarded', 'harm'],
  ]);
});
