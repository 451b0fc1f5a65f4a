import { appendFileSync } from 'node:fs';

// TOOLS names the file to race: before.py, after.py, before.ts or after.ts.
const [recipe, language] = (process.env.TOOLS ?? 'after.py').split('.');
const [command, ...start] =
  language === 'py' ? ['python', 'mcp_server.py'] : ['node', '--import', 'tsx', 'mcp-server.ts'];
const cwd = import.meta.dirname;

export default {
  server: (folder) => ({ command, args: [...start, folder, recipe], cwd }),
  read: () => ({ tool: 'statement' }),
  write(folder, seen, mark) {
    appendFileSync(`${folder}/invoices.txt`, `${mark}\n`); // Each mark is a new invoice.
    return { tool: 'pay', args: { invoice: mark, cents: 1200 } };
  },
  saved: (reply) => JSON.parse(reply).paid,
};
