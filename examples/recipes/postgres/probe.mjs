import { basename } from 'node:path';

// TOOLS names the file to race: before.py, after.py, before.ts or after.ts.
const [recipe, language] = (process.env.TOOLS ?? 'after.py').split('.');
const [command, ...start] =
  language === 'py' ? ['python', 'mcp_server.py'] : ['node', '--import', 'tsx', 'mcp-server.ts'];
const cwd = import.meta.dirname;

// It adds a row for each case, so use a scratch database.
const url = process.env.DATABASE_URL;
if (!url) throw new Error('Set DATABASE_URL to a database that has the table in schema.sql.');

export default {
  server: () => ({ command, args: [...start, url, recipe], cwd }),
  read: (folder) => ({ tool: 'read', args: { name: basename(folder) } }),
  write(folder, seen, mark) {
    const { text, version = '' } = JSON.parse(seen);
    return {
      tool: 'write',
      args: { name: basename(folder), text: `${text ?? ''}${mark}\n`, version },
    };
  },
  saved: (reply) => JSON.parse(reply).saved,
};
