import { once } from 'node:events';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';

// TOOLS names the file to race: before.py, after.py, before.ts or after.ts.
const [recipe, language] = (process.env.TOOLS ?? 'after.py').split('.');
const [command, ...start] =
  language === 'py' ? ['python', 'mcp_server.py'] : ['node', '--import', 'tsx', 'mcp-server.ts'];
const cwd = import.meta.dirname;

// A stand-in for your server. It awaits nothing between its check and its write.
const documents = new Map();
const standIn = createServer(async (request, response) => {
  const { method, url, headers } = request;
  const body = await buffer(request);
  const now = documents.get(url);
  if (method === 'GET') return response.writeHead(now ? 200 : 404, now?.headers).end(now?.body);
  const changed = headers['if-match'] && headers['if-match'] !== now?.headers.etag;
  if (changed || (headers['if-none-match'] && now)) return response.writeHead(412).end();
  documents.set(url, { body, headers: { etag: `"${crypto.randomUUID()}"` } });
  response.writeHead(204).end();
});
await once(standIn.listen(0, '127.0.0.1').unref(), 'listening');
// Set BASE_URL to race a scratch folder on your own server. It adds a document for each case.
const base = process.env.BASE_URL ?? `http://127.0.0.1:${standIn.address().port}`;

export default {
  server: () => ({ command, args: [...start, base, recipe], cwd }),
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
