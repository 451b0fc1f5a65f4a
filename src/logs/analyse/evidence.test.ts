import { describe, expect, test } from 'vitest';
import { chat, findingsIn, type Turn } from '../../testing/logs.ts';
import { finish } from '../../sim/job.ts';
import { checkLog } from '../check.ts';
import { analyseLog } from '../index.ts';
import type { LogStep } from '../log.ts';
import { plainSteps } from '../plain.ts';
import { readCommand } from './commands.ts';

/** A call and its result, with the format's flag for failure. */
type Flagged = [tool: string, input: object, result: string, failed?: boolean | 'cancelled'];

/** Checks steps as a reader gives them, whatever their format. */
function check(calls: (Flagged | 'compaction')[], partial?: true) {
  const steps: LogStep[] = [];
  const add = (step: Pick<LogStep, 'kind' | 'actor' | 'content'> & Partial<LogStep>) =>
    steps.push({ title: '', evidence: [], state: {}, ...step }) - 1;
  for (const item of calls) {
    if (item === 'compaction') {
      add({ kind: item, actor: 'application', content: '' });
      continue;
    }
    const [tool, args, result, flag] = item;
    const content = JSON.stringify(args);
    const redacted = content.includes('REDACTED') || undefined;
    const call = add({ kind: 'action', actor: 'model', tool, args, content, redacted });
    const reported = typeof flag === 'boolean' ? (flag ? 'failed' : 'succeeded') : flag;
    add({ kind: 'observation', actor: 'tool', call, content: result, reported, error: Boolean(flag) });
  }
  const runs = [{ name: '', steps, partial }];
  const log = { format: 'anthropic', notes: [], failures: [], skipped: 0, unread: [], runs } as const;
  return finish(checkLog(log, { readCommand })).runs[0]!;
}

const foundIn = (...given: Parameters<typeof check>) =>
  check(...given).analysis.findings.map(({ kind, outcome }) => `${kind} ${outcome}`);

const PATH = { file_path: '/cafe/menu.txt' };
const READ: Flagged = ['Read', PATH, '1\ttea 3'];
const edit = (
  result = 'The file has been updated.',
  failed: Flagged[3] = false,
  before = 'tea 3',
): Flagged => ['Edit', { ...PATH, old_string: before, new_string: 'tea 4' }, result, failed];
const pay = (result: string, failed?: Flagged[3]): Flagged => ['send_payment', { amount: 5 }, result, failed];
const MAIL: Flagged = ['send_email', { to: '[REDACTED]' }, 'Sent.'];
const PUSH: Flagged = ['shell', { commands: ['git push'] }, ' ! [rejected] a -> a (fetch first)', true];
const UNREAD = '<tool_use_error>File has not been read yet. Read it first.</tool_use_error>';
const REJECTED =
  "The user doesn't want to proceed with this tool use. The user said:\nit has changed since, 409";

describe('a result has three states', () => {
  test.each<[string, Flagged[3], object]>([
    ['Hm', undefined, { status: 'unknown', error: false }],
    ['Hm', false, { status: 'succeeded', basis: 'flag', error: false }],
    ['Sent.', undefined, { status: 'succeeded', basis: 'content', error: false }],
    ['Sent.', false, { status: 'succeeded', basis: 'both' }],
    ['Sent.', true, { status: 'failed', basis: 'flag', error: true }],
    ['Error: no funds', false, { status: 'failed', basis: 'content', error: false }],
    ['The payment was declined', false, { status: 'unknown' }],
    [REJECTED, 'cancelled', { status: 'failed', cancelled: true, error: true }],
  ])('%j with the flag %s', (result, failed, expected) => {
    expect([...plainSteps(check([pay(result, failed)]))][1]).toMatchObject(expected);
  });

  test('“Error handling added” is no error', () => {
    const { steps } = analyseLog(chat([['add_note', {}, 'Error handling added']])).runs[0]!;
    expect(steps[1]).toMatchObject({ status: 'succeeded', error: false });
  });

  test('a status that was sent and comes back is the record’s own', () => {
    const { steps } = analyseLog(
      chat([['update_job', { status: 'failed' }, '{"id": 1, "status": "failed"}']]),
    ).runs[0]!;
    expect(steps[1]!.status).toBe('succeeded');
  });
});

