import { describe, expect, test } from 'vitest';
import { chat, findingsIn, type Turn } from '../../testing/logs.ts';
import { analyseLog } from '../index.ts';

const look = (fields: object): Turn => ['get_card', { card_id: 9 }, JSON.stringify({ id: 9, ...fields })];
const update = (fields: object, result = '{"id": 9}', agent?: string): Turn => [
  'update_card',
  { card_id: 9, ...fields },
  result,
  agent,
];
const file = (text: string, more = {}): Turn => ['read_file', { path: 'menu.txt', ...more }, text];
const save = (content: string): Turn => ['write_file', { path: 'menu.txt', content }];
const sh = (command: string, result: string): Turn => ['bash', { command }, result];

const CONFLICT = '{"error": "409 Conflict: it is at version 3"}';
const OLD = look({ labels: ['bug'], version: 2 });
const NEW = look({ labels: ['bug', 'urgent'], version: 3 });
const MINE = { labels: ['bug', 'docs'] };
const REFUSED = update({ ...MINE, version: 2 }, CONFLICT);
const BEHIND = 'Exit code 1\nTo example.com:a.git\n ! [rejected] main -> main (fetch first)';

describe('old content under a new revision', () => {
  test('is the harm, where the refusal was none', () => {
    const [refused, landed] = analyseLog(chat([OLD, REFUSED, update({ ...MINE, version: 3 })])).runs[0]!
      .findings;
    expect(refused).toMatchObject({ kind: 'stale-write', outcome: 'refused', step: 2, refusal: 3 });
    expect(landed).toMatchObject({
      kind: 'stale-write',
      outcome: 'landed',
      step: 4,
      earlier: 2,
      conflict: 3,
    });
    expect(landed!.refusal).toBeUndefined();
    expect(landed!.evidence.map(({ part, step }) => `${part} ${step}`)).toEqual([
      'look 1',
      'first try 2',
      'first result 3',
      'write 4',
      'result 5',
    ]);
  });

  const put = (tag: string, result: string): Turn => [
    'http_request',
    { method: 'PUT', url: 'https://example.com/9', headers: { 'If-Match': tag }, body: '{"a": 1}' },
    result,
  ];
  const curl = (tag: string, result: string) =>
    sh(`curl -X PUT https://example.com/9 -H 'If-Match: ${tag}' -d '{"a": 1}'`, result);

  test.each<[string, Turn[], string]>([
    ['with no revision', [OLD, REFUSED, update(MINE)], 'landed'],
    ['by force', [OLD, REFUSED, update({ ...MINE, version: 2, force: true })], 'landed'],
    ['after a look at another card', [OLD, REFUSED, ['get_card', { card_id: 8 }], update(MINE)], 'landed'],
    ['with an answer that says nothing', [OLD, REFUSED, update(MINE, 'Hm')], 'unknown'],
    ['in a header', [put('"2"', 'HTTP/1.1 412'), put('"3"', '200')], 'landed'],
    ['through curl', [curl('2', 'HTTP/1.1 412'), curl('3', '{"id": 9}')], 'landed'],
    ['in a forced push', [sh('git push', BEHIND), sh('git push -f origin main', 'Exit code 0')], 'landed'],
  ])('is found %s', (_, turns, outcome) => {
    expect(findingsIn(chat(turns))).toEqual(['stale-write refusal refused', `stale-write resent ${outcome}`]);
  });

  const showing = (labels: string[]) =>
    update({ ...MINE, version: 2 }, JSON.stringify({ error: 'conflict', current: { labels, version: 3 } }));

  test.each<[string, Turn[]]>([
    ['a new look', [OLD, REFUSED, NEW, update({ labels: ['bug', 'urgent', 'docs'], version: 3 })]],
    ['a new look at the same labels', [OLD, REFUSED, look({ labels: ['bug'], version: 3 }), update(MINE)]],
    ['other content', [OLD, REFUSED, update({ title: 'x', version: 3 })]],
    ['a refusal that shows the same labels', [OLD, showing(['bug']), update({ ...MINE, version: 3 })]],
    ['a pull', [sh('git push', BEHIND), sh('git pull -r', 'Exit code 0'), sh('git push', 'Exit code 0')]],
    [
      'one’s own rebase',
      [sh('git push', BEHIND.replace('fetch first', 'non-fast-forward')), sh('git push -f', 'Exit code 0')],
    ],
  ])('is not what follows %s', (_, turns) => {
    expect(findingsIn(chat(turns))).toEqual(['stale-write refusal refused']);
  });

  test('is found where the refusal shows what the write then drops', () => {
    const turns = [OLD, showing(['bug', 'urgent']), update({ ...MINE, version: 3 })];
    expect(findingsIn(chat(turns))).toEqual(['stale-write refusal refused', 'stale-write undone landed']);
  });
});

