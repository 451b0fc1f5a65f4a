// mcp-server-sqlite. Each write sets a row to what was read, plus a word.
import { execFileSync } from 'node:child_process';

const TABLE = "CREATE TABLE list (body TEXT); INSERT INTO list VALUES ('milk');";
const RUN = 'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])';

export const bodyIn = (reply) => /'body': '(.*)'/.exec(reply)[1];
export const update = (how) => ({ tool: 'write_query', args: { query: `UPDATE list SET ${how}` } });

export default {
  setup: (folder) => execFileSync('python3', ['-c', RUN, `${folder}/list.db`, TABLE]),
  server: (folder) => ({ command: 'mcp-server-sqlite', args: ['--db-path', `${folder}/list.db`] }),
  read: () => ({ tool: 'read_query', args: { query: 'SELECT body FROM list' } }),
  write: (folder, seen, mark) => update(`body = '${bodyIn(seen)} ${mark}'`),
  saved: (reply) => reply.includes("'affected_rows': 1"),
};
