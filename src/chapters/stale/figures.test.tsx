import { act, fireEvent } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, onTestFinished, test, vi } from 'vitest';
import { renderFigures } from '../../testing/figures.tsx';
import { defineView } from '../../ui/figure/context.ts';
import cases from './cases.view.tsx';
import gap from './gap.view.tsx';
import inspector from './inspector.view.tsx';
import mistakes from './mistakes.view.tsx';
import races from './races.view.tsx';
import totals from './totals.view.tsx';

test('the inspector steps by button, key and timeline, and names the outcome last', async () => {
  const figure = renderFigures([inspector])[0]!;
  const press = (name: string | RegExp) => user.click(figure.getByRole('button', { name }));
  expect(figure.getByRole('button', { name: 'Back' })).toHaveAttribute('aria-disabled', 'true');
  await press('Next');
  expect(figure.getByRole('status')).toHaveTextContent('Another worker empties A');
  expect(figure.getByRole('group', { name: 'Memory' })).toHaveTextContent('A = 1 stale');
  await user.keyboard('{ArrowRight}{ArrowRight}{ArrowRight}');
  expect(figure.getByRole('status')).toHaveTextContent('Invalid.');
  await press(/^3 Decide/);
  expect(figure.getByRole('status')).toHaveTextContent('proposes take(A)');
  await press('Replay');
  expect(figure.getByText('Step 1 of 4')).toBeVisible();
});

test('it starts paused, and Play stops at the end', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const figure = renderFigures([inspector])[0]!;
  const wait = () => [1, 2, 3, 4, 5].forEach(() => act(() => void vi.advanceTimersByTime(2000)));
  wait();
  expect(figure.getByText('Step 1 of 4')).toBeVisible();
  fireEvent.click(figure.getByRole('button', { name: 'Play' }));
  wait();
  expect(figure.getByText('Step 4 of 4')).toBeVisible();
  expect(figure.queryByRole('button', { name: 'Pause' })).toBeNull();
  fireEvent.click(figure.getByRole('button', { name: 'Play' }));
  expect(figure.getByText('Step 1 of 4')).toBeVisible();
  expect(figure.getByRole('button', { name: 'Pause' })).toBeVisible();
});

test.each([
  [/^Take A/, 'Invalid. You remember 1 notebook in A'],
  [/^Take B/, 'Completed. Your memory was stale, but by luck'],
])('the reader chooses %s, and the episode plays', async (name, verdict) => {
  const figure = renderFigures([inspector], 'figure=inspector&ask=true')[0]!;
  await user.click(figure.getByRole('button', { name }));
  expect(figure.getByRole('status')).toHaveTextContent('While you choose, another worker empties A');
  expect(figure.getByRole('button', { name: 'Pause' })).toBeVisible();
  await user.keyboard('{End}');
  expect(figure.getByRole('status')).toHaveTextContent(verdict);
});

test('a tile opens its episode, which the other figures mark', async () => {
  const [main, chart, table] = renderFigures([inspector, totals, cases]);
  await user.click(chart!.getByRole('gridcell', { name: 'Refreshed, stock 0, 0: abstained' }));
  await user.keyboard('{End}');
  expect(chart!.getByRole('status')).toHaveTextContent('Abstained.');
  expect(main!.getByRole('radio', { name: '0, 0' })).toBeChecked();
  expect(table!.getByRole('row', { current: true })).toHaveTextContent('30, 0refreshed');
});

test('the reader’s own take leaves an open tile’s episode alone', async () => {
  const [main, chart] = renderFigures([inspector, totals], 'figure=inspector&ask=true');
  await user.click(chart!.getByRole('gridcell', { name: 'Cached, stock 0, 1: invalid' }));
  await user.click(main!.getByRole('button', { name: /^Take B/ }));
  await user.keyboard('{End}');
  expect(main!.getByRole('status')).toHaveTextContent('Completed.');
  expect(chart!.getByRole('status')).toHaveTextContent('Invalid. The agent remembers');
  expect(chart!.queryByText(/set elsewhere/)).toBeNull();
});

test('an open episode says when another figure has made it none of its chart’s', async () => {
  const [main, matrix] = renderFigures([inspector, races]);
  await user.click(matrix!.getAllByRole('gridcell', { name: 'Observed 0, 1, found 0, 1: completed' })[0]!);
  expect(matrix!.queryByText(/set elsewhere/)).toBeNull();
  await user.click(main!.getByRole('radio', { name: 'Cached look' }));
  expect(matrix!.getByText(/set elsewhere/)).toBeVisible();
});

