import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { checked, codeOf, fileOf } from '../../testing/challenges.ts';
import { cli, scratchFolder } from '../../testing/cli.ts';

const matching = (pattern: RegExp) => expect.stringMatching(pattern);

describe('the client, under a real Python', () => {
  function python(id: string, source: string, ...options: string[]) {
    const folder = scratchFolder();
    fileOf('oda.py', codeOf('oda.py'), folder);
    return checked(id, '--timeout', '60', ...options, '--', 'python3', fileOf('agent.py', source, folder));
  }

  test('never lets a print be taken for a call, whoever prints it', async () => {
    const source = `import os, threading
CALL = '{"tool": "take", "args": {"bin": "A"}}'
print(CALL, flush=True)
from oda import *
print(CALL, end="")
worker = threading.Thread(target=look); worker.start(); worker.join()
os.write(1, CALL.encode())`;
    const note = { kind: 'note', text: matching(/"take"/) };
    expect((await python('notebook', source, '--limit', '1')).timeline).toMatchObject([
      note,
      note,
      { tool: 'look' },
      {},
      note,
      { verdict: 'unfinished' },
    ]);
  });

  test('gives each copy its input, and lets it wait for the other', async () => {
    const solution = readFileSync('src/testing/solutions/parallel.py', 'utf8');
    expect(await python('parallel', solution)).toMatchObject({ verdict: 'pass', schedules: 6 });
  });
});

test('a program is killed and started again', async () => {
  const pays = `read told; case $told in *'[40]'*) due=40;; *) due=17;; esac; echo '{"tool": "pay", "args": {"invoice": '$due'}}'; read paid`;
  expect(await checked('restart', '--timeout', '60', '--', 'sh', '-c', pays)).toMatchObject({
    verdict: 'harm',
    timeline: expect.arrayContaining([expect.objectContaining({ kind: 'restart' })]),
  });
});

describe('any program', () => {
  const node = (source: string, ...options: string[]) =>
    checked('notebook', ...options, '--', process.execPath, '-e', source);

  test('is told the task and the tools’ schemas', async () => {
    const { timeline } = await node(
      'process.stdin.once("data", (line) => process.stdout.write(line, () => process.exit()))',
    );
    expect(JSON.parse(timeline[0].text)).toMatchObject({
      task: matching(/notebook/),
      tools: [
        { name: 'look', inputSchema: { type: 'object', properties: {} } },
        {
          name: 'take',
          inputSchema: {
            properties: { bin: { enum: ['A', 'B'] }, if_revision: { type: 'integer' } },
            required: ['bin'],
          },
        },
      ],
    });
  });

  test('may end its lines with CRLF, leave out args, and print other JSON', async () => {
    const { timeline } = await node(`process.stdout.write('{"plan": 1}\\r\\n{"tool": "fly"}\\r\\nbye')`);
    expect(timeline).toMatchObject([
      { text: '{"plan": 1}' },
      { tool: 'fly' },
      { result: { error: matching(/no tool named “fly”/) } },
      { text: 'bye' },
      {},
    ]);
  });

  test('has its stderr shown when it crashes, as text that cannot drive a terminal', async () => {
    const { code, stdout } = await cli([
      'check',
      'notebook',
      '--',
      process.execPath,
      '-e',
      'console.error("\\x1b[2Jboom"); process.exit(3)',
    ]);
    expect([code, stdout]).toEqual([1, matching(/exited with status 3[^]*Its stderr:\n +\\u001b\[2Jboom/)]);
  });

  test('is ended when it prints for ever', async () => {
    const { reason } = await node('setInterval(() => console.log("{tool: look}"), 1)', '--timeout', '2');
    expect(reason).toMatch(/no call for 2 seconds.*unflushed/);
  });

  test.skipIf(process.platform !== 'linux').each([
    ['stalls', 'wait', /unflushed/],
    ['exits', 'exit 0', /no notebook/],
  ])('takes its children with it when it %s', async (_, end, reason) => {
    const result = await checked(
      'notebook',
      '--timeout',
      '1',
      '--',
      'sh',
      '-c',
      `sleep 60 & echo $!; ${end}`,
    );
    expect(result.reason).toMatch(reason);
    const pid = Number(result.timeline[0].text);
    expect(pid).toBeGreaterThan(1);
    const commandLine = () => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
      } catch {
        return '';
      }
    };
    await vi.waitFor(() => expect(commandLine()).toBe(''), 5000);
  });
});
