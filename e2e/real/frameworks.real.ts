// Gives the recipe for files to real agent frameworks, as they come, with a scripted model that tries to lose edits.
import { expect, test } from '@playwright/test';
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { pythonWith } from '../../tooling/python.js';
import { listen } from '../../tooling/static-server.js';

const HERE = 'e2e/real/frameworks';
const cwd = path.resolve('.cache/frameworks');
const run = promisify(execFile);
let python: string;

test.beforeAll(async () => {
  python = pythonWith(`${HERE}/requirements.txt`);
  for (const folder of ['examples/recipes/files', 'examples/recipes/agents', HERE])
    fs.cpSync(folder, cwd, { recursive: true });
  fs.renameSync(`${cwd}/packages.json`, `${cwd}/package.json`);
  await run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd });
});

// `npm test` leaves these out, so that it need not install the frameworks.
test('the adapters are well typed', async () => {
  const mypy = ['-m', 'mypy', '--strict', '--python-executable', python];
  await run(pythonWith('tooling/requirements.txt'), [...mypy, 'with_langgraph.py', 'with_openai_agents.py'], {
    cwd,
  });
  const tsc = [path.resolve('node_modules/typescript/bin/tsc'), '--ignoreConfig', '--noEmit', '--strict'];
  const options = ['--skipLibCheck', '--module', 'nodenext', '--types', 'node'];
  await run(process.execPath, [...tsc, ...options, 'with-langgraph.ts', 'with-openai-agents.ts'], { cwd });
});

type Call = [name: string, args: object];

/** Two writes from one read, then a read and a stale write in one turn, and only then the right edit. */
function script(results: string[]): Call[] {
  // Python's frameworks may show a dict as Python prints it.
  const reads = results.flatMap((result) => {
    const [, text, version] = /text\W+(milk[^'"]*)\W+version\W+(\w+)/.exec(result) ?? [];
    return text ? [{ text, version }] : [];
  });
  const read: Call = ['read', { name: 'list' }];
  const add = (item: string, { text, version } = reads[0]!): Call => [
    'write',
    { name: 'list', text: `${text}, ${item}`, version },
  ];
  if (results.length === 0) return [read];
  if (results.length === 1) return [add('tea'), add('jam')];
  if (results.length === 3) return [read, add('jam'), ['read', { name: '../outside' }]];
  const missing = ['tea', 'jam'].find((item) => !reads.at(-1)!.text.includes(item));
  return results.length === 6 && missing ? [add(missing, reads.at(-1))] : [];
}

interface Request {
  messages?: { role: string; content: unknown }[];
  input?: { type?: string; output?: unknown }[];
  parallel_tool_calls?: boolean;
}

/** In the form of Chat Completions or of Responses, whichever was asked. */
function answer({ messages }: Request, calls: Call[]): object {
  const sent = calls.map(([name, args]) => ({ name, arguments: JSON.stringify(args) }));
  const id = () => crypto.randomUUID();
  if (messages) {
    const tool_calls = sent.map((call) => ({ id: id(), type: 'function', function: call }));
    const message = {
      role: 'assistant',
      ...(sent.length ? { content: null, tool_calls } : { content: 'Done.' }),
    };
    return { id: id(), choices: [{ index: 0, message, finish_reason: sent.length ? 'tool_calls' : 'stop' }] };
  }
  const content = [{ type: 'output_text', text: 'Done.', annotations: [] }];
  const items = sent.length
    ? sent.map((call) => ({ ...call, type: 'function_call', call_id: id() }))
    : [{ type: 'message', role: 'assistant', content }];
  const output = items.map((item) => ({ ...item, id: id(), status: 'completed' }));
  return { id: id(), object: 'response', status: 'completed', output };
}

for (const lang of ['python', 'typescript'])
  for (const framework of ['langgraph', 'openai-agents'])
    test(`${framework} in ${lang} loses nothing to parallel calls or a rewind`, async () => {
      const folder = test.info().outputPath();
      const list = path.join(folder, 'list');
      fs.writeFileSync(list, 'milk');
      const endings: string[][] = [];
      const model = await listen(async (request, response) => {
        const asked = (await json(request)) as Request;
        expect(asked.parallel_tool_calls).not.toBe(false);
        const results = [
          ...(asked.messages ?? []).flatMap(({ role, content }) => (role === 'tool' ? [content] : [])),
          ...(asked.input ?? []).flatMap(({ output }) => output ?? []),
        ].map(String);
        const calls = script(results);
        // A colleague edits before the rewind.
        if (calls.length === 0 && endings.push(results) === 1) fs.appendFileSync(list, ', eggs');
        response.setHeader('Content-Type', 'application/json');
        response.end(JSON.stringify(answer(asked, calls)));
      });
      const env = {
        PATH: process.env.PATH,
        OPENAI_BASE_URL: model.url,
        OPENAI_API_KEY: 'unused',
        OPENAI_AGENTS_DISABLE_TRACING: '1',
      };
      const [command, ...args] =
        lang === 'python' ? [python, 'drive.py'] : [process.execPath, '--import', 'tsx', 'drive.js'];
      await run(command!, [...args, framework, folder], { cwd, env }).finally(model.close);

      expect(fs.readFileSync(list, 'utf8')).toMatch(/^milk, (tea, jam|jam, tea), eggs$/);
      const count = (pattern: RegExp) =>
        endings.map((results) => results.filter((each) => pattern.test(each)).length);
      expect(count(/saved\W+true/i)).toEqual([2, 0]);
      expect(count(/not at that version/)).toEqual([2, 3]);
    });