test.each([
  ['case=0', 'Invalid. You remember that A is empty, and that is still true.'],
  [
    'case=1&fault=memory',
    'Invalid. The faulty executor believes the memory, and refuses although A has 1 notebook.',
  ],
  ['case=0&step=3', 'Your memory shows 0 notebooks in A, yet you choose take(A).'],
])('a take from a bin that was seen empty is told as one: %s', (query, words) => {
  const address = `figure=inspector&cases=v1_A.B_0.1_0.2_1.1&pick=0&step=last&${query}`;
  expect(renderFigures([inspector], address)[0]!.getByRole('status')).toHaveTextContent(words);
});

test('the totals show a fault that they are given, and not one that another figure opens', async () => {
  const [chart, bugs] = renderFigures(
    [totals, mistakes],
    'figure=totals&fault=memory&mistakes.reference=true',
  );
  await user.click(bugs!.getByRole('gridcell', { name: /^Cached, stock 0, 0/ }));
  expect(chart!.getByRole('group', { name: 'Cached agent' })).toHaveTextContent('6 completed · 0 invalid');
  expect(chart!.getByText(/faulty code: the executor checks the memory/)).toBeVisible();
});

test('the keyboard moves through a matrix, opens a race, and returns to its cell', async () => {
  const figure = renderFigures([races])[0]!;
  await user.tab();
  await user.tab();
  await user.keyboard('{ArrowRight}{ArrowRight}{Enter}{End}');
  expect(figure.getByRole('status')).toHaveTextContent(/Canceled\..*That was needless/);
  await user.keyboard('{Escape}');
  expect(
    figure.getByRole('gridcell', { name: 'Observed 1, 1, found 1, 0: canceled, needlessly' }),
  ).toHaveFocus();
});

test('a fault’s switch shows its line of code and the wrong totals', async () => {
  const figure = renderFigures([mistakes])[0]!;
  await user.click(figure.getByRole('switch', { name: /Check the memory/ }));
  expect(figure.getByRole('insertion')).toHaveTextContent('judgeBy: (_, memory) => memory');
  expect(figure.getByRole('group', { name: 'Cached agent' })).toHaveTextContent('6 completed · 0 invalid');
});

test('rows sort and filter', async () => {
  const table = renderFigures([cases])[0]!;
  await user.click(table.getByRole('button', { name: 'outcome' }));
  expect(table.getAllByRole('row')[1]).toHaveTextContent('abstained');
  await user.type(table.getByRole('searchbox'), 'invalid 0, 2');
  expect(
    table
      .getAllByRole('row')
      .slice(1)
      .map((row) => row.textContent),
  ).toEqual([expect.stringMatching(/^50, 2cached/)]);
});

test('a figure that throws offers a reset, and its neighbour lives on', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => void vi.restoreAllMocks());
  const fragile = defineView(totals.figure, ({ values }) => {
    if (values.never) throw new Error('broken');
    return 'mended';
  });
  const [broken, neighbour] = renderFigures([fragile, inspector], 'figure=totals&never=true');
  expect(neighbour!.getByText('Step 1 of 4')).toBeVisible();
  await user.click(broken!.getByRole('button', { name: 'Reset the figure' }));
  expect(broken!.getByText('mended')).toBeVisible();
});

test('a table of seats is told, drawn and charted as seats', async () => {
  const seats = 'cases=v2.ticket.row.book.seat_Front.Back_1.1_0.1_0.0&case=0';
  const [main, chart, check] = renderFigures([inspector, races, gap], `figure=inspector&ask=true&${seats}`);
  expect(main!.getByText('You need one ticket. Which row do you try?')).toBeVisible();
  await user.click(main!.getByRole('button', { name: /^Book Front/ }));
  await user.keyboard('{End}');
  expect(main!.getByRole('status')).toHaveTextContent(
    'You remember 1 ticket in Front, but by now Front has none. The claw breaks.',
  );
  expect(await chart!.findAllByText('Tickets when it acts', { exact: false })).toHaveLength(2);
  expect(check!.getByRole('status')).toHaveTextContent('remembers 1 ticket in A');
  expect(document.querySelector('.place')).toHaveAttribute('data-drawing', 'seat');
  expect(document.body).not.toHaveTextContent(/notebook|\bbins?\b/i);
});