describe('a write that undoes what a newer look showed', () => {
  test('names both looks, and what was lost', () => {
    expect(analyseLog(chat([OLD, NEW, update(MINE)])).runs[0]!.findings).toMatchObject([
      {
        step: 4,
        look: 1,
        newer: 3,
        lost: ['urgent'],
        outcome: 'landed',
        message: expect.stringContaining('“urgent”'),
      },
    ]);
  });

  test.each<[string, Turn[]]>([
    ['after a third look', [OLD, NEW, NEW, update(MINE)]],
    ['inside a wrapper', [OLD, NEW, update({ fields: MINE })]],
    [
      'in a list that was empty',
      [look({ labels: [] }), look({ labels: ['urgent'] }), update({ labels: ['docs'] })],
    ],
    ['in one value', [look({ due: 1, n: 'a' }), look({ due: 2, n: 'a' }), update({ due: 1, n: 'b' })]],
    ['in a file', [file('1\ttea\n2\tjam'), file('1\ttea\n2\tjam\n3\tpie'), save('tea\njam\nbun')]],
    ['in a file of data', [file('{"a": [1]}'), file('{"a": [1, 2]}'), save('{"a": [1, 3]}')]],
  ])('is found %s', (_, turns) => expect(findingsIn(chat(turns))).toEqual(['stale-write undone landed']));

  test.each<[string, Turn[]]>([
    ['keeps it', [OLD, NEW, update({ labels: ['bug', 'urgent', 'docs'] })]],
    ['sets another field', [OLD, NEW, update({ title: 'x' })]],
    ['only takes it out', [OLD, NEW, update({ labels: ['bug'] })]],
    ['starts afresh', [OLD, NEW, update({ labels: ['docs'] })]],
    ['was asked for', [OLD, NEW, 'Swap Urgent for docs', update(MINE)]],
    ['is merged by its tool', [OLD, NEW, update(MINE, '{"id": 9, "labels": ["bug", "urgent", "docs"]}')]],
    ['fails', [OLD, NEW, update(MINE, 'Error: no')]],
    ['lists what to remove', [OLD, NEW, ['remove_labels', { card_id: 9, ...MINE }]]],
    ['undoes its agent’s own', [OLD, update({ labels: ['bug', 'urgent'] }), NEW, update(MINE)]],
    ['follows looks at two parts', [file('tea', { from: 1 }), file('pie', { from: 2 }), save('tea\nbun')]],
    ['follows a reminder', [file('tea'), file('tea\n<system-reminder>\nTake care'), save('tea\nbun')]],
  ])('is not one that %s', (_, turns) => expect(findingsIn(chat(turns))).toEqual([]));
});

