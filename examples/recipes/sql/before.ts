// npm install libsql
import type Database from 'libsql';

// As JSON, because libsql cuts plain text short at a NUL.
const SELECT = 'SELECT json_quote(body) AS json FROM documents WHERE name = :name';
const UPSERT = `INSERT INTO documents (name, body) VALUES (:name, :text)
  ON CONFLICT (name) DO UPDATE SET body = :text`;

// const tools = makeTools(new Database('app.db', { timeout: 5000 }));
export function makeTools(db: Database.Database) {
  function read(name: string) {
    const row = db.prepare(SELECT).get({ name }) as { json: string } | undefined;
    const text: string | null = row ? JSON.parse(row.json) : null;
    return { text };
  }

  function write(name: string, text: string) {
    db.prepare(UPSERT).run({ name, text });
    return { saved: true };
  }

  return { read, write };
}
