import { describe, expect, test } from 'vitest';
import { chat, findingsIn, type Turn } from '../../testing/logs.ts';
import { analyseLog } from '../index.ts';

const [LOST, OK] = ['{"error": "timeout"}', '{"ok": true}'];
const RETRY = ['blind-retry landed'];
const sh = (command: string, result: string): Turn => ['bash', { command }, result];

describe.each<[string, (key: string) => object]>([
  ['idempotency_key', (key) => ({ idempotency_key: key })],
  ['a bare key', (key) => ({ key })],
  ['request_id', (key) => ({ request_id: key })],
  ['a header', (key) => ({ headers: { 'Idempotency-Key': key } })],
])('a payment with %s', (_, keyed) => {
  const pay = (key: string, result: string, amount = 80): Turn => [
    'charge',
    { amount, ...keyed(key) },
    result,
  ];

  test.each<[string, Turn[], string[]]>([
    ['is safe under the same key', [pay('a', LOST), pay('a', OK), pay('a', OK)], []],
    ['is retried blind under a new key', [pay('a', LOST), pay('b', OK)], RETRY],
    ['is repeated under a new key', [pay('a', OK), pay('b', OK)], ['repeated-write landed']],
    ['may take a new key after a plain refusal', [pay('a', 'Error: declined'), pay('b', OK)], []],
    ['may be followed by another', [pay('a', LOST), pay('b', OK, 5)], []],
  ])('%s', (_, turns, found) => expect(findingsIn(chat(turns))).toEqual(found));
});

test('a key that only the retry has protects nothing, and a store’s key is its resource', () => {
  expect(
    findingsIn(
      chat([
        ['pay', { n: 1 }, LOST],
        ['pay', { n: 1, key: 'a' }, OK],
      ]),
    ),
  ).toEqual(RETRY);
  expect(findingsIn(chat(['a', 'b'].map((key): Turn => ['put', { key, value: 1 }, OK])))).toEqual([]);
});

describe('a command that posts', () => {
  const [TIMED_OUT, DONE] = ['Exit code: 124\ncommand timed out', 'Exit code: 0'];
  const curl = (key: string) => `curl https://example.com/pay -H 'Idempotency-Key: ${key}' -d n=1`;

  test.each([
    'gh issue comment 7 --body Fixed',
    'git commit -am x && gh pr create --fill',
    'gh api repos/o/r/issues -f title=x',
    'curl -X POST https://example.com/pay',
    'curl "$API/pay" --json {}',
  ])('is retried blind: %s', (line) => {
    expect(findingsIn(chat([sh(line, TIMED_OUT), sh(line, DONE)]))).toEqual(RETRY);
    expect(findingsIn(chat([sh(line, 'Exit code: 7\nConnection refused'), sh(line, DONE)]))).toEqual([]);
  });

  test('is safe only under the same key', () => {
    expect(findingsIn(chat([sh(curl('a'), TIMED_OUT), sh(curl('a'), DONE)]))).toEqual([]);
    expect(findingsIn(chat([sh(curl('a'), TIMED_OUT), sh(curl('b'), DONE)]))).toEqual(RETRY);
  });

  test('may be a query that is asked twice, unless it is a comment', () => {
    const twice = (line: string) => findingsIn(chat([sh(line, DONE), sh(line, DONE)]));
    expect(twice('curl https://example.com/graphql -d q')).toEqual([]);
    expect(twice('gh pr comment 7 --body Hi')).toEqual(['repeated-write landed']);
  });
});

describe.each<[string, (reply: object) => string]>([
  ['JSON', (reply) => JSON.stringify(reply, null, 2)],
  [
    'Python',
    (reply) =>
      JSON.stringify(reply)
        .replaceAll('"', "'")
        .replace('true', 'True')
        .replace('true', 'True')
        .replace('false', 'False')
        .replace('null', 'None'),
  ],
  ['an MCP block', (reply) => JSON.stringify({ type: 'text', text: JSON.stringify(reply) })],
])('the recipes’ replies, as %s', (_, told) => {
  const read = (text: string | null, version: string): Turn => [
    'read',
    { name: 'list' },
    told({ text, version }),
  ];
  const write = (text: string, version: string, reply: object | string): Turn => [
    'write',
    { name: 'list', text, version },
    typeof reply === 'string' ? reply : told(reply),
  ];
  const pay = (reply: object | string): Turn => [
    'pay',
    { invoice: 'A', cents: 5 },
    typeof reply === 'string' ? reply : told(reply),
  ];
  const SAVED = { saved: true, version: 'z' };
  const STALE = {
    saved: false,
    reason: 'The document is not at that version. Read it again: it may have been saved.',
  };
  const paid = (repeat: boolean) => ({ paid: true, receipt: 'r', repeat });

  test.each<[string, Turn[], string[]]>([
    ['a new document', [read(null, 'a'), write('tea', 'a', SAVED)], []],
    [
      'a refusal that is mended',
      [
        read('milk', 'a'),
        write('milk\ntea', 'a', STALE),
        read('milk\neggs', 'b'),
        write('milk\neggs\ntea', 'b', SAVED),
      ],
      ['stale-write refusal refused'],
    ],
    [
      'old text under a new version',
      [read('milk', 'a'), read('milk\neggs', 'b'), write('milk\ntea', 'b', SAVED)],
      ['stale-write undone landed'],
    ],
    [
      'a refusal for another reason',
      [read('milk', 'a'), write('tea', 'a', { saved: false, reason: 'It is read-only.' })],
      [],
    ],
    [
      'a write that is sent again',
      [read('milk', 'a'), write('tea', 'a', LOST), write('tea', 'a', SAVED)],
      [],
    ],
    ['a payment whose reply was lost', [pay(LOST), pay(paid(true))], []],
    ['a payment whose request was lost', [pay(LOST), pay(paid(false))], []],
    ['a payment that is asked for twice', [pay(paid(false)), pay(paid(true))], []],
    ['a payment that is made twice', [pay(paid(false)), pay(paid(false))], ['repeated-write landed']],
    ['a payment that is refused', [pay({ paid: false, reason: 'Another amount.' })], []],
  ])('%s', (_, turns, found) => {
    const { coverage } = analyseLog(chat(turns));
    const lost = turns.filter((turn) => turn[2] === LOST).length;
    expect([findingsIn(chat(turns)), coverage.writes - coverage.outcomesKnown]).toEqual([found, lost]);
  });
});

test('an effect made twice leads to the recipe that pays once', () => {
  const send: Turn = ['send_email', { to: 'a' }, 'Sent.'];
  expect(analyseLog(chat([send, send])).runs[0]!.findings[0]!.store).toBe('pay');
});
