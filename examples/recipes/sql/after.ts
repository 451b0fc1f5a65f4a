// npm install libsql
import type Database from 'libsql';
import { createHash } from 'node:crypto';

// As JSON, because libsql cuts plain text short at a NUL.
const SELECT = 'SELECT json_quote(body) AS json FROM documents WHERE name = :name';
// Each statement checks and writes in one step. If its check fails, it changes no row.
const CREATE = `INSERT INTO documents (name, body) VALUES (:name, :text)
  ON CONFLICT (name) DO NOTHING`;
const UPDATE = `UPDATE documents SET body = :text
  WHERE name = :name AND body = :old COLLATE BINARY`;
const STALE =
  'The document is not at that version. Read it again, and redo your edit on what it holds now. ' +
  'Look first for any write that you already sent: it may have been saved.';

const refused = (reason: string) => ({ saved: false as const, reason });

function versionOf(name: string, text: string | null): string {
  const hash = createHash('sha256').update(name);
  if (text !== null) hash.update('\0').update(text);
  return hash.digest('hex').slice(0, 16);
}

// const tools = makeTools(new Database('app.db', { timeout: 5000 }));
export function makeTools(db: Database.Database) {
  function read(name: string) {
    const row = db.prepare(SELECT).get({ name }) as { json: string } | undefined;
    const text: string | null = row ? JSON.parse(row.json) : null;
    return { text, version: versionOf(name, text) };
  }

  function write(name: string, text: string, version: string) {
    const old = read(name).text;
    if (versionOf(name, old) !== version) return refused(STALE);
    const { changes } = db.prepare(old === null ? CREATE : UPDATE).run({ name, text, old });
    return changes ? { saved: true as const, version: versionOf(name, text) } : refused(STALE);
  }

  return { read, write };
}
