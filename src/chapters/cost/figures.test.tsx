import { fireEvent, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { renderFigures } from '../../testing/figures.tsx';
import breakEven from './break-even.view.tsx';
import cost from './cost.view.tsx';
import crowding from './crowding.view.tsx';
import flicker from './flicker.view.tsx';

const settled = () =>
  waitFor(() => expect(document.querySelector('[aria-busy="true"]')).toBeNull(), { timeout: 20_000 });

test('a look at the moment of the act leaves no invalid take in any world', () => {
  const figure = renderFigures([flicker])[0]!;
  expect(figure.getByRole('status')).toHaveTextContent('Invalid.');
  fireEvent.change(figure.getByRole('slider', { name: 'Time of the look' }), { target: { value: 10 } });
  expect(figure.getByRole('status')).toHaveTextContent('Completed.');
  expect(figure.getByRole('group', { name: '100 worlds, with a look 0 s old' })).toHaveTextContent(
    '· 0 invalid',
  );
});

test('the scene shows the bins at the act, beside the memory and its age', () => {
  const figure = renderFigures([flicker])[0]!;
  expect(figure.getByRole('group', { name: 'The world' })).toHaveTextContent(/A\s=\s0/);
  expect(figure.getByLabelText('Memory')).toHaveTextContent(/from 7 s ago.*A\s=\s1\s*stale/);
  fireEvent.change(figure.getByRole('slider', { name: 'Time of the look' }), { target: { value: 10 } });
  expect(figure.getByLabelText('Memory')).toHaveTextContent('updated after acting');
});

test.each([
  ['bin-revision', 'A has stock, but it has flipped 2 times'],
  ['revision', 'A has stock, but the world has had 6 flips'],
])('a needless refusal under %s counts the flips that this guard watches', (guard, sentence) => {
  const figure = renderFigures([flicker], `guard=${guard}&world=34`)[0]!;
  expect(figure.getByRole('img', { name: /^Bin A/ })).toHaveAccessibleName(
    'Bin A: stocked at the look, 2 flips, stocked at the act',
  );
  expect(figure.getByRole('status')).toHaveTextContent(sentence);
});

test('a sampled share is read straight after the exact share that it estimates', async () => {
  const figure = renderFigures([cost], 'episodes=10')[0]!;
  await settled();
  expect(figure.getByRole('group', { name: 'No guard' })).toHaveTextContent(
    /68\.2% completed[\d.]+% simulated6\.8% invalid/,
  );
});

test.each([
  ['', 'A new look gains at most $1.02'],
  ['drain=10&restock=10', 'A new look gains under $0.0001'],
  ['drain=0', 'A new look gains nothing'],
])('the gain with “%s” is headed in plain money', (query, headline) => {
  expect(renderFigures([breakEven], query)[0]!.getByText(headline)).toBeVisible();
});

test('a tile opens its episode, which ends as the tile says', async () => {
  const figure = renderFigures([cost], 'bins=8&drain=0.3&window=2&episodes=50')[0]!;
  expect(figure.getByRole('group', { name: 'Revision' })).toHaveTextContent('8.1% completed');
  await user.click(figure.getAllByRole('gridcell', { name: /, revision: canceled needlessly/ })[0]!);
  await settled();
  expect(figure.getByRole('status')).toHaveTextContent(/Canceled\..*That was needless/);
});

test.each([
  [100, /12 of the 100 bins are drawn/],
  [101, /plays worlds of up to 100 bins/],
])('an episode of %i bins says how it is limited', async (bins, message) => {
  const figure = renderFigures([cost], `bins=${bins}&episodes=10&episode=10`)[0]!;
  await settled();
  expect(figure.getByText(message)).toBeVisible();
});

test.each([cost, crowding])('two zero rates get a message, and the sliders stay', async (view) => {
  const figure = renderFigures([view], 'drain=0&restock=0')[0]!;
  expect(figure.getByRole('alert')).toHaveTextContent('drain and restock both 0');
  fireEvent.change(figure.getByRole('slider', { name: 'Restock' }), { target: { value: 0 } });
  expect(figure.queryByRole('alert')).toBeNull();
  await settled();
});

test.each([
  'drain=1e15&restock=1e15&window=1e15&latency=1e15',
  'drain=5e-324&restock=5e-324&window=5e-324&latency=0',
  'drain=0&window=0&reward=0&loss=0&look=0',
  'restock=0&look=1e15',
  'reward=1e15&look=5e-324',
  'drain=1e-300&restock=1e-300',
])('every chart can be drawn with %s', async (query) => {
  for (const view of [cost, crowding, breakEven]) renderFigures([view], `episodes=10&${query}`);
  await settled();
  expect(document.body.innerHTML).not.toMatch(/NaN|Infinity|∞|ran into a fault/);
});

test.each([
  ['', 'more than 0.52 seconds old'],
  ['unit=hour', 'more than 31 minutes old'],
  ['look=0', 'Always look again.'],
  ['look=2', 'never pays. It costs $2.00, and can gain no more than $1.02.'],
  ['look=1.1', 'never pays. It costs $1.10'],
  ['drain=10&restock=10', 'never pays. The world moves so fast'],
  ['drain=0&restock=0', 'never pays. Stock never runs out'],
  ['restock=0', 'never pays. With no restocking'],
])('break-even answers “%s” in a sentence', (query, sentence) => {
  expect(renderFigures([breakEven], query)[0]!.getByRole('status')).toHaveTextContent(sentence);
});

test('an example sets every number, and a typed one replaces it', async () => {
  const figure = renderFigures([breakEven])[0]!;
  await user.click(figure.getByRole('button', { name: 'A slow warehouse' }));
  expect(figure.getByText(/numbers are made up/)).toBeVisible();
  expect(figure.getByRole('status')).toHaveTextContent('5.9 days');
  await user.click(figure.getByRole('switch', { name: 'Type the numbers' }));
  await user.type(figure.getByRole('textbox', { name: 'Cost of a look ($)' }), '0');
  expect(figure.getByRole('status')).toHaveTextContent('It costs $50.00');
  expect(figure.queryByRole('button', { pressed: true })).toBeNull();
});

test.each([
  ['look=0.000002&loss=0.00001&reward=0.00001', '$0.000002'],
  ['look=0.002&loss=0.01&reward=0.01', '$0.002'],
])('at %s, the axis has the price %s', (query, price) => {
  expect(renderFigures([breakEven], `figure=break-even&${query}`)[0]!.getByText(price)).toBeInTheDocument();
});

test('the words on a completed take agree with the empty bin under them', () => {
  const figure = renderFigures([flicker], 'figure=flicker&window=0.1')[0]!;
  expect(figure.getByRole('group', { name: 'The world' })).toHaveTextContent(
    /B = 0.*just after the take|just after the take.*B = 0/,
  );
  expect(figure.getByRole('status')).toHaveTextContent('It was still there, and the agent took it.');
});
