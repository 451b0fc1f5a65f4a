import Database from 'libsql';
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { assertRefused } from './callers.js';
import { testContract } from './contract.js';
import { NO_POSTGRES } from './postgres.js';
import { newFolder } from './project.js';

const SCHEMA = fs.readFileSync('examples/recipes/sql/schema.sql', 'utf8');
const put = (name, text) =>
  `INSERT INTO documents VALUES ('${name}', '${text}') ON CONFLICT (name) DO UPDATE SET body = '${text}'`;

function colleague(run) {
  return {
    put: (name, text) => run(put(name, text)),
    remove: (name) => run(`DELETE FROM documents WHERE name = '${name}'`),
  };
}

/** The tool reads around an open transaction, and its own statement then waits for that to commit. */
async function commitDuringWrite(tools, run, blocked) {
  for (const text of ['milk', 'MILK']) {
    const { version } = await tools.read('list');
    await run(`BEGIN; ${put('list', text)}`);
    const writing = tools.write('list', 'tea', version);
    await blocked();
    await run('COMMIT');
    assertRefused(await writing);
    assert.equal((await tools.read('list')).text, text);
  }
}

export function describeSql(caller, postgres) {
  describe('SQLite', () => {
    function open(context, schema = SCHEMA) {
      const file = `${newFolder()}/app.db`;
      const db = new Database(file, { timeout: 5000 });
      db.exec(schema);
      context.after(() => db.close());
      const run = (sql) => db.exec(sql);
      return { tools: caller().tools('sql', file), run, ...colleague(run) };
    }
    testContract(open);

    test('an edit between the tool’s own read and its statement is kept, whatever the collation', (context) => {
      const { tools, run } = open(context, SCHEMA.replace('NOT NULL', 'NOT NULL COLLATE NOCASE'));
      return commitDuringWrite(tools, run, () => setTimeout(200));
    });

    test('text with a NUL in it is kept whole', async (context) => {
      const { tools } = open(context);
      await tools.append('list', 'a\0b');
      await tools.append('list', 'c');
      assert.equal((await tools.read('list')).text, 'a\0bc');
    });
  });

  describe('PostgreSQL', { skip: NO_POSTGRES }, () => {
    const run = (sql) => postgres().pool.query(sql);
    async function open(_, query = '') {
      await run('DELETE FROM documents');
      return { tools: caller().tools('postgres', postgres().url + query), ...colleague(run) };
    }
    testContract(open);

    for (const level of ['read committed', 'repeatable read', 'serializable'])
      test(`an edit between the tool’s own read and its statement is kept, under ${level}`, async (context) => {
        const option = `-c default_transaction_isolation=${level.replace(' ', '\\ ')}`;
        const { tools } = await open(context, `?options=${encodeURIComponent(option)}`);
        const other = await postgres().pool.connect();
        context.after(() => other.release(true));
        async function blocked() {
          while ((await run('SELECT FROM pg_locks WHERE NOT granted')).rowCount === 0)
            await setTimeout(5, null, { signal: context.signal });
        }
        await commitDuringWrite(tools, (sql) => other.query(sql), blocked);
      });
  });
}
