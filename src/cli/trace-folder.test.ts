import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { cli, scratchFolder } from '../testing/cli.ts';
import { chat, jsonLines, sessionFiles } from '../testing/logs.ts';

const edit = (result: string) =>
  jsonLines(chat(['A private remark', ['edit_file', { path: 'a.py' }, result]]));
const [LANDED, REFUSED, UNKNOWN] = [edit('Saved.'), edit('Error: no'), edit('Hm')];
const CLEAN = jsonLines(chat([['get_order', { order_id: 7 }]]));
const PARTLY_READ = `${CLEAN}\n{"event": "tool_start", "tool": "pay"}`;

/** Two copies whose calls overlap, and in which no rule finds fault. */
function savedRun(verdict: string) {
  const lanes = [0, 1];
  const timeline = [
    ...lanes.map((by) => ({ kind: 'call', by, tool: 'juggle', args: { by } })),
    ...lanes.map((by) => ({ kind: 'result', by, result: { by } })),
  ];
  const about = { challenge: 'own', title: '', task: 'Go', agent: { name: 'a' }, start: {} };
  return JSON.stringify({
    format: 'observe-decide-act/run',
    version: 2,
    verdict,
    reason: 'So.',
    ...about,
    timeline,
  });
}

function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}
const fileOf = (content: string | Uint8Array) => path.join(folderOf({ file: content }), 'file');
const unwrapped = (text: string) => text.replaceAll('\n    ', ' ');

describe('a folder', () => {
  const FILES = {
    'a.jsonl': CLEAN,
    'b.json': '{"messages": [oops',
    'c.jsonl': REFUSED,
    'deep/d.JSONL.gz': gzipSync(LANDED),
    'notes.md': 'Hello',
    'node_modules/e.json': '{}',
  };

  test('has one summary, worst run first, and an unreadable file does not stop the rest', async () => {
    const { code, stdout, stderr } = await cli(['trace', folderOf(FILES)]);
    const text = unwrapped(stdout);
    expect(text).toContain(
      '4 files, 3 runs, 2 findings (1 landed, 1 refused). 1 file could not be read. Passed over 2',
    );
    expect(text).toContain('Coverage: 3 calls, 3 results paired');
    expect(text).toMatch(
      /landed.* at \S+d.JSONL.gz:2\n[^]*refused.*c.jsonl:2\n[^]*Not read: \S+b.json. The JSON/,
    );
    expect(text).toContain('fix.html?store=files');
    expect([code, stderr]).toEqual([2, expect.stringContaining('b.json')]);
  });

  test('as JSON has each log’s findings with their lines, and no steps', async () => {
    const { code, stdout } = await cli(['trace', folderOf(FILES), '--json', '--check']);
    const { logs, totals } = JSON.parse(stdout);
    expect(code).toBe(1);
    expect(logs[1]).toEqual({
      files: [expect.stringContaining('b.json')],
      error: expect.stringContaining('line 1'),
    });
    expect(logs[3].runs[0]).not.toHaveProperty('steps');
    expect(logs[3].runs[0].findings[0].evidence).toEqual([
      { part: 'write', step: 1, line: 2, excerpt: 'edit_file {"path":"a.py"}' },
      { part: 'result', step: 2, line: 3, excerpt: 'Saved.' },
    ]);
    expect(totals).toMatchObject({
      files: 4,
      unreadable: 1,
      findings: { 'blind-write': { landed: 1, refused: 1 } },
    });
  });

  test('of many runs lists the worst, wherever it stands, and counts the rest', async () => {
    const files = Object.fromEntries(
      Array.from({ length: 60 }, (_, at) => [`${at + 10}.json`, at === 30 ? LANDED : REFUSED]),
    );
    const text = unwrapped((await cli(['trace', folderOf(files)])).stdout);
    const runs = text.match(/^Run in .*/gm)!;
    expect([runs.length, runs[0]]).toEqual([20, expect.stringContaining('40.json')]);
    expect(text).toContain('And 40 more runs');
  });

  test('gives each cause once, so that many unreadable files do not hide one of another kind', async () => {
    const files = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`${at + 10}.json`, '{"a": 1}']));
    const { stdout } = await cli(['trace', folderOf({ ...files, 'z.json': PARTLY_READ })]);
    expect(unwrapped(stdout).match(/^(Not read|Checked in part).*/gm)).toEqual([
      expect.stringMatching(/10.json, \S+11.json, \S+12.json and 27 other logs. The JSON/),
      expect.stringContaining('z.json'),
    ]);
  });

  test('is read once, though it is named twice and links to itself', async () => {
    const folder = folderOf({ 'a.jsonl': CLEAN });
    symlinkSync(folder, path.join(folder, 'loop'));
    const { code, stdout } = await cli(['trace', folder, path.join(folder, 'a.jsonl'), '--check']);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^1 file, 1 run, 0 findings/)]);
  });

  test('joins a subagent’s file to its session, which cannot pass without it', async () => {
    const { session, subagent } = sessionFiles();
    const folder = folderOf({
      's.jsonl': session,
      's/subagents/agent-x.jsonl': subagent,
      's/subagents/agent-x.meta.json': '{}',
    });
    const alone = await cli(['trace', path.join(folder, 's.jsonl'), '--check']);
    expect(alone).toMatchObject({ code: 2, stderr: expect.stringContaining('1 subagent') });
    const { logs, totals } = JSON.parse((await cli(['trace', folder, '--json'])).stdout);
    expect(totals).toMatchObject({ files: 2, runs: 1, partlyRead: 0, unreadable: 0, coverage: { calls: 5 } });
    const [finding] = logs[0].runs[0].findings;
    expect(finding).toMatchObject({ cause: 'rival', outcome: 'landed' });
    expect(finding.evidence[1]).toMatchObject({
      part: 'other write',
      file: expect.stringContaining('agent-x'),
      line: 4,
    });
  });

  test('still checks a subagent whose session is missing or unreadable', async () => {
    const folder = folderOf({ 's.jsonl': '{', 'agent-x.jsonl': sessionFiles().subagent });
    const { totals } = JSON.parse((await cli(['trace', folder, '--json'])).stdout);
    expect(totals).toMatchObject({ files: 2, runs: 1, unreadable: 1, coverage: { calls: 2 } });
  });
});

