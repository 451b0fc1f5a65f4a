import type { Challenge } from '../../sim/challenges/challenge.ts';
import { narrateChallenge } from '../../sim/challenges/narrate.ts';
import type { RunRecord } from '../../sim/challenges/record.ts';
import { Trial } from '../../sim/challenges/trial.ts';
import { itemAt } from '../../sim/lists.ts';
import { defineFigure } from '../figure.ts';
import { notLoaded } from '../not-loaded.ts';
import { job } from '../result.ts';
import { LAST_STEP, privateInput, stepSetting } from '../setting.ts';
import { stepRows } from '../step-rows.ts';

const EXAMPLES = import.meta.glob<Challenge>('/examples/library.js', { eager: true, import: 'default' });

const SAMPLE_SOURCE = `from oda import list_copies, lend

on_shelf = list_copies()["on_shelf"]
if on_shelf:
    lend(copy=on_shelf[0])
`;

/** The calls of that source, played in the example of an instructor's own challenge. */
function sampleRun(): RunRecord {
  const agent = { name: 'a scripted agent', source: SAMPLE_SOURCE };
  const trial = new Trial(itemAt(Object.values(EXAMPLES), 0), { struck: true, number: 1 }, agent);
  const seen = trial.play({ kind: 'call', tool: 'list_copies', args: {}, line: 3 });
  trial.play({ kind: 'call', tool: 'lend', args: { copy: (seen?.on_shelf as string[])[0] }, line: 5 });
  trial.play({ kind: 'exit' });
  return trial.record();
}

export const SAMPLE_RUN = sampleRun();

const settings = { file: privateInput<File | null>('Your run', null), step: stepSetting(LAST_STEP) };

const run = job(
  { file: settings.file },
  ({ file }): Promise<RunRecord> | RunRecord =>
    file ? import('./open-run.ts').then(({ openRun }) => openRun(file), notLoaded) : SAMPLE_RUN,
  { doing: 'Reading the run', opens: () => ({ step: LAST_STEP }) },
);

export default defineFigure({
  id: 'saved-run',
  chapter: 'build',
  title: 'Play a saved run',
  summary:
    'Open the file that the command saved, and step through it. The sample is a scripted agent in an instructor’s own challenge.',
  caption: 'The sample is a scripted agent in the library challenge. Your file stays in this page.',
  height: 1160,
  settings,
  results: { run },
  holdsOwn: ({ file }) => file !== null,
  rows: (_, results) => stepRows(narrateChallenge(results.run)),
});
