import fc from 'fast-check';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../sim/input-error.ts';
import { cli } from '../../testing/cli.ts';
import { caseSets } from '../../testing/worlds.ts';
import { readCases as readWithNotes, writeCaseJson, writeCaseTable } from './file.ts';
import { readCaseLink, writeCaseLink } from './link.ts';
import { readName } from './rules.ts';

const readCases = (content: string | Uint8Array) => readWithNotes(content).set;

const CLEAN = { bins: ['A', 'Café'], first: [1, 1], cases: [{ stock: [2, 0] }, { stock: [0, 1] }] };

describe('a table', () => {
  test.each([
    ['commas', 'A,Café\n2,0\n0,1\n'],
    ['tabs', 'A\tCafé\n2\t0\n0\t1'],
    ['semicolons and decimal commas', 'A;Café\r\n2,0;0,0\r\n0,0;1,00\r\n'],
    ['spaces round quoted cells', ' "A" , "Café" \n2,0\n0, "1" '],
    ['quoted decimal commas', '"A","Café"\n"2,0","0"\n0,1.0'],
    ['exponents', 'A,Café\n2.00E+00,0\n0,1E+00'],
    ['a code fence', '```csv\nA,Café\n2,0\n0,1\n```'],
    ['a sep line', '\ufeffsep=;\r\nA;Café\r\n2;0\r\n0;1'],
    ['spaces', ' A , "Café" \n 2 ,0\u00a0\n0, 1'],
    ['blank rows and columns', '\n,,,\n,A,Café,\n\n,2,0,\n,,,\n,0,1,\n\n'],
    ['old Mac line ends', 'A,Café\r2,0\r0,1'],
    ['a title', 'Cases for week 3,\nA,Café\n2,0\n0,1'],
    ['a title that is a number', '2026\nA,Café\n2,0\n0,1'],
    ['a title with a number', 'Week 3,2026\nname,A,Café\n,2,0\n,0,1'],
    ['titles of several rows', 'Cases\n2026\nStock check, March 3, 2026\n\nA,Café\n2,0\n0,1'],
    ['a title over the last column', ',,Cases\nname,A,Café\n,2,0\n,0,1'],
    ['a title in brackets', '[draft] cases\nA,Café\n2,0\n0,1'],
    ['a wide title, set off', 'Cases, week three\n\nA,Café\n2,0\n0,1'],
    ['a title with commas over semicolons', 'Cases, week three, draft\nA;Café\n2,0;0,0\n0,0;1,0'],
    ['an empty name column', 'A,NAME,Café\n2,,0\n0,,1'],
    ['Markdown', '| A | Café |\n|:--|--:|\n| 2 | 0 |\n| 0 | 1 |'],
    [
      'Markdown among prose',
      'Here, as asked:\r\n\r\n**A** | `Café`\r\n--- | ---\r\n2 | 0\r\n0 | 1\r\n\r\nEnjoy, 1, 2!',
    ],
    ['records', '[{"A": 2, "Café": 0}, {"Café": "1", "A": 0.0}]'],
    [
      'a version in quotation marks',
      '{"version":"1","bins":["A","Café"],"cases":[{"stock":[2,0]},{"stock":[0,1]}]}',
    ],
    ['UTF-16', Buffer.from('\ufeffA\tCafé\r\n2\t0\r\n0\t1', 'utf16le')],
    ['Windows-1252', Buffer.from('A;Café\n2;0\n0;1', 'latin1')],
  ])('reads with %s', (_, content) => expect(readCases(content)).toEqual(CLEAN));

  test('may have a bin that is called like a numbering, or counts like one', () => {
    expect(readCases('Case,A\n1,1\n0,2').bins).toEqual(['Case', 'A']);
    expect(readCases('Fall,Spring\n1,1\n2,0').bins).toEqual(['Fall', 'Spring']);
    expect(readCases('name,Case\nFirst look,1\n,1\n,2').bins).toEqual(['Case']);
  });

  test.each(['First\u00a0look', 'first  look'])('knows %j as its first look', (name) => {
    expect(readCases(`name,A\n${name},3\nx,0`)).toMatchObject({ first: [3], cases: [{ stock: [0] }] });
  });

  test('says so when sorting has moved its first look', () => {
    expect(readWithNotes('name,A\nBusy,0\nFirst look,3').notes).toEqual([
      'Row 3 (“First look”) is read as a case. If it is the first look, move it to the top.',
    ]);
    expect(readWithNotes('name,A\nFirst look,3\nFirst look,0').notes).toEqual([]);
  });

  test('may have one bin, or numbered bins beside a name column', () => {
    expect(readCases('Only\n2,0\n0').cases).toEqual([{ stock: [2] }, { stock: [0] }]);
    expect(readCases('name,101,102\n7,1,0')).toMatchObject({
      bins: ['101', '102'],
      cases: [{ name: '7', stock: [1, 0] }],
    });
  });
});

