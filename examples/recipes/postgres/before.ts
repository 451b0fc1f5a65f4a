// npm install pg
import type pg from 'pg';

const UPSERT = `INSERT INTO documents (name, body) VALUES ($1, $2)
  ON CONFLICT (name) DO UPDATE SET body = $2`;

// const tools = makeTools(new pg.Pool({ connectionString: URL }));
export function makeTools(db: pg.Pool) {
  async function read(name: string) {
    const { rows } = await db.query('SELECT body FROM documents WHERE name = $1', [name]);
    const text: string | null = rows[0]?.body ?? null;
    return { text };
  }

  async function write(name: string, text: string) {
    await db.query(UPSERT, [name, text]);
    return { saved: true };
  }

  return { read, write };
}
