// The SDK's own server, over Streamable HTTP on loopback and over stdio.
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { cli, scratchFolder } from '../../testing/cli.ts';
import { race, type Probe } from './index.ts';

const KEY = 'Bearer hush-hush';
const OUTSIDE = { rounds: 2, writeOutside: true };

async function listening(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
}

/** A list that is overwritten, and whose replies give the key away. */
function overwriting(legacy: 'stateless' | 'reject') {
  let list = '';
  const answer = (text: string) => ({ content: [{ type: 'text' as const, text }] });
  const handler = createMcpHandler(
    () => {
      const server = new McpServer({ name: 'list', version: '1' });
      server.registerTool('read', {}, () => answer(list));
      server.registerTool('write', { inputSchema: z.object({ text: z.string() }) }, ({ text }) => {
        list = text;
        return answer('Saved for hush-hush');
      });
      return server;
    },
    { legacy },
  );
  return listening(async (request, response) => {
    const { method, headers } = request as { method: string; headers: Record<string, string> };
    if (headers.authorization !== KEY) return void response.writeHead(401).end();
    const body = method === 'POST' ? await buffer(request) : null;
    const reply = await handler.fetch(new Request('http://127.0.0.1/mcp', { method, headers, body }));
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
}

const probeAt = (url: string, Authorization = KEY): Probe => ({
  server: () => ({ url, headers: { Authorization } }),
  read: () => ({ tool: 'read' }),
  write: (_, seen, mark) => ({ tool: 'write', args: { text: `${seen}${mark}\n` } }),
});

test.each([
  ['stateless', /^2025-/],
  ['reject', /^2026-07-28$/],
] as const)('over HTTP, where an older client is met with “%s”', async (legacy, protocol) => {
  const report = await race(probeAt(await overwriting(legacy)), OUTSIDE);
  expect(
    Object.values(report.cases)
      .map(({ verdict }) => verdict)
      .join(' '),
  ).toBe('held lost lost lost lost held held');
  expect(report.server?.protocol).toMatch(protocol);
  expect(JSON.stringify(report)).toContain('Saved for <Authorization>');
  expect(JSON.stringify(report)).not.toContain('hush');
});

test('an address that refuses the key, is no MCP server, or hangs up', async () => {
  const refusal = (url: string, key?: string) => expect(race(probeAt(url, key), OUTSIDE)).rejects;
  await refusal(await overwriting('reject'), 'wrong').toThrow(/HTTP 401. Check the probe’s headers/);
  await refusal(await listening((_, response) => response.writeHead(404).end())).toThrow('HTTP 404');
  await refusal(await listening((request) => request.socket.destroy())).toThrow(
    /127.0.0.1:\d+ gave no usable answer/,
  );
});

test('--init takes an address, and a bearer token that it keeps out of the probe', async () => {
  vi.stubEnv('LIST_KEY', 'hush-hush');
  onTestFinished(() => void vi.unstubAllEnvs());
  const [file, url] = [`${scratchFolder()}/probe.mjs`, await overwriting('stateless')];
  expect((await cli(['race', '--init', file, '--', url])).stderr).toMatch(/HTTP 401.*--env/);
  expect((await cli(['race', '--init', file, '--env', 'LIST_KEY', '--', url])).code).toBe(0);
  const written = readFileSync(file, 'utf8');
  expect(written).not.toContain('hush');
  const write = `tool: 'write', args: { text: seen + mark }`;
  writeFileSync(file, written.replace(`tool: ''`, `tool: 'read'`).replace(`tool: '', args: {}`, write));
  expect((await cli(['race', file, '--rounds=1', '--write-outside'])).stdout).toMatch(/^stale +✕ lost/m);
});

test('over stdio, with a server that speaks only the current protocol', async () => {
  const source = `import { Server } from '@modelcontextprotocol/server';
    import { serveStdio } from '@modelcontextprotocol/server/stdio';
    let list = '';
    serveStdio(() => {
      const server = new Server({ name: 'list', version: '1' }, { capabilities: { tools: {} } });
      server.setRequestHandler('tools/list', () => ({ tools: ['read', 'write'].map((name) => ({ name, inputSchema: { type: 'object' } })) }));
      server.setRequestHandler('tools/call', ({ params }) => ({ content: [{ type: 'text', text: (list = params.arguments.text ?? list) }] }));
      return server;
    }, { legacy: 'reject' });`;
  const server = () => ({ command: process.execPath, args: ['--input-type=module', '-e', source] });
  const report = await race({ ...probeAt(''), server, skip: ['parallel', 'retry'] }, OUTSIDE);
  expect(report).toMatchObject({
    server: { protocol: '2026-07-28' },
    cases: {
      shared: { verdict: 'lost' },
      stale: { verdict: 'skipped', reason: expect.stringContaining('in memory') },
    },
  });
});