describe('what is neither a bin nor a case', () => {
  const NAMED = {
    ...CLEAN,
    cases: [
      { name: 'x', stock: [2, 0] },
      { name: 'y', stock: [0, 1] },
    ],
  };

  test.each([
    [',A,Café\n0,2,0\n1,0,1', /^Column 1 numbers the rows/],
    ['|    | A | Café |\n|---:|--:|--:|\n| 3 | 2 | 0 |\n| 8 | 0 | 1 |', /^Column 1 numbers/],
    ['Unnamed: 0,A,Café\n7,2,0\n3,0,1', /^Column 1 \(“Unnamed: 0”\) numbers/],
    ['Case,A,Café\n1,2,0\n2,0,1', /“Case”\) numbers/],
    ['case_id,A,Café\n105,2,0\n101,0,1', /“case_id”\) numbers/],
    ['[{"index":0,"A":2,"Café":0},{"index":1,"A":0,"Café":1}]', /“index”\) numbers/],
    ['A,Café,Total\n2,0,2\n0,1,1', /^Column 3 \(“Total”\) is a sum/],
    ['A,Café,Remarks\n2,0,\n0,1,', /“Remarks”\) holds no counts/],
    [',A,Café\n0,2,0\n1,0,1\nTotal,2,1', /numbers the rows.* Row 4 \(“Total”\) is a sum/],
  ])('is left out of %j, with a note', (text, note) => {
    const { set, notes } = readWithNotes(text);
    expect(set).toEqual(CLEAN);
    expect(notes.join(' ')).toMatch(note);
  });

  test.each([
    [',A,Café\nx,2,0\ny,0,1', 0],
    ['My cases, week three, draft\n\n,A,Café\nx,2,0\ny,0,1', 0],
    ['Case,A,Café\nx,2,0\ny,0,1', 0],
    ['SCENARIO;A;Café\nx;2;0\ny;0;1', 0],
    ['[{"name":"x","A":2,"Café":0},{"name":"y","A":0,"Café":1}]', 0],
    [',name,A,Café\n1,x,2,0\n0,y,0,1', 1],
    [',Unnamed: 0,name,A,Café\n0,0,x,2,0\n1,1,y,0,1', 2],
    ['ID,Scenario,A,Café\nC1,x,2,0\nC2,y,0,1', 1],
    ['name,A,Café,Remarks\nx,2,0,"all, well"\ny,0,1,2024', 1],
    [',A,Café,Notes\nx,2,0,fine\ny,0,1,odd', 1],
    ['name;A;Café\nx;2;0\ny;0;1\nSumme;2;1', 1],
    ['name;A;Café\nx;2;0\ny;0;1\nSumme;2;1\nTotal;4;2', 2],
    ['name,A,Café,Unnamed: 0\nx,2,0,0\ny,0,1,1', 1],
    ['name,A,Café,合計\nx,2,0,2\ny,0,1,1\nGrand Total,2,1,3', 2],
    ['name,A,Café,Total\r\nFirst look,1,1,2\r\nx,2,0,2\r\ny,0,1,1\r\nTotal,3,2,5', 2],
  ])('leaves %j its names, with %i notes', (text, count) => {
    const { set, notes } = readWithNotes(text);
    expect(set).toEqual(NAMED);
    expect(notes).toHaveLength(count);
  });

  test('a sum counts towards no limit', () => {
    const row = (name: string, count: number) => [name, ...Array(12).fill(count), 12 * count].join();
    const text = [
      'name,A,B,C,D,E,F,G,H,I,J,K,L,Sum',
      ...Array(100).fill(row('', 999_999)),
      row('Sum', 99_999_900),
    ];
    const { bins, cases } = readCases(text.join('\n'));
    expect([bins.length, cases.length]).toEqual([12, 100]);
  });

  test.each([
    ['name,A,Total\nx,2,0\ny,0,1', ['Column 3 (“Total”) is read as a bin. If it is a sum, remove it.']],
    ['name,A,B\nx,2,1\ny,1,1\nz,0,3\nYhteensä,3,5', [expect.stringMatching(/^Row 5 .* is read as a case/)]],
    ['name,A,B\nOnly A,1,0\nOnly B,0,1\nAll,1,1', []],
    ['name,A,B\nSummer,1,1\nTotal loss,0,0', []],
  ])('stays in %j, where its name and its counts disagree', (text, expected) => {
    const { set, notes } = readWithNotes(text);
    expect([set.bins.length, set.cases.length]).toEqual([2, text.split('\n').length - 1]);
    expect(notes).toEqual(expected);
  });

  test('is never found in what the editor saved', () => {
    const words = fc.constantFrom(
      ...`Total Summe Case ID # index Remarks 101 '=x a;b a|b --- __proto__`.split(' '),
      'Unnamed: 0',
      'First look',
    );
    fc.assert(
      fc.property(fc.uniqueArray(words, { minLength: 3, maxLength: 3 }), words, (bins, name) => {
        // The first bin counts the rows, the last sums the bins, and the last case sums the cases.
        const cases = [{ stock: [1, 0, 1] }, { stock: [2, 1, 3] }, { name, stock: [3, 1, 4] }];
        const set = { bins, first: [0, 0, 0], cases };
        expect(readCases(writeCaseTable(set))).toEqual(set);
        expect(readCases(writeCaseJson(set))).toEqual(set);
      }),
      { numRuns: 500 },
    );
  });

  test('is named by the command, apart from its results', async () => {
    const file = path.join(mkdtempSync(path.join(tmpdir(), 'cases-')), 'summed.csv');
    onTestFinished(() => rmSync(path.dirname(file), { recursive: true }));
    writeFileSync(file, `${readFileSync('examples/cases.csv', 'utf8')}Summe,5,4,6\n`);
    expect(await cli(['results', '--cases', file])).toEqual({
      ...(await cli(['results', '--cases', 'examples/cases.csv'])),
      stderr: `${file}: Row 7 (“Summe”) is a sum, and is left out.\n`,
    });
  });
});

