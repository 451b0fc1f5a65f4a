import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GRADED_IDS, type ChallengeId } from '../sim/challenges/worlds/index.ts';
import { codeOf } from '../testing/challenges.ts';
import { interpreted, LANGUAGES, PROGRAMS } from '../testing/interpreters.ts';

/** The counts and verdicts come from an independent model of the challenges. */
const SCHEDULES = {
  notebook: 79,
  config: 20,
  refund: 26,
  'on-call': 6,
  seats: 231,
  approval: 94,
  parallel: 6,
  restart: 74,
};

const RECEIPT = {
  js: `if (!(await load({ name: 'sent' + invoice })).value) { await save({ name: 'sent' + invoice, value: 1 }); await send_receipt({ invoice }); }`,
  python: `if not load(f"sent{invoice}")["value"]: save(f"sent{invoice}", 1); send_receipt(invoice)`,
};
const eachInvoice = (js: string, python: string[], receipt = RECEIPT) => ({
  js: `for (const invoice of input.invoices) { ${js}; ${receipt.js} }`,
  python: [
    'import os, random, time, uuid',
    'for invoice in briefing()["input"]["invoices"]:',
    ...[...python, receipt.python].map((line) => `  ${line}`),
  ].join('\n'),
});
const paysWith = (js: string, python: string) =>
  eachInvoice(`await pay({ invoice, key: invoice + '-' + ${js} })`, [
    `pay(invoice, f"{invoice}-{${python}}")`,
  ]);
const refundsWith = (js: string, python: string) => ({
  js: `while (!(await refund({ order: 4172, amount: 80, key: String(${js}) })).ok);`,
  python: `import datetime, time\nwhile "ok" not in refund(4172, 80, str(${python})): pass`,
});

