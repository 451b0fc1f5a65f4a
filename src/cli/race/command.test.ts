import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readRun } from '../../formats/saved-run.ts';
import { cli, scratchFolder } from '../../testing/cli.ts';
import { probeFile, SERVER } from '../../testing/race.ts';

const raced = (file: string, ...more: string[]) => cli(['race', file, '--rounds=1', ...more]);
const script = (code: string) =>
  `server: (folder) => ({ command: process.execPath, args: ['-e', ${JSON.stringify(code)}, folder] })`;

/** A process that has ended, but that nobody has reaped yet, counts as gone. */
function isRunning(pid: number) {
  try {
    return process.platform === 'linux'
      ? !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
      : process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('it prints the table, the first failing round and its cure, and saves a run of each case', async () => {
  const out = path.join(scratchFolder(), 'runs');
  const { code, stdout } = await raced(probeFile('overwrites', ['shared', 'parallel']), '--out', out);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^shared +✕ lost +1 of 1/m);
  expect(stdout).toMatch(/^stale +– skipped +The probe skips it/m);
  expect(stdout).toMatch(
    /A reads.*B reads.*B adds (\w+).*A adds.*last read.*B was told “saved”, but the last read lacks \1.*The cure.*examples\/recipes\/files.*serve.*fix\.html\?store=files/s,
  );

  expect(readdirSync(out)).toEqual(['calm.json', 'parallel.json', 'shared.json']);
  const { verdict, timeline } = readRun(readFileSync(path.join(out, 'parallel.json')));
  expect(verdict).toBe('harm');
  expect(timeline.map(({ kind }) => kind[0]).join('')).toBe('crccccrrrrcre');
  expect((await cli(['trace', path.join(out, 'shared.json')])).stdout).toContain('5 results paired');
  const traced = await cli(['trace', path.join(out, 'parallel.json'), '--check']);
  expect(traced).toMatchObject({ code: 1, stdout: expect.not.stringContaining('blind-write') });
  expect((await cli(['trace', path.join(out, 'calm.json'), '--check'])).code).toBe(0);
});

test('--json gives each case, and a race that holds exits 0', async () => {
  const { code, stdout } = await raced(probeFile('sound', ['retry']), '--json');
  expect(code).toBe(0);
  expect(JSON.parse(stdout).cases).toMatchObject({
    retry: { verdict: 'held', rounds: 1, failed: 0 },
    twins: { verdict: 'skipped', rounds: 0, failed: 0 },
  });
});

test.each([
  [
    'sound',
    `server: (folder) => ({ command: 'no-such-server', args: [folder] })`,
    /Cannot start “no-such-server”: there is no such file/,
  ],
  [
    'sound',
    script('console.error("No module named mcp"); process.exit(1)'),
    /No module named mcp.*exited with status 1/s,
  ],
  ['sound', script('console.log("Listening…"); setInterval(() => {}, 99)'), /wrote “Listening…” to stdout/],
  ['crashes', '', /no answer.*out of ink.*exited with status 3/s],
  ['noisy', '', /wrote “writing now” to stdout/],
  ['buffers', '', /wrote “held back” to stdout/],
  ['refuses', '', /error: read-only.*does not fit.*No write was saved/s],
  ['sound', `read: () => ({ tool: 'show' })`, /no tool “show”. It has: read, write/],
  ['sound', `write() { throw new Error('oops') }`, /The probe’s write\(\) threw: oops/],
  ['sound', `setup: async () => { throw 'oops' }`, /The probe’s setup\(\) threw: oops/],
  ['sound', `read: () => ({ name: 'read' })`, /read\(\) gave .* At tool: this is missing/],
  ['sound', `server: () => 'npx server'`, /\{command, args\} or \{url\} is expected/],
])('%s, with %s, exits 2 with its cause', async (kind, more, message) => {
  const { code, stdout, stderr } = await raced(probeFile(kind, [], more), '--json');
  expect(stderr).toMatch(message);
  expect(code).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ held: false, cases: { calm: { verdict: 'error' } } });
});

