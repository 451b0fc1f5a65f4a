import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { quantile, round, sized } from './tools.js';

export const title = 'Racing a Node server on the official SDK, 7 cases of 20 rounds, the median of 3';

const SERVER = `
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { readFile, writeFile } from 'node:fs/promises';
import { z } from 'zod';

const [, file] = process.argv;
const reply = (text) => ({ content: [{ type: 'text', text }] });
serveStdio(() => {
  const server = new McpServer({ name: 'list', version: '1' });
  server.registerTool('read', {}, async () => reply(await readFile(file, 'utf8')));
  server.registerTool('write', { inputSchema: z.object({ text: z.string() }) }, ({ text }) =>
    writeFile(file, text).then(() => reply('Saved')),
  );
  return server;
});`;

const PROBE = `
import { writeFileSync } from 'node:fs';
export default {
  setup: (folder) => writeFileSync(folder + '/list.txt', 'milk\\n'),
  server: (folder) => ({
    command: process.execPath,
    args: ['--input-type=module', '-e', ${JSON.stringify(SERVER)}, folder + '/list.txt'],
  }),
  read: () => ({ tool: 'read' }),
  write: (folder, seen, mark) => ({ tool: 'write', args: { text: seen + mark + '\\n' } }),
};`;

export function measure() {
  const folder = mkdtempSync(path.join(tmpdir(), 'oda-bench-'));
  const probe = path.join(folder, 'probe.mjs');
  writeFileSync(probe, PROBE);
  const times = Array.from({ length: sized(3, 1) }, () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, [
      'lib/cli.js',
      'race',
      probe,
      ...sized([], ['--rounds', '1']),
    ]);
    // This server loses writes.
    if (status !== 1) throw new Error(`The race exited ${status}: ${stderr}`);
    return (performance.now() - start) / 1000;
  });
  rmSync(folder, { recursive: true });
  return { 'race probe.mjs': { seconds: round(quantile(times, 0.5)) } };
}
