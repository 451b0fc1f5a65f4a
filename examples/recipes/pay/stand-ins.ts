// npm install libsql
// Stand-ins for your database, your books and your payment provider, all in one folder.
import Database from 'libsql';
import { readFileSync } from 'node:fs';

const SENT = 'CREATE TABLE IF NOT EXISTS sent (key TEXT UNIQUE, invoice TEXT, cents INTEGER)';

export function standIns(folder: string) {
  const db = new Database(`${folder}/app.db`, { timeout: 5000 });
  db.exec(readFileSync(new URL('schema.sql', import.meta.url), 'utf8') + SENT);

  async function findInvoice(name: string) {
    const ids = readFileSync(`${folder}/invoices.txt`, 'utf8').split(/\s+/);
    return ids.find((id) => id.toLowerCase() === name.trim().toLowerCase());
  }

  /** The key is stored in the row that is the payment, so both are saved or neither is. */
  async function send(invoice: string, cents: number, key: string) {
    db.prepare('INSERT OR IGNORE INTO sent VALUES (?, ?, ?)').run(key, invoice, cents);
    const row = db.prepare('SELECT rowid FROM sent WHERE key = ?').get(key) as { rowid: number };
    return `receipt-${row.rowid}`;
  }

  const statement = () => ({ payments: db.prepare('SELECT invoice, cents FROM sent').all() });

  return { db, findInvoice, send, statement };
}
