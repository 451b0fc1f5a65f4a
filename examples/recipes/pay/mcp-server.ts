// npm install @modelcontextprotocol/server zod libsql
// Have your client run: npx tsx mcp-server.ts FOLDER
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { standIns } from './stand-ins.ts';

const PAY = 'Pay an invoice. Calling again for the same invoice never pays it twice.';
// A refusal is an ordinary result. Some clients throw on isError, and the model would not see it.
const answer = (reply: object) => ({
  content: [{ type: 'text' as const, text: JSON.stringify(reply) }],
});

const [folder, recipe = 'after'] = process.argv.slice(2); // The probe may name 'before'.
if (!folder) throw new Error('Name the folder of the stand-ins.');

serveStdio(async () => {
  const { makeTools }: typeof import('./after.ts') = await import(`./${recipe}.ts`);
  const { db, findInvoice, send, statement } = standIns(folder);
  const tools = makeTools(db, findInvoice, send);
  const server = new McpServer({ name: 'payments', version: '1.0.0' });
  server.registerTool(
    'pay',
    { description: PAY, inputSchema: z.object({ invoice: z.string(), cents: z.int() }) },
    async ({ invoice, cents }) => answer(await tools.pay(invoice, cents)),
  );
  server.registerTool('statement', { description: 'List every payment that was made.' }, () =>
    answer(statement()),
  );
  return server;
});
