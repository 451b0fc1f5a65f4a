// npm install libsql
import type Database from 'libsql';

const KEY_SECONDS = 23 * 3600; // a little less than your provider keeps a key
const CLAIM = `INSERT INTO payments (invoice, cents) VALUES (?, ?)
  ON CONFLICT (invoice) DO NOTHING`;
const CLAIMED = `SELECT cents, receipt, strftime('%s') - started AS age
  FROM payments WHERE invoice = ?`;
const RECORD = 'UPDATE payments SET receipt = ? WHERE invoice = ?';
const INVALID = 'Give an invoice that is in the books, and a whole number of cents above 0.';
const OTHER_AMOUNT = 'That invoice already has a payment of another amount. Tell the user.';
const UNKNOWN = 'An earlier try may have paid it. Ask the user to check with the provider.';

type Claim = { cents: number; receipt: string | null; age: number };

const refused = (reason: string) => ({ paid: false as const, reason });

export function makeTools(
  db: Database.Database,
  findInvoice: (name: string) => Promise<string | undefined>, // its id in your books
  send: (invoice: string, cents: number, key: string) => Promise<string>, // gives a receipt
) {
  async function pay(name: string, cents: number) {
    const invoice = await findInvoice(name);
    if (!invoice || !Number.isSafeInteger(cents) || cents <= 0) return refused(INVALID);
    // The claim is stored before any money moves, so it outlives a crash.
    const repeat = !db.prepare(CLAIM).run(invoice, cents).changes;
    const claim = db.prepare(CLAIMED).get(invoice) as Claim;
    if (claim.cents !== cents) return refused(OTHER_AMOUNT);
    if (claim.receipt === null) {
      if (claim.age > KEY_SECONDS) return refused(UNKNOWN);
      // Every try has the same key, so the provider pays for only one of them.
      claim.receipt = await send(invoice, cents, `pay-invoice-${invoice}`);
      db.prepare(RECORD).run(claim.receipt, invoice);
    }
    return { paid: true as const, receipt: claim.receipt, repeat };
  }

  return { pay };
}
