// What the command prints, as transcripts in fixtures/printed. To pin another command, add a `$ ` line and run with -u.
// A pinned value may change only where a wrong result is corrected, or something is added to the output.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { csvFormatRows, csvParseRows } from 'd3-dsv';
import { expect, test } from 'vitest';
import { check, shipped } from '../testing/challenges.ts';
import { cli } from '../testing/cli.ts';
import { toCsv } from '../formats/rows.ts';
import { FIGURES, findFigure } from './index.ts';

const FOLDER = `${import.meta.dirname}/fixtures/printed`;
/** These columns hold sentences, which are free to change. */
const PROSE = ['content', 'reason', 'how'];
const MOST_LINES = 60;

function withoutProse(text: string, json: boolean) {
  if (json) return text.replace(new RegExp(`("(?:${PROSE.join('|')})": )"(?:\\\\.|[^"])+"`, 'g'), '$1"…"');
  const [header = [], ...rows] = csvParseRows(text);
  expect(rows, 'A header alone pins nothing. Give settings at which there are rows.').not.toEqual([]);
  const kept = rows.map((row) => row.map((cell, at) => (cell && PROSE.includes(header[at]!) ? '…' : cell)));
  return csvFormatRows([header, ...kept]);
}

function shortened(text: string) {
  const lines = text.trimEnd().split('\n');
  if (lines.length > MOST_LINES) lines.splice(20, lines.length - 25, `(${lines.length - 25} more lines)`);
  // Engines differ in the last digits of Math.exp and its kin.
  return lines.join('\n').replace(/\d+\.\d{11,}/g, (number) => Number(number).toPrecision(10));
}

async function transcript(line: string) {
  const args = line.split(' ');
  const { code, stdout } = await cli(args);
  const text = args[0] === 'rows' ? withoutProse(stdout, args.includes('--json')) : stdout;
  return `$ ${line}\n${shortened(text)}\n${code ? `(exit ${code})\n` : ''}`;
}

// A figure with an editor has rows only once a page has run some code.
const names = new Set([
  ...FIGURES.filter(({ settings }) => !('submitted' in settings)).map(({ id }) => `rows-${id}.txt`),
  ...readdirSync(FOLDER),
]);

test.each([...names])('%s is what the command prints', async (name) => {
  const file = `${FOLDER}/${name}`;
  const lines = existsSync(file)
    ? readFileSync(file, 'utf8').match(/(?<=^\$ ).+/gm)!
    : [name.replace(/^rows-(.+)\.txt$/, 'rows $1')];
  const parts: string[] = [];
  for (const line of lines) parts.push(await transcript(line));
  await expect(parts.join('\n')).toMatchFileSnapshot(file);
});

test('the challenge has a row for each schedule that was played', async () => {
  const checked = await check('notebook', await shipped('notebook', 'starter'));
  expect(toCsv(findFigure('challenge').rows({}, { checked }))).toMatchInlineSnapshot(`
    "schedule,turns,verdict
    1,agent agent,pass
    2,agent take-A agent,harm
    3,agent take-B agent,pass
    4,agent add-A agent,pass
    5,agent add-B agent,pass
    6,take-A agent agent,pass
    7,take-A take-B agent,pass
    8,take-A add-A agent agent,pass
    9,take-A add-B agent agent,pass
    10,take-B agent agent,pass
    11,take-B take-A agent,pass
    12,take-B add-A agent agent,pass
    13,take-B add-B agent agent,pass
    14,add-A agent agent,pass
    15,add-A take-A agent agent,pass
    16,add-A take-B agent agent,pass
    17,add-A add-A agent agent,pass
    18,add-A add-B agent agent,pass
    19,add-B agent agent,pass
    20,add-B take-A agent agent,pass
    21,add-B take-B agent agent,pass
    22,add-B add-A agent agent,pass
    23,add-B add-B agent agent,pass
    "
  `);
});
