import { fireEvent, waitFor } from '@testing-library/react';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeRun } from '../../formats/saved-run.ts';
import { recordOf } from '../../sim/challenges/check.ts';
import { CHALLENGES } from '../../sim/challenges/worlds/index.ts';
import { check, shipped } from '../../testing/challenges.ts';
import { renderFigures } from '../../testing/figures.tsx';
import savedRun from './saved-run.view.tsx';

function openFile(text: string) {
  const figure = renderFigures([savedRun])[0]!;
  const files = [new File([text], 'run.json')];
  fireEvent.change(figure.getByLabelText('Open a saved run'), { target: { files } });
  return figure;
}

async function starterRun(id: keyof typeof CHALLENGES) {
  return recordOf(CHALLENGES[id] as never, await check(id, await shipped(id, 'starter')), {
    name: 'mine.js',
  });
}

test.each([
  ['notebook', /A = 0/],
  ['config', /retries=3.*timeout=30/],
  ['refund', /Paid 160/],
  ['on-call', /A off.*B off/],
  ['seats', /1 free2 yours/],
] as const)('a saved run of %s is drawn at every step', async (id, ending) => {
  const figure = openFile(writeRun(await starterRun(id)));
  await figure.findByText('mine.js');
  const next = figure.getByText('Next');
  fireEvent.click(figure.getByText('Replay'));
  while (!next.getAttribute('aria-disabled')) fireEvent.click(next);
  expect(figure.getByLabelText('The world')).toHaveTextContent(ending);
});

test('a world of another shape is drawn as data, even under a built-in name', async () => {
  const run = await starterRun('seats');
  const timeline = run.timeline.map((entry) =>
    entry.kind === 'move' ? { ...entry, world: { rows: 2 } } : entry,
  );
  const figure = openFile(writeRun({ ...run, timeline }));
  await figure.findByText('mine.js');
  expect(figure.getByLabelText('The world’s data')).toHaveTextContent('seats ["free","yours"');
});

test('a run of the first format plays, and any other file is refused by name', async () => {
  const text = readFileSync('src/catalog/fixtures/run-v1.json', 'utf8');
  const figure = openFile(text);
  await figure.findByText(JSON.parse(text).agent.name);
  fireEvent.change(figure.getByLabelText('Open a saved run'), {
    target: { files: [new File(['{'], 'b.json')] },
  });
  await waitFor(() => expect(figure.getByRole('alert')).toHaveTextContent(/Cannot open “b.json”.*line 1/));
  expect(figure.getByText(JSON.parse(text).agent.name)).toBeVisible();
});
