import user from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { saveTables } from '../../store/saved-cases.ts';
import { renderFigures } from '../../testing/figures.tsx';
import inspector from './inspector.view.tsx';
import own from './own-cases.view.tsx';

const MINE = 'v1_A.B_1.1_0.1_0.2_0.3_0.4';

beforeEach(() => saveTables([]));

test('a reader who returns is told that their cases are kept, and gets them in every figure', async () => {
  saveTables([MINE]);
  const [first, editor] = renderFigures([inspector, own]);
  expect(first!.getByText(/Your own table of 4 cases is kept/)).toBeVisible();
  await user.click(first!.getByRole('button', { name: 'Use my cases' }));
  expect(editor!.getByDisplayValue('4')).toBeVisible();
  expect(first!.queryByText(/is kept/)).toBeNull();
});

test('an open episode keeps its case while others go, and closes with it', async () => {
  const figure = renderFigures([own], `figure=own-cases&cases=${MINE}&case=2&open=own-cases`)[0]!;
  const open = () => figure.queryByRole('group', { name: /the other worker leaves/ })?.ariaLabel;
  const press = (name: string | RegExp) => user.click(figure.getByRole('button', { name }));
  expect(open()).toContain('(0, 3)');
  await press(/^Remove case 0/i);
  expect(open()).toContain('(0, 3)');
  await press('Undo');
  expect(open()).toContain('(0, 3)');
  await press(/^Remove case 2/i);
  expect(open()).toBeUndefined();
});