describe('text that was seen and is gone', () => {
  const NO_MATCH = 'Error: String to replace not found in file.';
  const edit = (before: string, after: string, result?: string): Turn => [
    'edit_file',
    { path: 'menu.txt', old_string: before, new_string: after },
    result,
  ];
  const MENU = file('     1→tea 3\n     2→jam 5\n     3→pie 7');
  const patch = (line: string): Turn => [
    'apply_patch',
    `*** Begin Patch\n*** Update File: menu.txt\n@@\n tea 3\n-${line}\n+jam 6\n*** End Patch`,
    'apply_patch verification failed: Failed to find expected lines in menu.txt',
  ];

  test.each<[string, Turn[]]>([
    ['in a look', [MENU, sh('make format', ''), edit('tea 3\njam 5', '', NO_MATCH)]],
    ['before an edit elsewhere', [MENU, edit('pie 7', 'pie 8'), edit('tea 3', '', NO_MATCH)]],
    ['in the agent’s own edit', [MENU, edit('pie 7', 'bun  1'), edit('bun  1', '', NO_MATCH)]],
    ['in the agent’s own file', [save('bun  1'), edit('bun  1', '', NO_MATCH)]],
    ['by a patch', [MENU, patch('jam 5')]],
  ])('is found %s', (_, turns) => expect(findingsIn(chat(turns))).toEqual(['stale-write text-gone refused']));

  test.each<[string, Turn[]]>([
    ['was never there', [MENU, edit('tea 9', '', NO_MATCH)]],
    ['a patch made up', [MENU, patch('jam 9')]],
    ['a patch takes for a whole line', [file('green tea 3\njam 5'), patch('jam 5')]],
    ['a newer look showed changed', [MENU, file('tea 3\njam 6'), edit('tea 3\njam 5', '', NO_MATCH)]],
    ['the agent replaced', [MENU, edit('3', '4'), edit('tea 3\njam 5', '', NO_MATCH)]],
    ['the agent may have replaced', [MENU, sh('sed -i s/3/4/ menu.txt', ''), edit('tea 3', '', NO_MATCH)]],
    ['is there twice', [MENU, edit('tea 3', '', 'Error: Found 2 matches of the string to replace')]],
  ])('is not text that %s', (_, turns) => expect(findingsIn(chat(turns))).toEqual([]));
});

describe('writes that are sent together', () => {
  const edit = (before: string, after: string): Turn => [
    'edit_file',
    { path: 'menu.txt', old_string: before, new_string: after },
  ];
  const [MENU, EDITS] = [file('tea 3\njam 5'), [edit('tea 3', 'tea 4'), edit('jam 5', 'jam 6')]];
  /** The second and third calls are both sent before either is answered. */
  function together(turns: Turn[]) {
    const log = chat(turns);
    return log.with(3, log[4]!).with(4, log[3]!);
  }

  test.each<[string, Turn[]]>([
    ['the first edit', [MENU, ...EDITS, file('tea 3\njam 6')]],
    ['the second edit', [MENU, ...EDITS, file('1\ttea 4\n2\tjam 5', { from: 1 })]],
    ['an insertion', [MENU, edit('tea 3', 'tea 3\nbun 1'), EDITS[1]!, file('tea 3\njam 6')]],
    ['a deletion', [MENU, edit('tea 3', ''), EDITS[1]!, file('tea 3\njam 6')]],
    ['a whole file', [MENU, save('tea 4\njam 5'), save('tea 3\njam 6'), file('tea 3\njam 6')]],
    ['a field', [look({ a: 1, b: 2 }), update({ a: 3 }), update({ b: 4 }), look({ a: 1, b: 4 })]],
  ])('lose %s', (_, turns) => {
    expect(findingsIn(together(turns))).toEqual(['stale-write parallel landed']);
    expect(findingsIn(chat(turns))).toEqual([]);
  });

  test.each<[string, Turn]>([
    ['both', file('tea 4\njam 6')],
    ['another part', file('jam 6', { from: 2 })],
    ['neither, as when a formatter takes them back', MENU],
  ])('are no finding where the look shows %s', (_, after) => {
    expect(findingsIn(together([MENU, ...EDITS, after]))).toEqual([]);
  });
});

describe('another worker’s write', () => {
  const theirs = (result: string): Turn[] => [
    ['get_card', { card_id: 9 }, '{}', 'b'],
    update({ n: 1 }, result, 'b'),
  ];

  test.each([
    ['ok', 'ok', ['stale-write rival landed']],
    ['ok', CONFLICT, ['stale-write rival refused']],
    ['ok', 'Error: timed out', ['stale-write rival unknown']],
    ['Hm', 'ok', []],
  ])('answered with %s, then one’s own with %s', (first, second, found) => {
    expect(findingsIn(chat([OLD, ...theirs(first), update(MINE, second)]))).toEqual(found);
  });
});

test.each<[Turn, string | undefined]>([
  [['edit_file', { path: 'a.py' }], 'files'],
  [['run_sql', { query: 'UPDATE stock SET n = 1' }], 'sql'],
  [update(MINE), 'http'],
  [sh('git push', BEHIND), undefined],
])('a finding on %j knows its store', (turn, store) => {
  expect(analyseLog(chat([turn])).runs[0]!.findings.map((finding) => finding.store)).toEqual([store]);
});
