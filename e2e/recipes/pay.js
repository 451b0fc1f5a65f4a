import Database from 'libsql';
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { describe, test } from 'node:test';
import { startCaller } from './callers.js';
import { newFolder } from './project.js';

export function describePay(caller, lang) {
  function open(context) {
    const folder = newFolder();
    fs.writeFileSync(`${folder}/invoices.txt`, 'INV-1\nINV-2\n');
    const db = new Database(`${folder}/app.db`, { timeout: 5000 });
    context.after(() => db.close());
    return {
      db,
      pay: (invoice, cents, fault, by = caller()) => by.tools('pay', { folder, fault }).pay(invoice, cents),
      sent: () => db.prepare('SELECT invoice, cents FROM sent').raw().all().map(String),
    };
  }
  const paid = (number, repeat) => ({ paid: true, receipt: `receipt-${number}`, repeat });

  describe('payments', () => {
    test('a forgotten turn pays once, however it spells the invoice, and a second invoice is paid', async (context) => {
      const { pay, sent } = open(context);
      assert.deepEqual(await pay('INV-1', 500), paid(1, false));
      assert.deepEqual(await pay(' inv-1', 500), paid(1, true));
      assert.deepEqual(await pay('INV-2', 500), paid(2, false));
      assert.deepEqual(sent(), ['INV-1,500', 'INV-2,500']);
    });

    test('another amount, an invented invoice and a bad amount are refused', async (context) => {
      const { pay, sent } = open(context);
      for (const [invoice, cents] of [
        ['INV-1-again', 500],
        ['INV-1', 0],
        ['INV-1', 5.5],
      ])
        assert.match((await pay(invoice, cents)).reason, /^Give an invoice/);
      await pay('INV-1', 500, 'the reply is lost');
      assert.match((await pay('INV-1', 600)).reason, /another amount/);
      assert.deepEqual(sent(), ['INV-1,500']);
    });

    test('calls at once pay once', async (context) => {
      const { pay, sent } = open(context);
      const replies = await Promise.all([1, 2, 3, 4].map(() => pay('INV-1', 500)));
      assert.deepEqual(
        replies.map(({ receipt }) => receipt),
        Array(4).fill('receipt-1'),
      );
      assert.deepEqual(sent(), ['INV-1,500']);
    });

    test('a lost reply, or a crash just after paying, pays once', async (context) => {
      const { pay, sent } = open(context);
      assert.match((await pay('INV-1', 500, 'the reply is lost')).error, /lost/);
      assert.match((await pay('INV-2', 700, 'crash', startCaller(lang))).error, /ended/);
      assert.deepEqual([await pay('INV-1', 500), await pay('INV-2', 700)], [paid(1, true), paid(2, true)]);
      assert.deepEqual(sent(), ['INV-1,500', 'INV-2,700']);
    });

    test('nothing is sent again once the provider may have forgotten the key', async (context) => {
      const { pay, sent, db } = open(context);
      await pay('INV-1', 500);
      await pay('INV-2', 700, 'the reply is lost');
      db.exec('UPDATE payments SET started = started - 24 * 3600; UPDATE sent SET key = NULL');
      assert.deepEqual(await pay('INV-1', 500), paid(1, true));
      assert.match((await pay('INV-2', 700)).reason, /check with the provider/);
      assert.deepEqual(sent(), ['INV-1,500', 'INV-2,700']);
    });
  });
}