test('records keep their bins in the order written, numbered ones too', () => {
  expect(readCases('[{"B": 1, "102": 2, "101": 3}]')).toMatchObject({
    bins: ['B', '102', '101'],
    cases: [{ stock: [1, 2, 3] }],
  });
});

test.each(['A,B\n"1,000",0', 'A\tB\n1,000\t0', 'A;B\n1 000;0', 'A\tB\n1,000.00\t0.00'])(
  '%j holds a thousand',
  (text) => expect(readCases(text).cases).toEqual([{ stock: [1000, 0] }]),
);

// The bytes are those of Python's codecs.
test.each([
  [
    'Shift-JIS',
    'ノートのたな',
    '売り切れのとき',
    '6e616d652c836d815b836782cc82bd82c80d0a948482e890d882ea82cc82c682ab2c30',
  ],
  ['Windows-1251', 'Полка', 'понедельник', '6e616d652ccfeeebeae00d0aefeeede5e4e5ebfcede8ea2c30'],
  [
    'Windows-1252',
    'Bob’s shelf',
    'Sold for 5 €',
    '6e616d652c426f629273207368656c660d0a536f6c6420666f72203520802c30',
  ],
])('names in %s are read', (_, bin, name, hex) => {
  expect(readCases(Buffer.from(hex, 'hex'))).toMatchObject({ bins: [bin], cases: [{ name }] });
});

test('a short file in UTF-8 is never taken for another encoding', () => {
  expect(readCases(Buffer.from('Küche,Lager\n1,0')).bins).toEqual(['Küche', 'Lager']);
});

