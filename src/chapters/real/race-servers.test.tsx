import { fireEvent } from '@testing-library/react';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MEASURED } from '../../catalog/real/race-servers.figure.ts';
import { readRun, writeRun } from '../../formats/saved-run.ts';
import { CASE_IDS } from '../../sim/race/cases.ts';
import { PUBLIC_CALL_IDS, PUBLIC_CALLS } from '../../sim/race/public-servers.ts';
import type { RaceReport } from '../../sim/race/round.ts';
import { runOfCase } from '../../sim/race/run.ts';
import { isRaceRun } from '../../sim/race/sight.ts';
import { renderFigures } from '../../testing/figures.tsx';
import savedRun from '../build/saved-run.view.tsx';
import raceServers from './race-servers.view.tsx';

const reportOf = (id: string): RaceReport =>
  JSON.parse(readFileSync(`src/catalog/real/recorded/reports/${id}.json`, 'utf8'));

function openFile(text: string) {
  const figure = renderFigures([savedRun])[0]!;
  fireEvent.change(figure.getByLabelText('Open a saved run'), {
    target: { files: [new File([text], 'run.json')] },
  });
  return figure;
}

test.each(PUBLIC_CALL_IDS)(
  'the counts of %s are those of its report, whose every round is a saved run',
  (id) => {
    const report = reportOf(id);
    expect(report.cases).toMatchObject(MEASURED[id].cases);
    expect(MEASURED[id].version).toBe(PUBLIC_CALLS[id].server.version);
    for (const each of CASE_IDS) expect(isRaceRun(readRun(writeRun(runOfCase(report, each)!)))).toBe(true);
  },
);

test('a cell opens its real calls, and the loss shows only at the last read', async () => {
  const figure = renderFigures([raceServers])[0]!;
  fireEvent.click(figure.getByLabelText('Filesystem, write_file, stale: lost in 20 of 20 rounds'));
  const data = await figure.findByLabelText('The server’s data', {}, { timeout: 20_000 });
  expect(figure.getByText(/^Step 1 of/)).toBeVisible();
  fireEvent.keyDown(data, { key: 'End' });
  expect(data).toHaveTextContent(/✓ there\w+ ✕ lost$/);
  expect(figure.getByLabelText('A')).toHaveTextContent(/stale.*milk.*“saved”/);
  expect(figure.getByLabelText('B')).toHaveTextContent(/B’s readmilk.*“saved”/);
  fireEvent.click(figure.getByText('Back'));
  fireEvent.click(figure.getByText('Back'));
  expect(data).toHaveTextContent(/not yet known\w+ \?\w+ \?$/);
});

test.each([
  ['sqlite-append', 'twins', /^[^✓]*✕ doubled$/],
  ['sqlite-where', 'parallel', /✓ there(\w+ – absent){3}$/],
  ['memory', 'calm', /(\w+ ✓ there){4}$/],
] as const)('the saved run of %s in %s is drawn at every step', async (probe, id, ending) => {
  const figure = openFile(writeRun(runOfCase(reportOf(probe), id)!));
  const data = await figure.findByLabelText('The server’s data');
  const next = figure.getByText('Next');
  fireEvent.click(figure.getByText('Replay'));
  while (!next.getAttribute('aria-disabled')) fireEvent.click(next);
  expect(data).toHaveTextContent(ending);
});

test('a run that only calls itself a race is drawn as data', async () => {
  const run = runOfCase(reportOf('memory'), 'stale')!;
  expect(
    await openFile(writeRun({ ...run, start: { marks: [{}] } })).findByLabelText('The world’s data'),
  ).toBeVisible();
});