test.each([
  ['only unknown tools', '--check', jsonLines(chat([['juggle', { id: 7 }]])), 2],
  ['a saved run that did harm', '--check', savedRun('harm'), 1],
  ['a saved run that did harm', '--fail-on=blind-write', savedRun('harm'), 1],
  ['a saved run that did harm', '--json', savedRun('harm'), 0],
  ['a saved run that did not finish', '--check', savedRun('unfinished'), 1],
  ['a saved run that crashed', '--check', savedRun('error'), 1],
  ['a saved run with no verdict yet', '--check', savedRun('incomplete'), 2],
  ['a saved run that passed', '--check', savedRun('pass'), 0],
  ['unread calls', '--check', PARTLY_READ, 2],
  ['unread calls', '--json', PARTLY_READ, 0],
  ['unread calls and a finding', '--check', `${REFUSED}\n${PARTLY_READ}`, 1],
  ['a refused write', '--check', REFUSED, 1],
  ['a refused write', '--fail-on=landed', REFUSED, 0],
  ['a write that landed', '--fail-on=landed', LANDED, 1],
  ['a write that may have landed', '--fail-on=landed', UNKNOWN, 2],
  ['a write that may have landed', '--fail-on=landed,unknown', UNKNOWN, 1],
  ['a blind write', '--fail-on=stale-write', LANDED, 0],
  ['a blind write', '--fail-on=stale-write,landed', LANDED, 0],
  ['a blind write', '--fail-on=Stale-Write, blind-write', LANDED, 1],
  ['unread calls', '--fail-on=stale-write', `${REFUSED}\n${PARTLY_READ}`, 2],
  ['a mistyped word', '--fail-on=landd', CLEAN, 2],
])('%s with %s, alone or in a folder', async (_, option, log, code) => {
  for (const given of [fileOf(log), folderOf({ 'a.jsonl': log, 'b.jsonl': CLEAN })]) {
    const result = await cli(['trace', option, given]);
    expect([result.code, result.stderr.split('\n').length]).toEqual([code, code === 2 ? 2 : 1]);
  }
});

test('a saved run’s overlapping calls keep their lanes and their results', async () => {
  const { runs, failures } = JSON.parse((await cli(['trace', fileOf(savedRun('harm')), '--json'])).stdout);
  expect(failures).toEqual(['The run’s own verdict is harm. So.']);
  expect(runs[0].steps.slice(3)).toMatchObject([
    { agent: 'copy 1', call: 1, content: '{"by":0}' },
    { agent: 'copy 2', call: 2, content: '{"by":1}' },
  ]);
});

test('plain chats pass only beside a call that was judged', async () => {
  const hello = jsonLines(chat(['Hello', 'Again']));
  const given = [
    fileOf(hello),
    folderOf({ 'a.json': hello, 'b.json': hello }),
    folderOf({ 'a.json': hello, 'b.json': CLEAN }),
  ];
  const codes = [];
  for (const each of given) codes.push((await cli(['trace', each, '--check'])).code);
  expect(codes).toEqual([2, 2, 0]);
});