test.each([
  [script('setInterval(() => {}, 99)'), 'stalled: the first request got no answer in 0.3 seconds'],
  ['setup: () => new Promise(() => {})', 'setup() did not finish in 0.3 seconds'],
])('with %s, it stops waiting', async (more, message) => {
  const { code, stderr } = await raced(probeFile('sound', [], more), '--timeout=0.1');
  expect(stderr).toContain(message);
  expect(code).toBe(2);
});

test.each([
  [`skip: ['calm']`, /not a probe. At skip.0/],
  [`wirte() {}`, /At wirte: there is no such field/],
  [`}`, /Loading it threw/],
  [`server: () => ({ command: 'never-started' })`, /--write-outside/],
  [
    `server: () => ({ command: 'never-started' }), read: (folder) => ({ tool: 'read', args: { folder } })`,
    /--write-outside/,
  ],
])('a probe with %s is refused', async (more, message) => {
  expect(await raced(probeFile('sound', [], more))).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('a server gets only what the probe names, and none of that is reported', async () => {
  vi.stubEnv('OF_THE_SHELL', 'inherited');
  onTestFinished(() => void vi.unstubAllEnvs());
  const env = { TOKEN: 'sk-"hush"-1', DATABASE: 'postgres://me:hush2@db.invalid/list' };
  const out = scratchFolder();
  const crashing = script('console.error(JSON.stringify(process.env)); process.exit(1)').replace(
    '] }',
    `], env: ${JSON.stringify(env)} }`,
  );
  const told = [
    await raced(probeFile('tells', [], '', env), '--json', '--out', out),
    await raced(probeFile('tells', [], crashing), '--json'),
  ];
  const all = JSON.stringify(told) + readFileSync(path.join(out, 'calm.json'), 'utf8');
  expect(told[0]!.stderr).toContain('with <TOKEN> or <DATABASE>');
  expect(told[1]!.stderr).toContain('"TOKEN":"<TOKEN>"');
  expect(all).not.toMatch(/hush|OF_THE_SHELL|oda-race-/);
});

test.each(['a stall', 'Ctrl+C'])('after %s, no process or folder is left', async (ending) => {
  const record = path.join(scratchFolder(), 'pids.json');
  const probe = probeFile('parent', [], '', { PIDS: record });
  if (ending === 'a stall') {
    expect((await raced(probe, '--timeout=2')).stderr).toContain('write got no answer in 2 seconds');
  } else {
    const source = `import { race } from './src/cli/race/index.ts'; import probe from ${JSON.stringify(probe)}; await race(probe);`;
    const child = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', source]);
    await vi.waitFor(() => JSON.parse(readFileSync(record, 'utf8')), 25_000);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
  }
  const { pids, folder } = JSON.parse(readFileSync(record, 'utf8'));
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 5000);
  expect(existsSync(folder)).toBe(false);
});

test('--init lists the tools and writes a probe, which runs once it is filled in; it never overwrites', async () => {
  const file = path.join(scratchFolder(), 'probe.mjs');
  // This server would exit at a call.
  const init = () => cli(['race', '--init', file, '--', process.execPath, SERVER, 'crashes', 'my-data']);
  const { code, stdout } = await init();
  expect(code).toBe(0);
  expect(stdout).toMatch(/^read\n +Shows the list.*^write\n.*"mark": \{"type": "string"\}/ms);
  const written = readFileSync(file, 'utf8');
  expect(written).toContain(`{ tool: "write", args: { mark: '' } }`);
  expect(await init()).toMatchObject({ code: 2, stderr: expect.stringContaining('already there') });
  expect(await raced(file)).toMatchObject({ code: 2, stderr: expect.stringContaining('fill in the name') });

  const filled = written
    .replace('"crashes","my-data"', '"sound", folder')
    .replace(`tool: ''`, `tool: 'read'`)
    .replace(`tool: '', args: {}`, `tool: 'write', args: { seen, mark }`);
  writeFileSync(`${file}.mjs`, filled);
  expect((await raced(`${file}.mjs`)).code).toBe(0);
});
