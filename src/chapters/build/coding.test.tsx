import { act, cleanup, fireEvent, render, within } from '@testing-library/react';
import { strFromU8, unzipSync } from 'fflate';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { PythonUnavailable } from '../../interpreters/language.ts';
import { followInAddressBar, readAddress, settleAddress } from '../../store/address.ts';
import { createPage } from '../../store/page.ts';
import { latestAnswers, PROGRESS_KEY, progress, saveAnswers } from '../../store/progress.ts';
import { check, codeOf, shipped } from '../../testing/challenges.ts';
import { FigureFrame } from '../../ui/figure/FigureFrame.tsx';
import homework from '../homework/homework.view.tsx';
import challenge from './challenge.view.tsx';

// The interpreters have their own tests. Here code passes if it is a solution, or says that it is one.
const checkApart = vi.hoisted(() => vi.fn());
vi.mock('./interpreter/launch.ts', () => ({ checkApart }));

const [STARTER, SOLUTION] = [codeOf('notebook-starter.py'), codeOf('notebook-solution.py')];
const [PYTHON, JS] = ['challenge.notebook.python', 'challenge.notebook.code'];

beforeEach(() => {
  localStorage.clear();
  progress.setState({}, true);
  checkApart.mockReset();
  checkApart.mockImplementation(async ({ challenge: id, code }) =>
    check(id, await shipped(id, code === SOLUTION || code.includes('passes') ? 'solution' : 'starter')),
  );
});

/** As a visit to an address would, after any earlier one. */
function open(query: Record<string, string> | string = {}, module = challenge) {
  cleanup();
  const page = createPage([{ figure: module.figure }]);
  readAddress(page, [...new URLSearchParams(query)]);
  followInAddressBar(page);
  onTestFinished(settleAddress);
  const figure = within(render(<FigureFrame module={module} page={page} />).container);
  const field = () => figure.getByLabelText<HTMLTextAreaElement>('Your agent’s code');
  return {
    figure,
    shown: () => field().value,
    type: (value: string) => fireEvent.change(field(), { target: { value } }),
    press: (name: string | RegExp) => fireEvent.click(figure.getByText(name, { selector: 'button' })),
    choose: (name: string) => fireEvent.click(figure.getByLabelText(name)),
    goBack: (steps: number) =>
      fireEvent.change(figure.getByLabelText('Earlier versions'), { target: { value: steps - 1 } }),
  };
}

test('the reader’s own code is saved, is ticked when it passes, and opens any schedule', async () => {
  const { figure, type, press } = open();
  type(SOLUTION);
  press('Run');
  await figure.findByText('All 79 schedules are harmless and finished.');
  await figure.findByLabelText('✓Notebook');
  fireEvent.change(await figure.findByLabelText('Schedule'), { target: { value: 0 } });
  // With no move: the task, a look and a take with their answers, and the end.
  expect(figure.getByText('Step 6 of 6')).toBeVisible();

  press('On to Config');
  expect(figure.queryByText(/79 schedules/)).toBeNull();
  expect(open().shown()).toBe(SOLUTION);
});

describe('no code is lost', () => {
  test('after Start over, typing is saved and earns its tick, and the old code is kept', async () => {
    const { figure, shown, type, press, goBack } = open();
    type('# first');
    press('Start over');
    expect(shown()).toBe(STARTER);
    type(SOLUTION);
    press('Run');
    await figure.findByLabelText('✓Notebook');
    goBack(1);
    expect(shown()).toBe('# first');
    expect(open().shown()).toBe(SOLUTION);
  });

  test('a link’s code neither runs, nor replaces saved code, nor solves anything, until asked', async () => {
    saveAnswers({ [PYTHON]: '# mine' });
    const { figure, shown, type, press, goBack } = open({ language: 'python', code: '# theirs' });
    expect(shown()).toBe('# theirs');
    type('# theirs, edited');
    type(SOLUTION);
    expect(checkApart).not.toHaveBeenCalled();
    press('Run');
    await figure.findByText(/All 79/);
    expect(figure.queryByLabelText('✓Notebook')).toBeNull();

    press('Back to mine');
    expect([shown(), location.search]).toEqual(['# mine', '?figure=challenge&language=python&step=last']);
    expect(figure.getAllByRole('option')).toHaveLength(2);
    goBack(1);
    press('Save this instead');
    expect(latestAnswers()[PYTHON]).toBe(SOLUTION);
    goBack(1);
    expect(shown()).toBe('# mine');
  });

  test('a newcomer’s edit of a link is their own, even after an instant reload', () => {
    open({ code: '// theirs' }).type('// now mine');
    expect(open(location.search).shown()).toBe('// now mine');
  });

  test('where no work would be replaced, an earlier version is saved, and a link’s code offers to be', () => {
    const { figure, press, goBack } = open({ code: '// from home' });
    expect(figure.queryByText('Saved')).toBeNull();
    press('Save it now');
    press('Start over');
    goBack(1);
    expect(latestAnswers()[JS]).toBe('// from home');
  });

  test('an earlier version outlasts being typed over', () => {
    saveAnswers({ [PYTHON]: '# now', [`${PYTHON}.earlier`]: '# then' });
    const { shown, type, goBack } = open();
    goBack(1);
    type('x');
    goBack(2);
    expect(shown()).toBe('# then');
  });

  test('an emptied editor stays empty, and in its language', () => {
    saveAnswers({ [PYTHON]: '# mine', [JS]: '// mine', 'challenge.language': 'python' });
    const { shown, type } = open();
    type('');
    expect(shown()).toBe('');
  });

  test('code that this page had not heard of is set aside', () => {
    const { shown, type, goBack } = open();
    localStorage.setItem(PROGRESS_KEY, JSON.stringify({ version: 1, answers: { [PYTHON]: '# other tab' } }));
    type('# this tab');
    goBack(1);
    expect(shown()).toBe('# other tab');
  });

  test('the first edit of a sitting, which may replace everything, leaves a version', () => {
    saveAnswers({ [PYTHON]: '# yesterday' });
    const { figure, type, shown, goBack } = open();
    for (const text of ['x', 'xy']) type(text);
    expect(figure.getAllByRole('option')).toHaveLength(2);
    goBack(1);
    expect(shown()).toBe('# yesterday');
  });

  test('a lecture opens on the starter, and leaves saved code alone', () => {
    saveAnswers({ [PYTHON]: '# rehearsed' });
    const { shown, type, choose } = open({ fresh: 'true' });
    expect(shown()).toBe(STARTER);
    type('# live');
    choose('JavaScript');
    expect([shown(), latestAnswers()[PYTHON]]).toEqual([codeOf('notebook-starter.js'), '# rehearsed']);
  });
});