describe('a rotated log', () => {
  const [look, seen, write, refusal] = chat([
    ['read_file', { path: 'a.py' }],
    ['edit_file', { path: 'a.py' }, '409 Conflict'],
  ]).map((line) => JSON.stringify(line)) as [string, string, string, string];

  test.each([
    ['a.log.10', 'a.log.2.gz', 'a.log.1', 'a.log'],
    ['a.log.2026-09-30', 'a.log.2026-10-01_08.gz', 'a.log.2026-10-02', 'a.log'],
    ['a.log-20260930', 'a.log-20261001.gz', 'a.log-20261002', 'a.log-20261003'],
  ])('is one log, from %s on, whose lines are each part’s own', async (...names) => {
    const folder = folderOf({
      [names[0]]: look,
      [names[1]]: gzipSync(`${seen}\n`),
      [names[2]]: `\n${write}\n`,
      [names[3]]: `${refusal}\n{"ro`,
    });
    const { logs, totals } = JSON.parse((await cli(['trace', folder, '--json'])).stdout);
    expect(totals).toMatchObject({ files: 4, runs: 1, passedOver: 0, coverage: { resultsPaired: 2 } });
    expect(logs[0].coverage.unread).toEqual([
      `Skipped 1 broken line (line 2 of ${path.join(folder, names[3])}).`,
    ]);
    expect(logs[0].runs[0].findings).toMatchObject([
      {
        kind: 'stale-write',
        evidence: [1, 2, 1].map((line, at) => ({ line, file: path.join(folder, names[at + 1]!) })),
      },
    ]);
  });

  test('cannot pass with a part that cannot be read', async () => {
    const folder = folderOf({ 'a.log': CLEAN, 'a.log.1.bz2': 'BZh91AY&SY' });
    expect((await cli(['trace', folder, '--check'])).code).toBe(2);
  });
});

describe('two conversations', () => {
  const [OLD, THEIRS] = ['tea', 'tea\njam'];
  /** It reads the menu at one second, and changes it at another. */
  function session([read, wrote]: [number, number], change: object, tool = 'write_file', file = '/menu') {
    const messages = chat([
      ['read_file', { path: file }, OLD],
      [tool, { path: file, ...change }],
    ]);
    return messages.map((message, at) => ({ ...message, timestamp: 1.7e9 + (at < 2 ? read : wrote) }));
  }
  const first = session([1, 5], { content: THEIRS });
  const mine = { content: 'tea\nbun' };

  test.each([
    ['replaces what the other wrote after its look', session([2, 9], mine), 1],
    ['looked after the other’s write', session([6, 9], mine), 0],
    ['writes another file', session([2, 9], mine, 'write_file', '/wine'), 0],
    ['only edits the file', session([2, 9], { old_string: 'tea', new_string: 'bun' }, 'edit_file'), 0],
    ['keeps what the other wrote', session([2, 9], { content: `${THEIRS}\nbun` }), 0],
    ['is a copy of the other', first, 0],
  ])('where one %s, in two files or in one', async (_, second, code) => {
    const together = fileOf(jsonLines([{ messages: second }, { messages: first }]));
    for (const given of [folderOf({ 'a.jsonl': jsonLines(second), 'b.jsonl': jsonLines(first) }), together]) {
      const result = await cli(['trace', given, '--check']);
      expect(result.code).toBe(code);
      expect(
        /another conversation had written it since \((\S+b.jsonl, line 3|line 2)\)/.test(
          unwrapped(result.stdout),
        ),
      ).toBe(code === 1);
    }
  });
});

describe('a roles file', () => {
  test('is read as people save it, and --tools outweighs it', async () => {
    const roles = fileOf(Buffer.from('\ufeff# Ours\r\n\r\nedit_file = None  # a dry run\r\n', 'utf16le'));
    const args = ['trace', fileOf(LANDED), '--check', '--roles', roles];
    expect(await cli(args)).toMatchObject({ code: 0, stderr: '' });
    expect((await cli([...args, '--tools', 'edit_file=write'])).code).toBe(1);
  });

  test('gets a warning only for a tool that no log calls', async () => {
    const roles = fileOf('edit_file=write:path\nget_order=read:id\nlock=write');
    const { stderr } = await cli([
      'trace',
      folderOf({ 'a.json': LANDED, 'b.json': CLEAN }),
      '--roles',
      roles,
    ]);
    expect(stderr).toBe(
      'No call of “get_order” names a resource in “id”.\nA role is given to “lock”, which is never called.\n',
    );
  });

  test('is refused with its name and line', async () => {
    const { code, stderr } = await cli(['trace', fileOf(CLEAN), '--roles', fileOf('a=read\nb: write')]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/file\. Line 2: “b: write” is not/)]);
  });
});
