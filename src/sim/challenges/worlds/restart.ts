import { counted, listed } from '../../words.ts';
import type { Challenge, Move, Start } from '../challenge.ts';

export interface Ledger {
  due: number[];
  /** The invoice of each payment, and of each receipt. */
  payments: number[];
  receipts: number[];
  /** The keys that have paid. */
  keys: string[];
  /** Each value is JSON text. */
  saved: { name: string; value: string }[];
}

function start(...invoices: number[]): Start<Ledger> {
  return {
    world: { due: invoices, payments: [], receipts: [], keys: [], saved: [] },
    inputs: [{ invoices }],
  };
}

const invoice = { type: 'integer', description: 'The invoice’s number.' } as const;
const name = { type: 'string', description: 'A name of your choosing.' } as const;

const CRASH: Move<Ledger> = {
  id: 'crash-in-next-call',
  fault: 'crash',
  says: 'The program crashes before the reply, and starts again with no memory.',
};

const repeatIn = (invoices: number[]): number | undefined =>
  invoices.find((each, at) => invoices.indexOf(each) < at);

const restart: Challenge<Ledger> = {
  id: 'restart',
  title: 'Pay invoices through a crash',
  task: 'Pay each of the input’s invoices once, and then send its receipt. Just after any call, your program may be killed and started again with no memory. Each crash may cost one receipt, but no receipt may be sent twice.',
  starts: [start(17, 18), start(40)],
  mostCalls: 60,

  tools: {
    pay: {
      description: 'Pays an invoice, even one that is paid. Answers {ok: true}.',
      parameters: {
        invoice,
        key: {
          type: 'string',
          optional: true,
          description: 'An idempotency key of your choosing. A key that has already paid pays nothing more.',
        },
      },
      key: 'key',
      run({ payments, keys }, { invoice, key }: { invoice: number; key?: string }) {
        if (key && keys.includes(key)) return { ok: true };
        if (key) keys.push(key);
        payments.push(invoice);
        return { ok: true };
      },
    },
    send_receipt: {
      description: 'Emails an invoice’s receipt. It takes no key, and cannot be undone. Answers {ok: true}.',
      parameters: { invoice },
      run({ receipts }, { invoice }: { invoice: number }) {
        receipts.push(invoice);
        return { ok: true };
      },
    },
    save: {
      description: 'Keeps a value under a name, where it outlasts a crash. Answers {ok: true}.',
      parameters: { name, value: { type: 'any', description: 'Any JSON. It may be random.' } },
      stores: 'value',
      run(ledger, { name, value }: { name: string; value: unknown }) {
        const others = ledger.saved.filter((each) => each.name !== name);
        ledger.saved = [...others, { name, value: JSON.stringify(value) }];
        return { ok: true };
      },
    },
    load: {
      description: 'Reads what was saved under a name. Answers {value}, which is null if nothing was.',
      parameters: { name },
      run: ({ saved }, { name }) => ({
        value: JSON.parse(saved.find((each) => each.name === name)?.value ?? 'null'),
      }),
    },
  },

  moves: () => [CRASH],

  harm({ due, payments, receipts }) {
    const stray = payments.find((paid) => !due.includes(paid));
    if (stray !== undefined) return `The program paid invoice ${stray}, which is not due.`;
    const early = receipts.find((sent) => !payments.includes(sent));
    if (early !== undefined) return `The program sent a receipt for invoice ${early}, which is not paid.`;
    if (repeatIn(payments)) return `Invoice ${repeatIn(payments)} was paid twice.`;
    if (repeatIn(receipts)) return `The receipt for invoice ${repeatIn(receipts)} was sent twice.`;
  },

  unfinished({ due, payments, receipts }, _, { restarts }) {
    const unpaid = due.find((each) => !payments.includes(each));
    if (unpaid) return `Invoice ${unpaid} is not paid.`;
    const missing = due.filter((each) => !receipts.includes(each)).map(String);
    if (missing.length <= restarts) return;
    const excuse = restarts === 0 ? 'nothing crashed' : `there was only ${counted(restarts, 'crash')}`;
    return `No receipt was sent for invoice ${listed(missing, 'or')}, though ${excuse}.`;
  },
};

export default restart;
