import { cleanup, render, screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { writeCaseLink } from '../../formats/cases/link.ts';
import { STANDARD_CASES } from '../../sim/inventory/cases.ts';
import { saveAnswers } from '../../store/progress.ts';
import { savedTables } from '../../store/saved-cases.ts';
import { HOLDS_FIELDS } from '../controls/refusals.ts';
import { reveal } from '../reveal.ts';
import { CaseEditor } from './CaseEditor.tsx';

vi.mock('../reveal.ts');

const STANDARD = 'v1_A.B_1.1_1.1_0.1_1.0_0.0_2.0_0.2';
const MINE = 'v1_Desk.Shelf_1.1_0.3_4.0';

function Held() {
  const [cases, setCases] = useState(STANDARD_CASES);
  return (
    <div {...HOLDS_FIELDS}>
      <CaseEditor values={{ cases }} onChange={(patch) => setCases(patch.cases)} />
      <output>{writeCaseLink(cases)}</output>
    </div>
  );
}

function visit() {
  cleanup();
  render(<Held />);
}

const inEffect = () => screen.getByRole('status').textContent;
const cell = (label: string) => screen.getByLabelText(label);
const press = (name: string) => user.click(screen.getByRole('button', { name }));

async function type(label: string, text: string) {
  await user.tripleClick(cell(label));
  await user.keyboard(text);
}

async function paste(text: string) {
  await user.click(cell('Case 0, name'));
  await user.paste(text);
  await press('Use these cases');
  await waitFor(() => expect(screen.getByRole('alert')).toHaveTextContent(/^Pasted text/));
}

test('a refused count changes neither the cases, what is saved, nor Undo, and holds back Save', async () => {
  visit();
  await type('Case 1, bin A', '2.5');
  expect([inEffect(), savedTables()]).toEqual([STANDARD, []]);
  expect(screen.getByRole('button', { name: 'Undo' })).toHaveAttribute('aria-disabled');
  await press('Save CSV');
  expect(cell('Case 1, bin A')).toHaveFocus();
  await type('Case 0, bin A', '1,000');
  expect(inEffect()).toBe('v1_A.B_1.1_1000.1_0.1_1.0_0.0_2.0_0.2');
  await waitFor(() =>
    expect(cell('Case 1, bin A')).toHaveAccessibleDescription(/“2.5” is not a whole number/),
  );
});

test('a refused bin name leaves no part of itself', async () => {
  visit();
  await type('Bin 1, name', 'name');
  expect(inEffect()).toBe(STANDARD);
});

test('the cells are named with the reader’s word for a bin', async () => {
  visit();
  await type('The place', 'row');
  for (const label of ['Row 1, name', 'Case 0, row A', 'Remove row A'])
    expect(screen.getByLabelText(label)).toBeVisible();
});

// Each neighbour holds the same count, so that nothing but the removal can clear the text.
test.each([
  ['Case 0, bin B', 'Remove Case 0'],
  ['Case 0, bin A', 'Remove bin A'],
])('refused text in %s does not move to its neighbour', async (label, remove) => {
  visit();
  await type(label, '-1');
  await press(remove);
  expect(cell('Case 0, bin B')).toHaveValue('1');
  expect(cell('Case 0, bin B')).toBeValid();
});

test('Undo goes back through every change, past a refused paste', async () => {
  visit();
  await paste('Desk,Shelf\n0,3\n4,0');
  await type('Case 0, bin Desk', '125');
  await press('Remove Case 1');
  expect(screen.getByRole('region', { name: 'The cases' })).toHaveFocus();
  await paste('A,B\n1,x');
  const undone = [];
  for (let times = 0; times < 3; times += 1) undone.push((await press('Undo'), inEffect()));
  expect(undone).toEqual(['v1_Desk.Shelf_1.1_125.3_4.0', MINE, STANDARD]);
});

test('a new table on a later visit does not overwrite the saved one', async () => {
  visit();
  await paste('Desk,Shelf\n0,3\n4,0');
  visit();
  await press('Add case');
  await press('Add case');
  expect(savedTables()).toEqual([`${STANDARD}_1.1_1.1`, MINE]);
  visit();
  await user.selectOptions(screen.getByLabelText('My earlier cases'), '2 cases of 2 bins: Desk and Shelf');
  expect(inEffect()).toBe(MINE);
  await press('My last cases');
  expect(inEffect()).toBe(`${STANDARD}_1.1_1.1`);
});

test('the one table of released progress opens, and a damaged one is passed over', async () => {
  saveAnswers({ 'cases.last': MINE, 'cases.earlier': 'v1_A' });
  visit();
  expect(screen.queryByLabelText('My earlier cases')).toBeNull();
  await press('My last cases');
  expect(inEffect()).toBe(MINE);
});

test('a paste into a cell shows the box, which keeps its text while closed and hands the focus to the table', async () => {
  visit();
  await user.click(cell('Case 0, name'));
  await user.paste('[{"A": 1, "B": 2, "Total": 3}]');
  const box = () => screen.getByLabelText(/^Paste cells/);
  expect(box()).toHaveFocus();
  expect(vi.mocked(reveal).mock.lastCall![0]).toContainElement(box());
  await press('Paste');
  await press('Paste');
  await press('Use these cases');
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'A and B. Column 3 (“Total”) is a sum, and is left out.',
  );
  await waitFor(() => expect(screen.getByRole('region', { name: 'The cases' })).toHaveFocus());
});