test('only Copy link carries the reader’s code', async () => {
  const { figure, type, press } = open();
  type('# secret');
  press('Run');
  await figure.findAllByText(/^Harm/);
  settleAddress();
  const addresses = [location, ...document.links].map(({ href }) => href);
  expect(addresses.join()).not.toContain('secret');
  press('Copy link');
  const { search } = new URL((await figure.findByDisplayValue<HTMLTextAreaElement>(/^http/)).value);
  type('# later');
  expect(figure.queryByDisplayValue(/^http/)).toBeNull();

  type('# secret');
  open(search);
  settleAddress();
  expect(location.search).not.toContain('secret');
  localStorage.clear();
  act(() => progress.setState({}, true));
  const elsewhere = open(search);
  expect(elsewhere.shown()).toBe('# secret');
  expect(elsewhere.figure.getByLabelText('Python')).toBeChecked();
});

describe('the language', () => {
  test('each has its own code, and the choice is remembered', () => {
    const { shown, type, choose } = open();
    expect(shown()).toBe(STARTER);
    type('# mine');
    choose('JavaScript');
    expect(shown()).toBe(codeOf('notebook-starter.js'));
    choose('Python');
    expect(shown()).toBe('# mine');
    choose('JavaScript');
    expect(open({ challenge: 'seats' }).shown()).toBe(codeOf('seats-starter.js'));
  });

  test('released links and saved code open as JavaScript', () => {
    expect(open({ code: '// link' }).figure.getByLabelText('JavaScript')).toBeChecked();
    saveAnswers({ [JS]: '// saved' });
    expect(open({ challenge: 'seats' }).shown()).toBe(codeOf('seats-starter.js'));
    saveAnswers({ 'challenge.language': 'python' });
    expect(open().shown()).toBe('// saved');
  });

  test('hints come one at a time, and follow it, as does the solution', async () => {
    const { figure, press, choose } = open();
    expect(figure.queryByLabelText('The solution')).toBeNull();
    press('Hint');
    expect(await figure.findAllByText(/^Hint \d/)).toHaveLength(1);
    press(/^Next hint/);
    press(/^Next hint/);
    press('Show the solution');
    expect(figure.getByText('"ok" in result')).toBeVisible();
    expect(figure.getByLabelText('The solution')).toHaveTextContent('if_revision=seen');
    choose('JavaScript');
    expect(figure.getByText('result.ok')).toBeVisible();
    expect(figure.getByLabelText('The solution')).toHaveTextContent('if_revision: revision');
  });

  test('a host that cannot run Python says why, and offers the two other ways', async () => {
    const refusal = new PythonUnavailable('policy');
    checkApart.mockRejectedValueOnce(refusal);
    const { figure, shown, press } = open();
    press('Run');
    await figure.findByText(refusal.message);
    expect(figure.getByText('Download the command')).toHaveAttribute('href', 'observe-decide-act.zip');
    press('Switch to JavaScript');
    expect(shown()).toBe(codeOf('notebook-starter.js'));
    expect(figure.queryByText(refusal.message)).toBeNull();
  });
});

test('the homework hands in what passes, and says when an edit has undone that', async () => {
  const blobs: Blob[] = [];
  vi.spyOn(URL, 'createObjectURL').mockImplementation((blob) => (blobs.push(blob as Blob), '#'));
  const { figure, type, press, choose } = open({}, homework);
  const standing = () => figure.getByLabelText('What you hand in').querySelector('ul');
  type('# passes');
  press('Run');
  await figure.findByLabelText('✓Approval');
  choose('JavaScript');
  type('// a second try');
  choose('Parallel');
  type('// begun');
  expect(standing()).toHaveTextContent(
    /approval.py.*passes.*parallel.js.*not passed.*restart.js.*not started/,
  );

  press('Download homework.zip');
  await figure.findByText(/^Saving homework.zip/);
  const files = unzipSync(new Uint8Array(await blobs[0]!.arrayBuffer()));
  expect(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual([
    ['approval.py', '# passes'],
    ['parallel.js', '// begun'],
    ['restart.js', codeOf('restart-starter.js')],
  ]);

  choose('✓Approval');
  choose('Python');
  type('# broken');
  expect(standing()).toHaveTextContent('changed since it passed');
  expect(figure.getByRole('option', { name: '1 back: it passed' })).toBeInTheDocument();
});
