// npm install pg
import { createHash } from 'node:crypto';
import type pg from 'pg';

// Each statement checks and writes in one step. If its check fails, it changes no row.
const CREATE = 'INSERT INTO documents (name, body) VALUES ($1, $2) ON CONFLICT (name) DO NOTHING';
const UPDATE = 'UPDATE documents SET body = $2 WHERE name = $1 AND body COLLATE "C" = $3';
const SERIALIZATION_FAILURE = '40001'; // how the check fails under REPEATABLE READ and above
const STALE =
  'The document is not at that version. Read it again, and redo your edit on what it holds now. ' +
  'Look first for any write that you already sent: it may have been saved.';

const refused = (reason: string) => ({ saved: false as const, reason });

function versionOf(name: string, text: string | null): string {
  const hash = createHash('sha256').update(name);
  if (text !== null) hash.update('\0').update(text);
  return hash.digest('hex').slice(0, 16);
}

// const tools = makeTools(new pg.Pool({ connectionString: URL }));
export function makeTools(db: pg.Pool) {
  async function read(name: string) {
    const { rows } = await db.query('SELECT body FROM documents WHERE name = $1', [name]);
    const text: string | null = rows[0]?.body ?? null;
    return { text, version: versionOf(name, text) };
  }

  async function write(name: string, text: string, version: string) {
    const old = (await read(name)).text;
    if (versionOf(name, old) !== version) return refused(STALE);
    const sent =
      old === null ? db.query(CREATE, [name, text]) : db.query(UPDATE, [name, text, old]);
    const { rowCount } = await sent.catch((error: pg.DatabaseError) => {
      if (error.code === SERIALIZATION_FAILURE) return { rowCount: 0 };
      throw error;
    });
    return rowCount ? { saved: true as const, version: versionOf(name, text) } : refused(STALE);
  }

  return { read, write };
}