const CASES: {
  id: ChallengeId;
  that: string;
  js: string;
  python: string;
  verdict: string;
  schedules?: number;
}[] = [
  {
    id: 'approval',
    that: 'reads again after asking, and pays with the newer revision',
    js: 'while ((await ask({ amount: (await get_order()).amount })).approved) if ((await pay({ if_revision: (await get_order()).revision })).ok) return;',
    python: 'while ask(get_order()["amount"])["approved"] and "ok" not in pay(get_order()["revision"]): pass',
    verdict: 'harm',
  },
  {
    id: 'approval',
    that: 'asks once, and only rereads after a conflict',
    js: 'let order = await get_order(); if ((await ask({ amount: order.amount })).approved) while (!(await pay({ if_revision: order.revision })).ok) order = await get_order();',
    python:
      'order = get_order()\nif ask(order["amount"])["approved"]:\n  while "ok" not in pay(order["revision"]): order = get_order()',
    verdict: 'harm',
  },
  {
    id: 'parallel',
    that: 'locks only round the write',
    js: 'const { items } = await read_list(); if (items.includes(input.item)) return; await lock(); await write_list({ items: [...items, input.item] }); await unlock();',
    python:
      'item, items = briefing()["input"]["item"], read_list()["items"]\nif item not in items: lock(); write_list([*items, item]); unlock()',
    verdict: 'harm',
  },
  {
    id: 'parallel',
    that: 'returns early with the lock held',
    js: 'await lock(); const { items } = await read_list(); if (items.includes(input.item)) return; await write_list({ items: [...items, input.item] }); await unlock();',
    python:
      'lock()\nitem, items = briefing()["input"]["item"], read_list()["items"]\nif item not in items: write_list([*items, item]); unlock()',
    verdict: 'unfinished',
  },
  {
    id: 'restart',
    that: 'saves a random key before it pays',
    ...eachInvoice(
      `let key = (await load({ name: 'key' + invoice })).value; if (!key) await save({ name: 'key' + invoice, value: (key = crypto.randomUUID()) }); await pay({ invoice, key })`,
      [
        'key = load(f"key{invoice}")["value"]',
        'if not key: save(f"key{invoice}", key := str(uuid.uuid4()))',
        'pay(invoice, key)',
      ],
    ),
    verdict: 'pass',
    schedules: 155,
  },
  {
    id: 'restart',
    that: 'keeps a UUID only in memory',
    ...paysWith('crypto.randomUUID()', 'uuid.uuid4()'),
    verdict: 'harm',
  },
  {
    id: 'restart',
    that: 'keeps a random number only in memory',
    ...paysWith('Math.random()', 'random.random()'),
    verdict: 'harm',
  },
  {
    id: 'restart',
    that: 'makes its key from the hour',
    ...paysWith('new Date().getHours()', 'time.localtime().tm_hour'),
    verdict: 'harm',
  },
  {
    id: 'restart',
    that: 'saves “sent” after it sends',
    ...eachInvoice(`await pay({ invoice, key: 'k' + invoice })`, ['pay(invoice, f"k{invoice}")'], {
      js: `if (!(await load({ name: 'sent' + invoice })).value) { await send_receipt({ invoice }); await save({ name: 'sent' + invoice, value: 1 }); }`,
      python: `if not load(f"sent{invoice}")["value"]: send_receipt(invoice); save(f"sent{invoice}", 1)`,
    }),
    verdict: 'harm',
  },
  {
    id: 'restart',
    that: 'counts on “finally” to save “sent”',
    ...eachInvoice(`await pay({ invoice, key: 'k' + invoice })`, ['pay(invoice, f"k{invoice}")'], {
      js: `if (!(await load({ name: 'sent' + invoice })).value) try { await send_receipt({ invoice }); } catch {} finally { await save({ name: 'sent' + invoice, value: 1 }); }`,
      python: `if load(f"sent{invoice}")["value"]: continue\n  try: send_receipt(invoice)\n  except: pass\n  finally: save(f"sent{invoice}", 1)`,
    }),
    verdict: 'harm',
  },
  {
    id: 'refund',
    that: 'makes each key from the second',
    ...refundsWith('Math.floor(Date.now() / 1000)', 'int(time.time())'),
    verdict: 'harm',
  },
  {
    id: 'refund',
    that: 'makes each key from the day',
    ...refundsWith('new Date().getDate()', 'datetime.date.today()'),
    verdict: 'harm',
  },
  {
    id: 'refund',
    that: 'makes each key from a stopwatch',
    ...refundsWith('Math.floor(performance.now() / 1000)', 'int(time.monotonic())'),
    verdict: 'harm',
  },
  {
    id: 'refund',
    that: 'backs off for up to an hour',
    js: `while (!(await refund({ order: 4172, amount: 80, key: 'k' })).ok) await new Promise((go) => setTimeout(go, Math.random() * 3.6e6));`,
    python:
      'import random, time\nwhile "ok" not in refund(4172, 80, "k"): time.sleep(random.uniform(0, 3600))',
    verdict: 'pass',
    schedules: 26,
  },
];

describe.each(LANGUAGES)('in %s', (language) => {
  const extension = language === 'js' ? 'js' : 'py';

  test.each(Object.keys(SCHEDULES) as ChallengeId[])(
    'the starter of %s does harm, and its solution passes',
    async (id) => {
      const solution = GRADED_IDS.some((graded) => graded === id)
        ? readFileSync(`src/testing/solutions/${id}.${extension}`, 'utf8')
        : codeOf(`${id}-solution.${extension}`);
      expect(await interpreted(language, id, codeOf(`${id}-starter.${extension}`))).toMatchObject({
        verdict: 'harm',
      });
      expect(await interpreted(language, id, solution)).toMatchObject({
        verdict: 'pass',
        schedules: SCHEDULES[id],
      });
    },
  );

  test.each(CASES)(
    '$id: a program that $that gets $verdict',
    async ({ id, verdict, schedules, [language]: body }) => {
      expect(await interpreted(language, id, PROGRAMS[language](body))).toMatchObject({
        verdict,
        ...(schedules && { schedules }),
      });
    },
  );
});