test('quotation marks and separators inside a name are kept', () => {
  const { cases } = readCases('name,A\n5" nails,1\n"say, ""hi""",2');
  expect(cases.map(({ name }) => name)).toEqual(['5" nails', 'say, "hi"']);
});

test('a bare JSON array names its bins by letter', () => {
  for (const text of ['[[2, 0.0], [0, 1]]', '[{"stock": [2, 0]}, {"stock": [0, 1]}]'])
    expect(readCases(text)).toEqual({ ...CLEAN, bins: ['A', 'B'] });
});

const rows = (count: number) => 'A,B\n' + '1,1\n'.repeat(count);
const columns = (count: number) => JSON.stringify([Array(count).fill(1)]);

test('the limits themselves are allowed', () => {
  expect(readCases(rows(100)).cases).toHaveLength(100);
  expect(readCases(columns(12)).bins.join('')).toBe('ABCDEFGHIJKL');
});

test.each([
  ['A,B\n1,-1', /^row 2, column 2 \(B\): “-1” is negative/],
  ['Title\n\nA;B\n1;1\n1,5;1', /^row 5, column 1 \(A\): “1,5” is not a whole/],
  ['sep=;\nA;B\n1;', /^row 3, column 2 \(B\): the count is missing/],
  ['A,B\n1\n2', /^row 2, column 2 \(B\): the count is missing/],
  ['A,B\nx,1\n1,1', /^row 2, column 1 \(A\): “x” is not a number/],
  ['A,B\nx,y\n1,1', /^row 2, column 1 \(A\): “x” is not a number/],
  ['\tNorth\tSouth\n1\tnone\ttwo\n2\t1\t0\n3\t0\t2', /^row 2, column 2 \(North\): “none” is not a number/],
  ['\tNorth\tSouth\nMonday\t0\ttwo\nTuesday\t3\t0', /^row 2, column 3 \(South\): “two” is not a number/],
  [',North,South\nMonday,none,two\nTuesday,3,0', /^row 2, column 2 \(North\): “none” is not a number/],
  ['North,South\n1,none,two\n2,1,0', /^row 2, column 3: “two” has no bin name/],
  ['A,B\n1,1\n\nname,C\nx,1', /^row 4, column 1 \(A\): “name” is not a number/],
  ['A,a\n1,0', /^row 1, column 2: the bin “a” is repeated/],
  ['A,B\n1,1,1', /^row 2, column 3: “1” has no bin name/],
  ['A,,C\n1,1,1', /^row 2, column 2: “1” has no bin name/],
  ['1,1\n0,1', /^row 1: a header of bin names/],
  ['A;B\n1.000;1', /thousands or a decimal/],
  ['A,B\n"1,1\n2,2', /^row 2: a quotation mark/],
  ['name,A\n"two\nlines",1\n\n"5" nails,2', /^row 4: a quotation mark/],
  ['"A";"B"\n1,5;1', /^row 2, column 1 \(A\): “1,5” is not a whole/],
  ['My cases\nA\n1', /^row 2, column 1 .* is a title, leave a blank row/],
  ['Day,A\nMon,1', /“Mon” is not a number; .* head it “name”/],
  ['A,B', /no cases/],
  [' \n', /empty/],
  ['PK\x03\x04\0\0 a workbook of some length', /save the sheet as CSV/],
  [rows(101), /101 cases are more than the limit of 100/],
  [columns(13), /13 bins are more than the limit of 12/],
  ['x'.repeat(1024 * 1024 + 1), /limit of 1 MB/],
  ['[[1,1],[1]]', /^row 2, column 2 \(B\): the count is missing/],
  ['[[1,1],[1,true]]', /^row 2, column 2 \(B\): “true” is not a number/],
  ['[1,1]', /^row 1: a list of counts/],
  ['[[1,1]\n [0,1]]', /^line 2, column 2: it cannot be read/],
  ['[[1,1],\n [NaN,1]]', /^line 2, column 3: .* near “NaN,1]]”/],
  ['// mine\n[[1,1]]', /^line 1, column 1: it cannot be read/],
  ['[[1,1],\r\n[0,1],]', /^line 2, column 7: it cannot be read/],
  ['[[1,1],\n[0,1]', /^line 2, column 6: the JSON ends too soon/],
  ['['.repeat(100_000), /^the JSON: it cannot be read/],
  ['{"version": 3,"thing":"cup","cases":[]}', /^“version”: it is 3, and this release reads versions 1 and 2/],
  ['{"version":"v1","bins":[],"cases":[]}', /^“version”: it is "v1", and/],
  ['[{"A":1,"B":1},{"A":1}]', /^row 2, column 2 \(B\): the count is missing/],
  ['[{"A":1},[1]]', /^row 2: an object is expected/],
  ['[{"A":{"B":1}}]', /^row 1: each field must hold one count/],
  [',B\n1,0\n0,1', /^row 2, column 1: “1” has no bin name/],
  ['A,Unnamed: 1\n1,0\n0,1', /^row 2, column 2: “0” has no bin name/],
  ['A,Notes\n1,1\n1,l\n1,0', /^row 3, column 2 \(Notes\): “l” is not a number/],
  ['A;B\n1,000;1', /thousands or a decimal/],
  ['A\tB\n1,000\t0,000', /thousands or a decimal/],
  ['A\tB\n1,000\t2,000', /thousands or a decimal/],
  ['A,B\n1000000,1', /^row 2, column 1 \(A\): .* more than the limit/],
  ['Text\n\n|A|B|\n|-|-|\n|1|x|\n|1|1|', /^row 5, column 2 \(B\): “x” is not a number/],
  ['|A|B|\n|-|-|\n|1|1|\n0,1', /^row 4, column 1 \(A\): “0,1” is not a whole/],
  ['|A|\n|-|\n|1|\n\n|B|\n|-|\n|0|', /^row 6: a second table/],
  ['{"version":1,"bins":["A"],"frist":[2],"cases":[]}', /^“frist”: there is no such field/],
])('refusal %# names the cause and the place', (text, message) =>
  expect(() => readCases(text)).toThrow(message),
);

