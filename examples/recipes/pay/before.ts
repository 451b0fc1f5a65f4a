// npm install libsql
import type Database from 'libsql';

const RECORD = 'REPLACE INTO payments (invoice, cents, receipt) VALUES (?, ?, ?)';
const INVALID = 'Give an invoice that is in the books, and a whole number of cents above 0.';

const refused = (reason: string) => ({ paid: false as const, reason });

export function makeTools(
  db: Database.Database,
  findInvoice: (name: string) => Promise<string | undefined>, // its id in your books
  send: (invoice: string, cents: number, key: string) => Promise<string>, // gives a receipt
) {
  async function pay(name: string, cents: number) {
    const invoice = await findInvoice(name);
    if (!invoice || !Number.isSafeInteger(cents) || cents <= 0) return refused(INVALID);
    const receipt = await send(invoice, cents, crypto.randomUUID()); // a new key for each call
    db.prepare(RECORD).run(invoice, cents, receipt);
    return { paid: true, receipt };
  }

  return { pay };
}
