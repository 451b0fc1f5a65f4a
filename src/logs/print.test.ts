import { expect, test } from 'vitest';
import { chat, jsonLines, read, type Turn } from '../testing/logs.ts';
import { analyseLog } from './index.ts';
import { reportAsJson, reportAsText } from './print.ts';

const edit = (path: string, result: string): Turn => ['edit_file', { path }, result];
const MIXED = chat([
  edit('a', 'Error: no'),
  edit('b', 'Hm'),
  edit('c', 'Saved.'),
  ['juggle', {}],
  ['get_x', {}],
]);
const LOG = jsonLines([...MIXED.slice(0, -1), { type: 'weather' }]);
const textOf = (log: unknown) => reportAsText(read(log)).replaceAll('\n    ', ' ');

test('writes that landed come first, and so do their runs', () => {
  expect(textOf(LOG)).toContain('3 findings (1 landed, 1 unknown, 1 refused)');
  expect(textOf(LOG).match(/step \d+ {2}\S+ +\w+/g)).toEqual([
    'step 5  blind-write  landed',
    'step 3  blind-write  unknown',
    'step 1  blind-write  refused',
  ]);
  const runs = [['juggle', {}] as Turn, edit('a', 'Error: no'), edit('a', 'ok')];
  const log = jsonLines(runs.map((turn) => ({ messages: chat([turn]) })));
  expect(textOf(log).match(/Run \d/g)).toEqual(['Run 3', 'Run 2', 'Run 1']);
});

test('a finding gives the line of its write', () => {
  expect(textOf(LOG)).toMatch(/step 5 {2}blind-write[^\n]* at line 5\n/);
});

test('of many runs, those with nothing to tell are only counted', () => {
  const runs = (count: number, turn: Turn) => Array<object>(count).fill({ messages: chat([turn]) });
  const [clean, faulty] = [runs(30, ['get_x', {}]), edit('a', 'Saved.')];
  const text = textOf(jsonLines([...clean, ...runs(1, ['juggle', {}]), ...runs(1, faulty)]));
  expect(text.match(/Run \d+/g)).toEqual(['Run 32', 'Run 31']);
  expect(text).toContain('And 30 runs with no findings');
  expect(textOf(jsonLines([...clean, ...runs(21, faulty)]))).toContain('And 31 more runs, which');
});

test('text and JSON give the coverage', () => {
  expect(textOf(LOG)).toContain(
    'Coverage: 5 calls, 4 results paired, 4 roles known, 1 record skipped. The log does not say whether 1 of 3 writes landed.',
  );
  const printed = JSON.parse([...reportAsJson(read(LOG))].join(''));
  const counts = { calls: 5, resultsPaired: 4, rolesKnown: 4, writes: 3, outcomesKnown: 2 };
  expect(printed.coverage).toEqual({
    ...counts,
    recordsSkipped: 1,
    unread: [expect.stringContaining('“weather”')],
  });
  expect(printed.runs[0].coverage).toEqual(counts);
  expect(printed).toEqual(analyseLog(LOG));
});

test('a script’s calls are said to be unchecked', () => {
  const log = chat([['exec', 'await tools.apply_patch("*** Update File: a");', 'Script failed']]);
  expect(analyseLog(log).coverage.unread).toEqual([expect.stringContaining('1 script')]);
  expect(textOf(log)).toContain('1 script were not checked');
});

test.each([
  ['edit_file=none,juggle=read', []],
  ['lock=write', ['A role is given to “lock”, which is never called.']],
  ['Juggle=read', ['A role is given to “Juggle”, which is never called. Is it “juggle”?']],
  ['edit_file=write:file', ['No call of “edit_file” names a resource in “file”.']],
])('the roles %s give the warnings %j', (tools, warnings) => {
  expect(analyseLog(LOG, { tools }).warnings).toEqual(warnings);
});