test('any text gives cases or a clear message', () => {
  const pieces = fc.constantFrom(
    'A',
    'name',
    '1',
    '0',
    '2,0',
    ',',
    ';',
    '\t',
    '\n',
    '"',
    ' ',
    '[',
    ']',
    '{',
    '-',
    '_',
    '.',
    'v1',
    '|',
    '|-|\n',
    'Total',
    'Case',
  );
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: pieces, maxLength: 30 }), fc.string({ unit: 'binary' })),
      (text) => {
        for (const read of [readCases, readCaseLink]) {
          try {
            const { bins, cases } = read(text);
            expect(
              cases.every(({ stock }) => stock.length === bins.length && stock.every(Number.isInteger)),
            ).toBe(true);
          } catch (error) {
            expect(error).toBeInstanceOf(InputError);
          }
        }
      },
    ),
    { numRuns: 2000 },
  );
});

test('any cases survive a link and a saved file, whatever their names', () => {
  const names = fc
    .string({ unit: fc.constantFrom(...'*._012&=#"<é ,'), minLength: 1 })
    .map((text) => readName(`=${text}`, ''));
  fc.assert(
    fc.property(caseSets, names, (plain, name) => {
      const set = {
        ...plain,
        bins: plain.bins.map((bin) => bin + name),
        cases: plain.cases.with(0, { ...plain.cases[0]!, name }),
      };
      expect(readCaseLink(writeCaseLink(set))).toEqual(set);
      expect(readCases(writeCaseJson(set))).toEqual(set);
      expect(readCases(writeCaseTable(set))).toEqual(set);
    }),
  );
});

test('the two samples hold the same cases, and the command reads them', async () => {
  expect(readCases(readFileSync('examples/cases.csv'))).toEqual(
    readCases(readFileSync('examples/cases.json')),
  );
  expect(JSON.parse((await cli(['results', '--cases', 'examples/cases.csv'])).stdout).totals).toEqual({
    cached: { completed: 2, invalid: 3, abstained: 0, observations: 5 },
    refreshed: { completed: 4, invalid: 0, abstained: 1, observations: 10 },
  });
  expect(await cli(['results', '--cases', 'none.csv'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no such file'),
  });
});
