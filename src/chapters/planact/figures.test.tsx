import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { STARTING_HYPOTHESIS } from '../../sim/planact/hypothesis.ts';
import { createPage } from '../../store/page.ts';
import { renderFigures } from '../../testing/figures.tsx';
import { FigureFrame } from '../../ui/figure/FigureFrame.tsx';
import parser from './plan-parser.view.tsx';
import duel from './planact-duel.view.tsx';
import HypothesisForm from './planact-hypothesis.widget.tsx';
import map from './planact-map.view.tsx';
import report from './planact-report.view.tsx';
import compare from './planact.view.tsx';
import { saveHypothesis } from './use-hypothesis.ts';

vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => undefined);
URL.createObjectURL = () => 'blob:report';
beforeEach(() => saveHypothesis(STARTING_HYPOTHESIS));

const SLOW = { timeout: 20_000 };
const settled = () => waitFor(() => expect(document.querySelector('[aria-busy="true"]')).toBeNull(), SLOW);

test('the two runs show a lost line, and then a stale plan', async () => {
  const figure = renderFigures([duel], 'figure=planact-duel&step=5')[0]!;
  expect(figure.getByRole('status')).toHaveTextContent('ReAct forgets that it fixed auth.conf');
  expect(figure.getByText('forgotten').closest('li')).toHaveTextContent('edit auth');
  await user.click(figure.getByText('Settings'));
  await user.click(figure.getByRole('radio', { name: 'Busy' }));
  expect(figure.queryByText('stale')).toBeNull();
  await user.click(figure.getByRole('button', { name: /^3 moves mail/ }));
  expect(figure.getByText('stale').closest('li')).toHaveTextContent('edit mail');
});

test('the parser keeps markup as text, and leaves a choice between lists to the reader', async () => {
  const figure = renderFigures([parser], 'figure=plan-parser&text=1.+<img+src=x>')[0]!;
  expect(figure.getByRole('listitem')).toHaveTextContent('1 <img src=x>');
  const choose = (name: string) => user.selectOptions(figure.getByLabelText('Examples'), name);
  await choose('No plan');
  expect(figure.getByRole('status')).toHaveTextContent('No usable plan. The reply has no list');
  await choose('Three lists');
  expect(figure.getByRole('status')).toHaveTextContent('2 numbered lists could be the plan');
  expect(figure.getAllByRole('checkbox', { checked: false })).toHaveLength(3);
  await user.click(figure.getByRole('checkbox', { name: /Next steps/ }));
  expect(figure.getByRole('status')).toHaveTextContent('Your pick, with 2 items.');
  await user.type(figure.getByRole('textbox'), '.');
  expect(figure.queryByRole('checkbox', { checked: true })).toBeNull();
});

test('a failure opens such a run, until the settings leave none', async () => {
  const figure = renderFigures([compare], 'figure=planact&runs=12')[0]!;
  await settled();
  await user.click(figure.getByRole('button', { name: /^Got stuck.* of PlanAct/ }));
  // It opens on the first failure of the call that it then repeats to the end.
  expect(figure.getByRole('status')).toHaveTextContent(
    /PlanAct tries to edit \S+, but (it has moved|its port has)/,
  );
  await user.keyboard('{ArrowRight}');
  expect(figure.getByRole('status')).toHaveTextContent(/PlanAct tries to edit \S+ again, and fails/);
  // Another run takes its place, and opens as if it had been chosen.
  await user.click(figure.getByRole('radio', { name: 'Busy' }));
  await settled();
  const place = figure.getByText(/^Step \d+ of/).textContent;
  await user.click(figure.getByRole('button', { name: /^Got stuck.* of PlanAct/ }));
  expect(figure.getByText(/^Step \d+ of/)).toHaveTextContent(place);
  await user.click(figure.getByRole('radio', { name: 'Calm' }));
  await settled();
  expect(figure.getByText('With these settings, no run fails this way.')).toBeVisible();
});

test('a run that fails with every file right says why', () => {
  const figure = renderFigures([duel], 'figure=planact-duel&step=10')[0]!;
  expect(figure.getByRole('status')).toHaveTextContent('the files are right, but no check has shown it');
});

test('a screen reader gets the intervals, and no progress bar at rest', async () => {
  const figure = renderFigures([compare], 'figure=planact&runs=4&slip=0&change=0')[0]!;
  await settled();
  // Wilson, for 4 of 4: 4 / (4 + 1.96²).
  expect(figure.getByRole('group', { name: 'ReAct' })).toHaveTextContent('95% interval: 51 to 100%');
  expect(figure.queryByRole('progressbar')).toBeNull();
});

test('the report holds the reader’s hypothesis against the result', async () => {
  render(<HypothesisForm />);
  await user.click(screen.getByRole('switch', { name: 'Shorter runs' }));
  await user.type(screen.getByLabelText('Why, in your own words'), '<b>Plans</b>{Enter}# help');
  const figure = renderFigures([report], 'figure=planact-report&slip=0&change=0&runs=40&max_steps=9')[0]!;
  await settled();
  expect(figure.getByRole('status')).toHaveTextContent(/^Not tested. .*10 cycles, and these runs had 9.$/);
  await user.click(figure.getByRole('button', { name: 'Run with 10' }));
  await settled();
  expect(figure.getByRole('status')).toHaveTextContent(
    'You expected the opposite, but PlanAct had longer runs.',
  );
  await user.click(figure.getByRole('button', { name: 'Save the lab report' }));
  const { value } = figure.getByRole<HTMLTextAreaElement>('textbox');
  expect(value).toContain('> \\<b\\>Plans\\</b\\>\n> \\# help');
  expect(value).toMatch(/favours planning.*favours reacting/);
  expect(value).toContain('rows planact slip=0 change=0 max_steps=10 runs=40 seed=1');
  expect(value).toMatch(/\| Cycles per run \| 4\.50 .* 5\.75 .* worse \|/);
});

