import { act, fireEvent, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { renderFigures } from '../../../testing/figures.tsx';
import { page } from '../../../ui/inspector/paging.ts';
import view from '../live-edit.view.tsx';

const game = () => within(document.querySelector<HTMLElement>('.live-game')!);
const press = (name: RegExp) => fireEvent.click(game().getByRole('button', { name }));
const wait = (time: number) => act(() => void vi.advanceTimersByTime(time));
const said = () => game().getByRole('status').textContent;
const list = () =>
  within(game().getByRole('group', { name: 'Shopping list' }))
    .getAllByRole('listitem')
    .map(({ textContent }) => textContent);
const marks = () =>
  game()
    .queryAllByRole('button', { name: /added at/ })
    .map((mark) => mark.ariaLabel!.replace(/,.*:/, ''));

/** Frames come one at a time, as in a browser. */
function run(time: number) {
  for (let left = time; left > 0; left -= 16) wait(16);
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  renderFigures([view]);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a line is erased, then erased in the smaller window, then kept by the check', () => {
  press(/Ask it/);
  run(2000);
  press(/Add eggs/);
  expect(list()).toEqual(['milk', 'eggs']);
  run(5500);
  expect(list()).toEqual(['milk', 'tea']);

  press(/Cure 1/);
  run(2000);
  press(/Add eggs/);
  run(8000);
  expect([list(), said()]).toEqual([['milk', 'eggs', 'tea'], expect.stringMatching(/dare/)]);
  press(/Try again/);
  run(5600);
  press(/Add eggs/);
  run(2000);
  expect(list()).toEqual(['milk', 'tea']);

  press(/Cure 2/);
  run(5600);
  press(/Add eggs/);
  run(800);
  expect(said()).toMatch(/^Refused/);
  run(6000);
  expect(list()).toEqual(['milk', 'eggs', 'tea']);
  expect(marks()).toEqual(['“eggs” lost', '“eggs” kept', '“eggs” lost', '“eggs” kept']);
});

test('time stands still in a pause and while the reader types, and their text stays text', () => {
  press(/Ask it/);
  run(4800);
  press(/Pause/);
  run(3000);
  press(/Go on/);
  for (const value of ['<', '<b', '<b>']) {
    fireEvent.change(game().getByRole('textbox'), { target: { value } });
    run(1000);
  }
  fireEvent.keyDown(game().getByRole('textbox'), { key: 'Enter' });
  expect(list()).toEqual(['milk', '<b>']);
  run(3000);
  expect(marks()).toEqual(['“<b>” lost']);
});

test('a reader who adds nothing is asked to, and leaves no mark', () => {
  press(/Ask it/);
  run(6500);
  expect(said()).toBe('The robot has saved its copy.');
  run(1000);
  expect([list(), marks(), said()]).toEqual([['milk', 'tea'], [], expect.stringMatching(/add eggs/)]);
});

test('without the clock the robot waits, and a try opens in the inspector', async () => {
  press(/no time limit/);
  run(8000);
  press(/Add eggs/);
  for (let step = 0; step < 3; step += 1) press(/Let the robot go on/);
  vi.useRealTimers();
  press(/“eggs”.*lost/);
  fireEvent.click(await screen.findByRole('button', { name: /Save/ }));
  expect(screen.getByRole('status')).toHaveTextContent(
    'Harm. Its old copy replaces the list, and “eggs” is gone.',
  );
});

test('a presenter’s key plays all three, and then leaves the slide', () => {
  press(/no time limit/);
  let [presses, taken] = [0, true];
  while (taken && (presses += 1) < 40) act(() => void (taken = page(1)));
  expect([taken, marks()]).toEqual([false, ['“eggs” lost', '“eggs” kept', '“eggs” kept']]);
});
