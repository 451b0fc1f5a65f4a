// npm install @modelcontextprotocol/server zod pg
// Have your client run: npx tsx mcp-server.ts DATABASE_URL
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import pg from 'pg';
import { z } from 'zod';

const READ = "Read a document's text and version. The text is null if it does not exist.";
const WRITE = "Replace a document's whole text. Pass the version that you read it at.";
// A refusal is an ordinary result. Some clients throw on isError, and the model would not see it.
const answer = (reply: object) => ({
  content: [{ type: 'text' as const, text: JSON.stringify(reply) }],
});

const [url, recipe = 'after'] = process.argv.slice(2); // The probe may name 'before'.
if (!url) throw new Error('Name the URL of the database.');

serveStdio(async () => {
  const { makeTools }: typeof import('./after.ts') = await import(`./${recipe}.ts`);
  const pool = new pg.Pool({ connectionString: url, allowExitOnIdle: true });
  const tools = makeTools(pool.on('error', console.error)); // A dropped connection is replaced.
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
