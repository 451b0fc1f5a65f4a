// npm install @modelcontextprotocol/server zod
// Have your client run: npx tsx mcp-server.ts BASE_URL
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const READ = "Read a document's text and version. The text is null if it does not exist.";
const WRITE = "Replace a document's whole text. Pass the version that you read it at.";
// A refusal is an ordinary result. Some clients throw on isError, and the model would not see it.
const answer = (reply: object) => ({
  content: [{ type: 'text' as const, text: JSON.stringify(reply) }],
});

const [base, recipe = 'after'] = process.argv.slice(2); // The probe may name 'before'.
if (!base) throw new Error('Name the URL that holds the documents.');

serveStdio(async () => {
  const { makeTools }: typeof import('./after.ts') = await import(`./${recipe}.ts`);
  const tools = makeTools(base);
  const server = new McpServer({ name: 'documents', version: '1.0.0' });
  const [name, text, version] = [z.string(), z.string(), z.string()];
  server.registerTool(
    'read',
    { description: READ, inputSchema: z.object({ name }) },
    async (given) => answer(await tools.read(given.name)),
  );
  server.registerTool(
    'write',
    { description: WRITE, inputSchema: z.object({ name, text, version }) },
    async (given) => answer(await tools.write(given.name, given.text, given.version)),
  );
  return server;
});