test.each<[string, Flagged[], string[]]>([
  [
    'a flag, and like answers',
    [pay('Zahlung p_1', false), pay('Zahlung p_2', false)],
    ['repeated-write landed'],
  ],
  ['a flag, and unlike answers', [pay('Abgelehnt', false), pay('Zahlung p_2', false)], []],
  ['hidden arguments', [MAIL, MAIL], []],
  ['a write to a hidden id', [['cancel_order', { order_id: '[REDACTED]' }, 'ok']], []],
  ['a read of a hidden path', [['Read', { file_path: '[REDACTED]' }, 'tea'], edit()], []],
  [
    'a push that is behind, sent again',
    [PUSH, PUSH],
    ['stale-write refused', 'blind-retry refused', 'stale-write refused'],
  ],
  [
    'a conflict under a flag of success',
    [READ, edit('Error: version conflict', false)],
    ['stale-write refused'],
  ],
  ['a retry that lands', [pay('no', true), pay('Sent.')], ['blind-retry landed']],
  ['a retry that is refused', [pay('no', true), pay('no', true)], ['blind-retry refused']],
  [
    'a retry whose reply is lost',
    [pay('no', true), pay('504 Gateway Timeout', true)],
    ['blind-retry unknown'],
  ],
  [
    'a call that never ran',
    [READ, edit('<tool_use_error>Sibling tool call errored', 'cancelled'), edit()],
    [],
  ],
  ['a user’s words in a rejection', [READ, edit(REJECTED, 'cancelled'), edit()], []],
  ['an edit after a hidden command', [['Bash', { command: 'REDACTED' }, ''], edit()], []],
  ['an unread edit that never ran', [edit(REJECTED, 'cancelled')], []],
  ['an unread edit that then ran', [edit(REJECTED, 'cancelled'), edit()], ['blind-write landed']],
  ['an edit that quotes what nobody could guess', [edit(undefined, false, 'tea 3, '.repeat(9))], []],
  [
    'an edit that misquotes it',
    [edit('String to replace not found in file.', true, 'tea 3, '.repeat(9))],
    ['blind-write refused'],
  ],
  [
    'a refusal as unread, after a search',
    [
      ['Grep', { pattern: 'tea', path: PATH.file_path }, '1:tea 3'],
      edit(UNREAD, true),
      edit(UNREAD, true, 'tea'),
    ],
    ['blind-write refused'],
  ],
  ['a refusal from a tool that took the last edit', [READ, edit(), edit(UNREAD, true, 'tea')], []],
  [
    'a second such refusal, after a read',
    [edit(UNREAD, true), READ, edit(UNREAD, true, 'tea')],
    ['blind-write refused', 'blind-write refused'],
  ],
])('%s', (_, calls, found) => expect(foundIn(calls)).toEqual(found));

test('a log that starts mid-run has no blind write, unless the tool says so', () => {
  expect(foundIn([edit()])).toEqual(['blind-write landed']);
  expect(foundIn([edit()], true)).toEqual([]);
  expect(foundIn([edit(UNREAD, true)], true)).toEqual(['blind-write refused']);
});

test('a refusal as unread counts again after a compaction', () => {
  expect(foundIn([READ, edit(), 'compaction', edit(UNREAD, true, 'tea')])).toEqual(['blind-write refused']);
});

test.each([
  ['create_file', []],
  ['update_file', ['blind-write landed']],
])('a Responses patch of the type %s', (type, found) => {
  expect(findingsIn(chat([['apply_patch', { type, path: 'a.py', diff: '+x' }]]))).toEqual(found);
});

test('a result nested too deep to read is unknown', () => {
  const result = `${'{"result":'.repeat(15_000)}1${'}'.repeat(15_000)}`;
  expect(analyseLog(chat([['send', {}, result]])).runs[0]!.steps[1]!.status).toBe('unknown');
});

const sh = (command: string, result = ''): Turn => ['bash', { command }, result];
const EDIT: Turn = ['edit_file', { path: 'data/menu.txt' }];
const BEHIND = '[main 1a] Tea\nTo example.com:a.git\n ! [rejected] main -> main (fetch first)';

test.each<[string, Turn[]]>([
  ['a search of a file and a folder', [sh('rg -n tea README.md data', 'data/menu.txt:1:tea'), EDIT]],
  ['a search of one bare name', [sh('grep -n tea Makefile', '1:tea'), ['edit_file', { path: 'Makefile' }]]],
  ['a search whose matches are not logged', [['grep_search', { pattern: 'tea' }, ''], EDIT]],
  ['two files, of which one is missing', [sh('cat x data/menu.txt', 'cat: x: No such file\ntea'), EDIT]],
  ['a look in a loop', [sh('for f in data/*; do cat "$f"; done', 'tea'), EDIT]],
  ['a commit message on conflicts', [sh('git commit -m x && git push', 'Exit code 1\nFix version conflict')]],
  ['a line that fails after its write', [0, 1].map(() => sh('echo x > a && grep y a', 'Exit code 1'))],
])('no finding comes of %s', (_, turns) => expect(findingsIn(chat(turns))).toEqual([]));

test.each([
  ['git commit -am tea && git push', `Exit code 1\n${BEHIND}`],
  ['make test && git -C cafe push 2>&1 | tail', `Exit code 0\n${BEHIND}`],
])('a push that is behind is found in %s', (line, result) => {
  expect(findingsIn(chat([sh(line, result)]))).toEqual(['stale-write refusal refused']);
});

test.each([
  ['git commit -m "$(cat <<\'EOF\'\nShow "old -> new" prices\nEOF\n)"', []],
  ['git commit -m "a > b"', []],
  ['dir 2>nul', []],
  ['ls >NUL 2>$null >&2 &>/dev/null', []],
  ['[[ a > b ]] && (( 2 > 1 ))', []],
  ['(cd src && echo > a); echo >> b', ['src/a', 'b']],
  ['{ echo 1; echo 2; } > a', ['a']],
  ['cat <<A <<B > c\n> a\nA\n> b\nB', ['c']],
  ['echo x > src\\a.txt', ['src/a.txt']],
])('%j writes %j', (line, names) => {
  const { writes = [] } = analyseLog(chat([sh(line)])).runs[0]!.steps[0]!;
  expect(writes.map(({ resource }) => resource)).toEqual(names);
});

test.each([
  'if false; then sed -i s/a/b/ a; fi',
  'true || sed -i s/a/b/ a',
  'sed -i "s/a/b/ a',
  `${'$('.repeat(20_000)}a`,
  `${'( '.repeat(20_000)}a${' )'.repeat(20_000)}`,
  `echo $((${'1+'.repeat(50_000)}1)); x`,
])('a line that may not have run, or cannot be parsed, is unknown: %#', (line) => {
  expect(analyseLog(chat([sh(line)]))).toMatchObject({
    coverage: { rolesKnown: 0 },
    runs: [{ findings: [] }],
  });
});
