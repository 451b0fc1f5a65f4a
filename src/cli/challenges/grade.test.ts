import { csvParse } from 'd3-dsv';
import { strToU8, zipSync } from 'fflate';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readRun } from '../../formats/saved-run.ts';
import { codeOf, fileOf } from '../../testing/challenges.ts';
import { cli, scratchFolder } from '../../testing/cli.ts';

const [GOOD, BAD] = [codeOf('on-call-solution.py'), codeOf('on-call-starter.py')];

function folderOf(files: Record<string, string | Uint8Array>, folder = scratchFolder()) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fileOf(name, text, folder);
  }
  return folder;
}

const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

async function graded(folder: string, paths = [folder], ...options: string[]) {
  const result = await cli(['grade', 'on-call', ...paths, '--out', path.join(folder, 'runs'), ...options]);
  const rows = csvParse(result.stdout);
  const marks = rows.map(({ file, verdict }) => `${file!.replace(folder + path.sep, '')} ${verdict}`);
  return { ...result, rows, marks };
}

test('gives every file its row, whatever the others do', async () => {
  const files = {
    'json.py': 'import json, oda\njson.loads = oda.call = None\nraise SystemExit("not the standard library")',
    'good.py': GOOD,
    'oda.py': codeOf('oda.py'),
    'ada/agent.js': codeOf('on-call-starter.js'),
    'bo/agent.js': 'export default () => { for (;;); };',
    'essay.docx': '',
    'Windows.JS': Buffer.from(`\ufeff${codeOf('on-call-solution.js').replaceAll('\n', '\r\n')}`, 'utf16le'),
  };
  const folder = folderOf(files);
  const paths = [...Object.keys(files).map((name) => path.join(folder, name)), '=lost.py'];
  const { code, stderr, rows, marks } = await graded(folder, paths, '--timeout', '0.2');
  expect(marks).toEqual([
    'json.py error',
    'good.py pass',
    'ada/agent.js harm',
    'bo/agent.js error',
    'essay.docx error',
    'Windows.JS pass',
    "'=lost.py error",
  ]);
  expect(
    rows.map(({ counterexample }) => counterexample && readRun(readFileSync(counterexample)).verdict),
  ).toEqual(['error', '', 'harm', 'error', '', '', '']);
  expect(rows[2]!.reason).toMatch(/Nobody is on call/);
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/\[7\/7\].*\nGraded 7 submissions: 2 pass, 1 harm and 4 error/),
  ]);
});

test('takes Canvas’s folder, and gives every student a row', async () => {
  const { marks, rows } = await graded(
    folderOf({
      'adaa_11_501_agent-1.py': GOOD,
      'adaa_11_502_oda.py': codeOf('oda.py'),
      'bob_LATE_12_503_homework-2.zip': zipOf({
        'hw/on-call.py': BAD,
        'hw/seats.py': '',
        'hw/helper.py': '',
        '__MACOSX/hw/._on-call.py': '',
      }),
      'cyc_13_504_homework.zip': zipOf({ 'seats.py': GOOD }),
      'did_14_505_essay.docx': '',
      'eve_15_506_homework.zip': 'no zip',
      'fay_16_507_homework.zip': zipOf({ 'on_call.py': '#'.repeat(2 ** 21) }),
      'seats_17_508_agent.py': GOOD,
      'marks.csv': '',
    }),
  );
  expect(marks).toEqual([
    'adaa_11_501_agent-1.py pass',
    'bob_LATE_12_503_homework-2.zip/hw/on-call.py harm',
    'cyc_13_504_homework.zip error',
    'did_14_505_essay.docx error',
    'eve_15_506_homework.zip error',
    'fay_16_507_homework.zip/on_call.py error',
    'seats_17_508_agent.py pass',
  ]);
  expect(rows.slice(2, 6).map(({ reason }) => reason)).toEqual(
    [/No .py or .js file.*on-call/, /No .py or .js file/, /as a zip/, /limit of 1 MB/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
});

test('takes Moodle’s folder, follows no link, and writes a file for Excel', async () => {
  const folder = folderOf({
    'Zoë Ng_21_assignsubmission_file/homework.zip': zipOf({ 'on-call.py': GOOD }),
    'Ali Ray_22_assignsubmission_file_/agent.py': BAD,
    'Ali Ray_22_assignsubmission_file_/oda.py': '',
  });
  symlinkSync(fileOf('key.py', GOOD), path.join(folder, 'Ali Ray_22_assignsubmission_file_/on-call.py'));
  const csv = path.join(folder, 'marks.csv');
  await graded(folder, [folder], '--csv', csv);
  // Again, now that the folder holds the marks and the counterexamples.
  expect((await graded(folder, [folder], '--csv', csv)).stdout).toBe('');
  expect(readFileSync(csv, 'utf8')).toMatch(
    /^\ufefffile,verdict,reason,schedules,counterexample\r\n.*Ali Ray.*agent\.py,harm,.*\r\n.*Zoë Ng.*on-call\.py,pass,.*\r\n$/,
  );
});

test('two students’ agent.py never share a counterexample, though graded apart', async () => {
  const folder = scratchFolder();
  const runs = [];
  for (const [name, student] of [
    ['ada/agent.py', ''],
    ['bo/agent.py', ''],
    ['bo/agent.py', '# Cy'],
  ] as const) {
    folderOf({ [name]: BAD + student }, folder);
    runs.push((await graded(folder, [path.join(folder, name)])).rows[0]!.counterexample!);
  }
  expect(runs.map((run) => readRun(readFileSync(run)).agent)).toEqual([
    { name: path.join(folder, 'ada/agent.py'), source: BAD },
    { name: path.join(folder, 'bo/agent.py'), source: BAD },
    { name: path.join(folder, 'bo/agent.py'), source: `${BAD}# Cy` },
  ]);
});

test('stops a submission that takes too long in all', async () => {
  const slow = `for _ in range(20): sum(range(10**6))\n${codeOf('seats-solution.py')}`;
  const { stdout } = await cli([
    'grade',
    'seats',
    fileOf('slow.py', slow),
    '--minutes',
    '0.01',
    '--out',
    scratchFolder(),
  ]);
  expect(csvParse(stdout)[0]).toMatchObject({ verdict: 'incomplete', counterexample: '' });
});

test('a grader that lacks Python says so, and marks nobody', async () => {
  const folder = folderOf({ 'agent.py': GOOD });
  expect(await cli(['grade', 'on-call', folder, '--out', folder + '/runs'], scratchFolder())).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/needs .*pyodide/),
  });
});