test('the report’s copy box goes when the runs or the hypothesis change', async () => {
  const figure = renderFigures([report], 'figure=planact-report&runs=4')[0]!;
  for (const change of [
    () => user.click(figure.getByRole('radio', { name: 'Calm' })),
    () => act(() => saveHypothesis({ reason: 'Second thoughts' })),
  ]) {
    await settled();
    await user.click(figure.getByRole('button', { name: 'Save the lab report' }));
    expect(figure.getByRole('textbox')).toBeVisible();
    await change();
    await settled();
    expect(figure.queryByRole('textbox')).toBeNull();
  }
});

test('under twenty runs, the verdict blames no interval that is not drawn', async () => {
  saveHypothesis({ gains: ['wasted'] });
  const figure = renderFigures([report], 'figure=planact-report&runs=19')[0]!;
  await settled();
  expect(figure.getByRole('status')).toHaveTextContent(
    /^There are too few runs to tell whether PlanAct has fewer wasted calls.$/,
  );
  expect(figure.getByRole('group', { name: 'Cycles per run' })).toHaveTextContent(
    'Too few runs for an interval',
  );
});

test('the hypothesis’s budget reaches the experiment', async () => {
  render(<HypothesisForm />);
  const [experiment, verdict] = renderFigures([compare, report], 'figure=planact&runs=4');
  await user.tripleClick(screen.getByRole('textbox', { name: 'Budget of cycles' }));
  await user.keyboard('15{Tab}');
  await settled();
  expect(experiment!.getByText(/^Scripted model .* 15 cycles$/)).toBeVisible();
  expect(experiment!.getByText('The text describes a budget of 10 cycles.')).toBeVisible();
  expect(verdict!.getByRole('status')).toHaveTextContent(/to tell whether/);
});

test.each([
  ['', 3],
  ['figure=planact-report&runs=4', 10],
])('with a saved budget of 3, the page at “%s” runs with %i', async (query, steps) => {
  saveHypothesis({ budget: 3 });
  const figure = renderFigures([report], query)[0]!;
  await settled();
  expect(figure.getByText(new RegExp(`^Scripted model .* ${steps} cycles$`))).toBeVisible();
});

test.each([
  [{ runs: 4 }, 3],
  [{ runs: 4, max_steps: 12 }, 12],
])('a lab that is opened after the reader has set %j has a budget of %i', (patch, steps) => {
  saveHypothesis({ budget: 3 });
  const page = createPage([{ figure: compare.figure }]);
  page.set('planact', patch);
  page.placeAndStart({ figure: report.figure });
  render(<FigureFrame module={report} page={page} />);
  expect(page.stateOf('planact').values).toMatchObject({ runs: 4, max_steps: steps });
});

test('a tile and the report judge from the same runs, and the map says when they do not', async () => {
  const [tiles, verdict] = renderFigures([map, report, compare], 'figure=planact-map&runs=3&planact.runs=60');
  await settled();
  expect(tiles!.getByText(/^The other figures make 60 runs/)).toBeVisible();
  await user.click(
    tiles!.getAllByRole('gridcell', { name: 'Forgetfulness 0, change 0.2: too close to call' })[0]!,
  );
  expect(tiles!.getByText(/^The other figures make 60 runs/)).toBeVisible();
  await user.click(tiles!.getByRole('button', { name: 'Give them 3' }));
  await settled();
  expect(verdict!.getByRole('group', { name: 'Success rate' })).toHaveTextContent('Too close to tell');
  expect(tiles!.queryByText(/^The other figures/)).toBeNull();
});

test('a stopped run’s earlier charts and rows are not handed over under the new settings', async () => {
  const figure = renderFigures([compare], 'figure=planact&runs=4')[0]!;
  await settled();
  fireEvent.click(figure.getByRole('radio', { name: 'Busy' }));
  fireEvent.click(figure.getByRole('button', { name: 'Stop' }));
  await user.click(figure.getByRole('button', { name: 'SVG' }));
  expect(await figure.findByText(/can be saved when the figure has finished/, {}, SLOW)).toBeVisible();
  await user.click(figure.getByRole('button', { name: 'Rows' }));
  expect(figure.getByText(/rows will be here when the figure has finished/)).toBeVisible();
});

test('a duel too long to come at once is a job, and then steps as any other', async () => {
  const figure = renderFigures([duel], 'figure=planact-duel&max_steps=60&slip=1&change=1')[0]!;
  expect(figure.getByRole('progressbar')).toBeInTheDocument();
  expect(await figure.findByText('Step 1 of 60', {}, SLOW)).toBeVisible();
});

test('the map compares one pair at a time, and its lines follow the chosen row', async () => {
  const figure = renderFigures([map], 'figure=planact-map&runs=2')[0]!;
  await settled();
  await user.click(figure.getByRole('radio', { name: 'ReAct, Replan' }));
  expect(figure.getByRole('grid')).toHaveAccessibleName(/^ReAct against Replan/);
  await user.click(figure.getByRole('gridcell', { name: /^Forgetfulness 0, change 0.5/ }));
  expect(figure.getByRole('group', { name: 'Success along one row' })).toHaveTextContent(
    /change is 0\.5.*Replan/,
  );
});
