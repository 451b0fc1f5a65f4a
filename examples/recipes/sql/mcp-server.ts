// npm install @modelcontextprotocol/server zod libsql
// Have your client run: npx tsx mcp-server.ts DATABASE_FILE
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import Database from 'libsql';
import { readFileSync } from 'node:fs';
import { z } from 'zod';

const READ = "Read a document's text and version. The text is null if it does not exist.";
const WRITE = "Replace a document's whole text. Pass the version that you read it at.";
// A refusal is an ordinary result. Some clients throw on isError, and the model would not see it.
const answer = (reply: object) => ({
  content: [{ type: 'text' as const, text: JSON.stringify(reply) }],
});

const [file, recipe = 'after'] = process.argv.slice(2); // The probe may name 'before'.
if (!file) throw new Error('Name the database file.');

serveStdio(async () => {
  const { makeTools }: typeof import('./after.ts') = await import(`./${recipe}.ts`);
  const db = new Database(file, { timeout: 5000 });
  db.exec(readFileSync(new URL('schema.sql', import.meta.url), 'utf8'));
  const tools = makeTools(db);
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
