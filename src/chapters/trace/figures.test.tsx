import { configure, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { CHAPTERS } from '../../catalog/chapters.ts';
import { findFigure } from '../../catalog/index.ts';
import { sampleReport, sampleText } from '../../catalog/trace/samples.ts';
import { threeLogs } from '../../catalog/trace/trace-witness.figure.ts';
import { matchingSteps } from '../../catalog/trace/search.ts';
import { readValues } from '../../catalog/values.ts';
import { finish } from '../../sim/job.ts';
import { renderFigures } from '../../testing/figures.tsx';
import { chat, jsonLines, read, sessionFiles, type Turn } from '../../testing/logs.ts';
import './Details.tsx';
import { smallestLog } from './facts.ts';
import { momentAt } from './moment.ts';
import './PasteBox.tsx';
import { EXPLAINED_AT } from './remedies.ts';
import './Runs.tsx';
import './SavedReport.tsx';
import trace from './trace.view.tsx';
import { spanAt, startOf } from './window.ts';

// Parts of the figure load on first use, which can take a busy machine more than the default second.
configure({ asyncUtilTimeout: 20_000 });

function open(query = '') {
  const figure = renderFigures([trace], query)[0]!;
  const press = (name: string | RegExp) => user.click(figure.getByRole('button', { name }));
  async function paste(text: string) {
    await user.click(await figure.findByLabelText('Paste a log'));
    await user.clear(figure.getByLabelText('Paste a log'));
    await user.paste(text);
    await press('Read it');
  }
  const lines = () => within(figure.getByRole('list', { name: 'Steps' })).getAllByRole('button');
  return { figure, press, paste, lines, said: () => figure.getByRole('status').textContent };
}

test('it opens on the stale write, and a finding opens its steps', async () => {
  const { press, said } = open();
  expect(said()).toMatch(/^Stale write\..*relied on step 4 \(19 steps, 55 s old\)/);
  await press('other write 15');
  expect(said()).toMatch(/^Another worker writes settings.toml/);
  await press('Next finding');
  await press('Next finding');
  expect(said()).toMatch(/^Blind write\..*CHANGES.md/);
  await press('Next finding');
  expect(said()).toMatch(/^Stale write/);
});

test('the other samples show the other findings, and none', async () => {
  const { figure } = open();
  await user.click(figure.getByLabelText('Refund'));
  expect(figure.getByRole('list', { name: 'Findings' })).toHaveTextContent(/Blind retry.*Repeated write/);
  await user.click(figure.getByLabelText('Careful'));
  expect(figure.getByText('No findings.')).toBeVisible();
});

test('a correction changes the findings, and can be taken back', async () => {
  const { figure, press } = open();
  await user.click(figure.getByText(/^Every step/));
  await user.selectOptions(await figure.findByLabelText('What Edit does'), 'unknown');
  expect(figure.getByText('No findings.')).toBeVisible();
  await press('Guess again');
  expect(figure.getByText('2 findings (2 landed)')).toBeVisible();
});

test('search and filter narrow the list, and the keys keep to it', async () => {
  const { figure, lines, said } = open('figure=trace&tool=Read&step=1');
  await figure.findByLabelText('Search');
  expect(lines()).toHaveLength(6);
  await user.type(figure.getByLabelText('Search'), '[CLIENT]{Enter}'.replace('[', '[['));
  expect(lines().map((line) => line.dataset.step)).toEqual(['3', '12']);
  await user.click(lines()[0]!);
  await user.keyboard('{ArrowDown}');
  expect(said()).toMatch(/^Another worker now holds a copy/);
});

test('a long result is folded', async () => {
  const { figure, press } = open('figure=trace&step=7');
  await user.click(figure.getByText(/^Every step/));
  await figure.findByLabelText('Search');
  const text = () => figure.getByRole('region', { name: 'The step in full' });
  expect(text()).not.toHaveTextContent('reply.json()');
  await press(/^Show \d+ more/);
  expect(text()).toHaveTextContent('reply.json()');
});

test('pasted runs get a picker, stay text, and outlast a log that cannot be read', async () => {
  const { figure, paste, said } = open('figure=trace&paste=true');
  await paste(
    jsonLines([{ messages: chat(['First']) }, { messages: chat(['<img src=x>']) }, { type: 'odd' }]),
  );
  await user.click(await figure.findByRole('button', { name: /^Open 2\./ }));
  expect(figure.getByRole('note')).toHaveTextContent('Skipped 1 unknown record');
  await paste('{"messages": [oops]}');
  expect(await figure.findByRole('alert')).toHaveTextContent('line 1, column 15');
  expect(said()).toBe('The user says: “<img src=x>”');
  expect(document.querySelector('img')).toBeNull();
});

test('the timeline keeps the current step in view at any zoom', () => {
  for (const total of [1, 9, 28, 121]) {
    for (let zoom = 0; zoom < 6; zoom += 1) {
      const span = spanAt(total, zoom);
      const astray = Array.from({ length: total }, (_, index) => index).filter((index) => {
        const from = startOf(total, span, index);
        return from < 0 || from > index || from + span <= index || from + span > total;
      });
      expect(astray).toEqual([]);
    }
  }
});

test('only a witness reveals the stale write, and only the guard prevents it', () => {
  const [edited, untouched] = [threeLogs(true), threeLogs(false)];
  expect(edited.map(({ found, lost }) => [found, lost])).toEqual([
    [false, true],
    [true, false],
    [true, true],
  ]);
  expect(untouched.some(({ found, lost }) => found || lost)).toBe(false);
  const texts = ([alone]: typeof edited) => alone!.run.steps.map(({ content, time }) => [content, time]);
  expect(texts(edited)).toEqual(texts(untouched));
});

test.each(['lost-edit', 'refund', 'careful'] as const)('the sample %s reads the same as a file', (sample) => {
  const [shown, opened] = [sampleReport(sample).runs[0]!, read(sampleText(sample)).runs[0]!];
  expect([shown.steps, shown.analysis.findings]).toEqual([opened.steps, opened.analysis.findings]);
});

test.each(Object.values(EXPLAINED_AT))('%s opens a figure', (address) => {
  const { pathname, searchParams } = new URL(address, 'https://example.org');
  const [[, id], ...pairs] = [...searchParams] as [[string, string], ...[string, string][]];
  const figure = findFigure(id);
  expect(pathname).toBe(`/${CHAPTERS[figure.chapter].page}`);
  expect(readValues(figure.settings, pairs).problems).toEqual([]);
});

test('a lane is one named image, and its marks are not read out', () => {
  const lane = open().figure.getByRole('img', { name: '1 read, 1 write' });
  expect(lane.querySelectorAll('svg[x][aria-hidden]')).toHaveLength(2);
});

test('the cast plays the lost edit, and a guard’s refusal', () => {
  const [unseen, guarded, seen] = threeLogs(true).map(
    ({ run: { steps, analysis } }) =>
      (step = analysis.lanes[0]!.marks.at(-1)!.step + 1) =>
        momentAt(steps, analysis, step - 1),
  );
  expect(seen!(4)).toMatchObject({ copied: 3, stale: false, pose: { mood: 'looking' } });
  expect(seen!(15)).toMatchObject({
    copied: 3,
    changed: 14,
    stale: true,
    landedStale: false,
    pose: { worker: 'leaving' },
  });
  expect(seen!()).toMatchObject({
    copied: 3,
    stale: true,
    landedStale: true,
    pose: { reach: 0, outcome: 'invalid' },
  });
  expect(guarded!()).toMatchObject({ stale: true, landedStale: false, pose: { gate: 'shut' } });
  expect(unseen!()).toMatchObject({
    stale: false,
    landedStale: false,
    pose: { reach: 0, outcome: undefined },
  });
});

test('the chapter’s smallest log is read', () => {
  expect(read(smallestLog).coverage).toMatchObject({ calls: 1, outcomesKnown: 1, unread: [] });
});

test.each(['C:\\src', 'say "hi"', 'café', 'cafe\u0301', 'one two', 'D:\\deep', 'naïve'])(
  'search finds %s',
  (search) => {
    const args = String.raw`{"path": "C:\\src", "text": "say \"hi\" caf\u00e9 one\n  two", "edits": [{"to": "D:\\deep"}]}`;
    const { steps } = read(chat(['Go', ['edit', args, String.raw`{"note": "na\u00efve"}`]])).runs[0]!;
    expect(finish(matchingSteps(steps, search, ''))).toEqual([search === 'naïve' ? 2 : 1]);
  },
);

describe('the reader’s own files', () => {
  const edit = (path: string, result: string): Turn => ['edit_file', { path }, result];
  const MIXED = jsonLines(
    chat(['Tidy up', 'A private remark', edit('a.py', 'Error: no'), edit('b.py', 'Saved.')]),
  );

  async function openFiles(files: Record<string, string>) {
    const opened = open();
    const choose = (label: string, given: Record<string, string>) =>
      user.upload(
        opened.figure.getByLabelText(label),
        Object.entries(given).map(([name, text]) => new File([text], name)),
      );
    await choose('Open your log…', files);
    await opened.figure.findByText('Save roles');
    return { ...opened, choose };
  }

  test('open on the write that landed, which is listed first and leads to its recipe', async () => {
    const { figure, said, press } = await openFiles({ 'mine.jsonl': MIXED });
    expect(said()).toMatch(/b.py.* It landed\.$/);
    expect(figure.getByRole('list', { name: 'Findings' })).toHaveTextContent(
      /b.py ✕ landed.*a.py ↩. refused/,
    );
    expect(figure.getAllByRole('link', { name: /^Fix/ })[0]).toHaveAttribute('href', 'fix.html?store=files');
    expect(figure.getByText(/^Coverage: 2 calls, 2 results paired, 2 roles known/)).toBeVisible();
    await press('Next finding');
    expect(said()).toContain('a.py');
  });

  test('give the rows, and a report with evidence and lines but no transcript', async () => {
    vi.spyOn(URL, 'createObjectURL').mockReturnValue('#');
    const { figure, press } = await openFiles({ 'mine.jsonl': MIXED });
    await press('Download report');
    const { value } = await figure.findByLabelText<HTMLTextAreaElement>(/^Saving trace-report.txt/);
    expect(value).toContain('write (step 5, line 5): edit_file {"path":"b.py"}');
    expect(value).not.toContain('private');
    await user.click(figure.getByText('More'));
    await press('Rows');
    expect(await figure.findByRole('region', { name: /^Rows of/ })).toHaveTextContent('A private remark');
    expect(figure.queryByRole('link', { name: 'Full size' })).toBeNull();
  });

  test('say which calls were not read, and are not replaced by notes', async () => {
    const { figure, choose } = await openFiles({ 's.jsonl': sessionFiles().session });
    expect(figure.getByText('No findings, but the log was not fully checked.')).toBeVisible();
    await choose('Open your log…', { 'notes.txt': 'Minutes\nAction: call Sam', 'more.txt': 'Hello' });
    expect(await figure.findByRole('alert')).toHaveTextContent('Cannot read any of the 2 files');
    expect(figure.getByRole('note')).toHaveTextContent('1 subagent');
  });

  test('are added to, and keep their roles, until they are closed', async () => {
    const { figure, said, press, choose, paste } = await openFiles({ 'mine.jsonl': MIXED });
    const asks = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
    const send: Turn = ['lock', { id: 7 }, 'Saved.'];
    await choose('Load roles…', { 'roles.txt': 'lock=write' });
    await choose('Open your log…', { 'mine.jsonl': jsonLines(chat([send])) });
    expect(await figure.findByText(/^2 files, 2 runs, 3 findings/)).toBeVisible();
    await choose('Open your log…', {
      'mine.jsonl': `${MIXED}\n${jsonLines(chat([edit('c.py', 'Saved.')]))}`,
    });
    expect(await figure.findByText(/^2 files, 2 runs, 4 findings/)).toBeVisible();
    await user.click(figure.getByLabelText('Refund'));
    await press('Paste');
    await paste(jsonLines(chat([edit('d.py', 'Saved.')])));
    expect(await figure.findByText(/^3 files, 3 runs, 5 findings/)).toBeVisible();
    expect([said(), asks()]).toEqual([expect.stringContaining('d.py'), true]);
    await press('Close your logs');
    expect([figure.queryByLabelText('Yours'), asks()]).toEqual([null, false]);
  });

  test('have one summary, which leads to each run and follows a roles file', async () => {
    const { session, subagent } = sessionFiles();
    const { figure, said, press, choose } = await openFiles({
      'agent-x.jsonl': subagent,
      'bad.json': '{',
      'mine.jsonl': MIXED,
      's.jsonl': session,
    });
    expect(
      await figure.findByText(/^4 files, 2 runs, 3 findings \(2 landed, 1 refused\). 1 file could not/),
    ).toBeVisible();
    expect(said()).toContain('b.py');
    await press(/^Open .* in s.jsonl and 1 more file/);
    await vi.waitFor(() => expect(said()).toContain('another worker wrote it'), 20_000);
    await choose('Load roles…', { 'roles.txt': 'edit_file=none\nlock=write' });
    expect(await figure.findByText(/^4 files, 2 runs, 1 finding \(1 landed\)/)).toBeVisible();
    expect(figure.getByText('A role is given to “lock”, which is never called.')).toBeVisible();
    await user.click(figure.getByLabelText('Refund'));
    expect(figure.queryByRole('region', { name: 'Runs' })).toBeNull();
    await user.click(figure.getByLabelText('Yours'));
    expect(await figure.findByText(/^4 files, 2 runs, 1 finding/)).toBeVisible();
    expect(said()).toContain('another worker wrote it');
  });
});
