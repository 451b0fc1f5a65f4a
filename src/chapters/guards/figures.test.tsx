import { act, cleanup, fireEvent, render } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, onTestFinished, test, vi } from 'vitest';
import { progress, PROGRESS_KEY } from '../../store/progress.ts';
import { renderFigures } from '../../testing/figures.tsx';
import { Attack } from './Attack.tsx';
import refund from './double-refund.view.tsx';
import matrix from './guard-matrix.view.tsx';
import puzzle from './guard-puzzle.view.tsx';
import retry from './guard-retry.view.tsx';

function openPuzzle(query = '') {
  const figure = renderFigures([puzzle], `figure=guard-puzzle&${query}`)[0]!;
  const button = (name: string | RegExp) => figure.getByRole('button', { name });
  const press = async (...names: (string | RegExp)[]) => {
    for (const name of names) await user.click(button(name));
  };
  return { figure, button, press, status: figure.getByRole('status') };
}

test('breaking a puzzle ticks it, and leads to the next', async () => {
  const { button, press, status } = openPuzzle();
  await press('Let it look', 'Take from A', 'Let it decide', 'Let it take');
  expect(status).toHaveTextContent('You broke it in 4 steps. The take ran on an empty bin.');
  await press('Next puzzle');
  expect(button('Puzzle 1: The gap, solved')).toHaveAttribute('aria-pressed', 'false');
  expect(button(/^Puzzle 2/)).toHaveAttribute('aria-pressed', 'true');
  expect(button('Let it look')).toHaveFocus();
});

test('a tick is there on a later visit, and in no link', async () => {
  const { figure, press } = openPuzzle('schedule=agent.agent.take-a');
  await press('Let it take');
  expect(figure.getByRole('link', { name: 'Full size' }).getAttribute('href')).not.toContain('solved');
  cleanup();
  progress.setState({}, true);
  fireEvent(window, new StorageEvent('storage', { key: PROGRESS_KEY }));
  expect(openPuzzle().button('Puzzle 1: The gap, solved')).toBeVisible();
});

test('a link’s own ticks show, but neither they nor its winning schedule become the reader’s', () => {
  const { button } = openPuzzle('solved=24&schedule=agent.agent.take-a.agent');
  for (const name of [/^Puzzle 2.*solved/, /^Puzzle 4.*solved/, 'Puzzle 1: The gap'])
    expect(button(name)).toBeVisible();
  expect(localStorage.getItem(PROGRESS_KEY)).toBeNull();
});

test('after a harmless run, a hint says how far to undo', async () => {
  const { press, status } = openPuzzle('schedule=agent.agent.agent');
  expect(status).toHaveTextContent('No harm done.');
  await press('Hint');
  expect(status).toHaveTextContent('undo 1 step');
  await press('Undo', 'Hint');
  expect(status).toHaveTextContent('Now press “Take from A”');
});

test('a false claim is refuted, and the run is kept', async () => {
  const { button, press, status } = openPuzzle('schedule=agent');
  await press('It cannot be broken');
  expect(status).toHaveTextContent('all 19 schedules of up to two moves and two tries, and 12 do harm');
  await press('Keep trying');
  expect(button('Let it decide')).toHaveFocus();
  expect(button('Puzzle 1: The gap')).toBeVisible();
});

test('a true claim is confirmed', async () => {
  const { button, press, status } = openPuzzle('contract=revision-key&hazard=lost-reply');
  await press('It cannot be broken');
  expect(status).toHaveTextContent(/Right: it cannot be broken.*all 3 schedules.*none does harm/);
  expect(button(/^Puzzle 7.*solved/)).toBeVisible();
});

test('Show me plays the answer, each time that it is pressed, and earns no tick', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { button, status } = openPuzzle('contract=value&hazard=swapped');
  for (let presses = 0; presses < 2; presses += 1) {
    fireEvent.click(button('Show me'));
    expect(status).toHaveTextContent('The agent looks');
    for (let steps = 0; steps < 4; steps += 1) act(() => void vi.advanceTimersByTime(2000));
    expect(status).toHaveTextContent('Broken in 5 steps. The agent took the damaged notebook.');
  }
  expect(button('Puzzle 4: The swap')).toBeVisible();
});

test('a linked schedule can be stepped through, and a new move forks it', async () => {
  const { figure, press, status } = openPuzzle('schedule=agent.agent.take-a.agent&step=1');
  await press('Let it decide');
  expect(figure.getAllByRole('listitem')).toHaveLength(4);
  await press('Let it take');
  expect(status).toHaveTextContent('No harm done.');
});

test.each([
  ['schedule=agent.steal', 'turn 2, “steal”, is not agent'],
  ['schedule=lose-reply', 'turns that this contract and hazard allow'],
  ['schedule=agent.agent.agent.agent', 'turns that this contract and hazard allow'],
  ['solved=18', 'puzzle numbers from 1 to 7'],
])('%s is reported', (query, message) => {
  expect(openPuzzle(query).figure.getByRole('note')).toHaveTextContent(message);
});

test('a cell opens its shortest counterexample', async () => {
  const figure = renderFigures([matrix])[0]!;
  await user.click(figure.getByRole('gridcell', { name: 'Bin revision, reserve: harm' }));
  expect(figure.getByText('Step 4 of 4')).toBeVisible();
  expect(figure.getByRole('status')).toHaveTextContent(/^✕ Harm\. .*Both bins are empty/);
});

test('resending spares the second refund', async () => {
  const figure = renderFigures([refund])[0]!;
  expect(figure.getByRole('group', { name: 'The world' })).toHaveTextContent('Refunded $40');
  await user.click(figure.getByRole('radio', { name: 'Resends' }));
  expect(figure.getByRole('group', { name: 'The world' })).toHaveTextContent('Refunded $20');
});

test('the second payment is drawn as harm, and only the first as completed', () => {
  const steps = renderFigures([refund])[0]!.getByRole('list', { name: 'Steps' });
  expect(
    [...steps.querySelectorAll<HTMLElement>('li[data-tone]')].map((step) => [
      step.dataset.tone,
      step.querySelector('.lane-title')!.textContent,
    ]),
  ).toEqual([
    ['completed', '✓ completed'],
    ['invalid', '✕ harm'],
  ]);
});

test('a changed refund shows how it ends', async () => {
  const figure = renderFigures([refund], 'figure=double-refund&step=4')[0]!;
  await user.click(figure.getByRole('radio', { name: 'Resends' }));
  expect(figure.getByRole('status')).toHaveTextContent('so it is refused');
});

test('the swap is pictured with the count leaving and coming back', () => {
  const frames = render(<Attack contract="value" hazard="swapped" />).getAllByRole('listitem');
  expect(frames.map(({ textContent }) => /counts \((.*?)\)/.exec(textContent)?.[1])).toEqual([
    '1,1',
    '0,1',
    '1,1',
    '0,1',
  ]);
  expect(frames[2]).toHaveTextContent('A damaged');
});

test('looking again ends the refusals', async () => {
  const figure = renderFigures([retry], 'figure=guard-retry&tries=3')[0]!;
  const tries = figure.getByRole('list', { name: 'Tries' });
  expect(tries).toHaveTextContent(/(canceled.*){3}/);
  await user.click(figure.getByRole('radio', { name: 'Looks again' }));
  expect(tries).toHaveTextContent(/canceled.*completed.*try 3/);
});
