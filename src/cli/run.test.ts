import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cli, scratchFolder } from '../testing/cli.ts';
import type { AddCommand } from './command.ts';
import { run } from './run.ts';

test('rows prints CSV, or JSON', async () => {
  expect((await cli(['rows', 'totals'])).stdout).toBe(
    'policy,completed,invalid,abstained,observations\ncached,3,3,0,6\nrefreshed,5,0,1,12\n',
  );
  expect(JSON.parse((await cli(['rows', 'totals', 'never=true', '--json'])).stdout).at(-1)).toEqual({
    policy: 'never',
    completed: 0,
    invalid: 0,
    abstained: 6,
    observations: 6,
  });
});

test('rows filters and sorts the recorded rows, as the page does', async () => {
  const rows = JSON.parse((await cli(['rows', 'cases', 'filter=invalid', 'sort=-case', '--json'])).stdout);
  expect(rows.map((row: { case: number }) => row.case)).toEqual([5, 3, 1]);
});

test('rows totals runs the faulty code that it is given', async () => {
  // Judged by memory, every take from A completes.
  expect((await cli(['rows', 'totals', 'fault=memory'])).stdout).toContain('cached,6,0,0,6\n');
});

test('rows names a setting that has no part in the rows', async () => {
  expect(await cli(['rows', 'mistakes', 'fault=memory', 'case=1'])).toEqual({
    ...(await cli(['rows', 'mistakes'])),
    stderr: 'fault only chooses what the page shows, and leaves these rows as they are.\n',
  });
  expect((await cli(['rows', 'planact', 'runs=2', 'slip=0'])).stderr).toBe('');
});

test('a race’s row says whether it was canceled needlessly', async () => {
  const rows = JSON.parse((await cli(['rows', 'races', '--json'])).stdout);
  for (const { final, choice, revision_checked, needless } of rows)
    expect(needless).toBe(revision_checked === 'canceled' && final['AB'.indexOf(choice)] > 0);
  expect(rows[2]).toMatchObject({ observed: [1, 1], final: [1, 0], needless: true });
});

test.each([
  ['planact runs=8', 'Running the tasks'],
  ['cost episodes=200000', 'Sampling'],
])('rows %s shows its progress on stderr where it is slow', async (line, doing) => {
  const quick = await cli(['rows', ...line.split(' ')]);
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 600));
  onTestFinished(() => clock.mockRestore());
  const { stdout, stderr } = await cli(['rows', ...line.split(' ')]);
  expect(stdout).toBe(quick.stdout);
  expect(stderr).toMatch(
    new RegExp(`^(${doing}: \\d+%, about \\d+ \\w+ left\\. Press Ctrl\\+C to stop\\.\\n)+$`),
  );
});

test('results prints every row', async () => {
  const results = JSON.parse((await cli(['results'])).stdout);
  expect(Object.keys(results)).toEqual(['cases', 'totals', 'post_observation_changes']);
  expect(results.cases[7]).toEqual({
    case: 3,
    stock: [0, 0],
    policy: 'refreshed',
    observation: [0, 0],
    choice: null,
    outcome: 'abstained',
  });
  expect(results.post_observation_changes[2]).toEqual({
    observed: [1, 1],
    final: [1, 0],
    choice: 'A',
    refresh_only: 'completed',
    revision_checked: 'canceled',
  });
});

test('help and version go to stdout', async () => {
  expect(await cli(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('export <DIR>') });
  expect((await cli(['rows', 'inspector', '--help'])).stdout).toMatch(/policy +cached, refreshed/);
  expect((await cli(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each(['help', '-h', 'help trace', 'help dance', 'trace -h', '--port 1 --help'])(
  '%s helps',
  async (line) => {
    expect(await cli(line.split(' '))).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Usage: /),
      stderr: '',
    });
  },
);

test('with no command, the site is served', async () => {
  expect((await cli([])).stderr).toContain('The site is not built');
});

test('of a repeated option the last counts, and a message names the other', async () => {
  expect(await cli(['results', '--cases', 'lost.csv', '--cases=examples/cases.csv'])).toEqual({
    ...(await cli(['results', '--cases', 'examples/cases.csv'])),
    stderr: '--cases is given more than once, so “lost.csv” is not used.\n',
  });
  expect((await cli(['rows', 'totals', 'never=true', '--json', 'never=false', '--json'])).stderr).toBe(
    'never is given more than once, so “true” is not used.\n',
  );
});

describe('a command that passes on what follows --', () => {
  const launch: AddCommand = (program, { out }) =>
    program
      .command('launch')
      .argument('<NAME>')
      .argument('[FILE]')
      .option('--json')
      .passesOn()
      .action((name, file, options) => out(JSON.stringify({ name, file, ...options })));

  async function launched(args: string[]) {
    let stdout = '';
    const code = await run(['launch', ...args], { out: (text) => (stdout += text), err() {}, site: '' }, [
      launch,
    ]);
    return code === 0 ? JSON.parse(stdout) : code;
  }

  test('gets it untouched, and apart from its own arguments', async () => {
    const passed = ['python', '--help', '-h', '--json', '--version', '-v', '--', '', 'a b'];
    expect(await launched(['seats', '--', ...passed])).toEqual({ name: 'seats', passed });
    expect(await launched(['seats', 'agent.js', '--json'])).toEqual({
      name: 'seats',
      file: 'agent.js',
      json: true,
    });
  });

  test('still refuses a mistake before it', async () => {
    expect(await launched(['seats', '--jsn', '--', 'python', '--help'])).toBe(2);
    expect(await launched(['--', 'python'])).toBe(2);
  });
});

test.each([
  ['trace -- --help', /Cannot read --help\. There is no such file/],
  ['dance', /no command “dance”/],
  ['rows', /Missing required argument 'ID'\. See “observe-decide-act rows --help”/],
  ['rows nope', /no figure “nope”.*inspector/],
  ['rows inspector case=6', /case: “6”/],
  ['rows inspector colour=red', /“colour” is not a setting/],
  ['rows inspector case', /key=value/],
  ['rows react final_answer_tool_name=search', /“search” is already a tool/],
  ['rows cases sort=colour', /sort: “colour” is not/],
  ['rows totals --csv', /Unknown option '--csv'/],
  ['rows totals --json=1', /Unknown option '--json=1'/],
  ['--colour', /Unknown option '--colour'/],
  ['results extra', /Too many/],
  ['serve --port', /'--port <N>' argument missing/],
  ['--port 70000', /not a port/],
  ['export out', /not built/],
])('%s exits 2 with one clear line', async (line, message) => {
  const { code, stdout, stderr } = await cli(line.split(' '));
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^observe-decide-act: .*\n$/);
  expect(stderr).toMatch(message);
});

describe('export', () => {
  function setUp() {
    const [root, target] = [scratchFolder(), scratchFolder()];
    const site = path.join(root, 'dist');
    for (const folder of ['dist/assets', 'lib', 'examples/gradescope'])
      mkdirSync(path.join(root, folder), { recursive: true });
    for (const file of ['package.json', 'LICENSE']) writeFileSync(path.join(root, file), '{}');
    writeFileSync(path.join(site, 'index.html'), 'first');
    writeFileSync(path.join(site, 'assets/old.js'), 'old');
    return {
      site,
      target,
      read: (name: string) => readFileSync(path.join(target, name), 'utf8'),
      run: () => cli(['export', target], site),
    };
  }

  test('replaces its own earlier files, and leaves the others', async () => {
    const { site, target, read, run } = setUp();
    writeFileSync(path.join(target, 'notes.txt'), 'mine');
    await run();
    writeFileSync(path.join(site, 'index.html'), 'second');
    rmSync(path.join(site, 'assets/old.js'));
    expect((await run()).code).toBe(0);
    expect([read('index.html'), read('notes.txt')]).toEqual(['second', 'mine']);
    expect(existsSync(path.join(target, 'assets/old.js'))).toBe(false);
  });

  test.each([false, true])(
    'writes nothing where someone’s own page is in the way (after an export: %s)',
    async (exported) => {
      const { target, read, run } = setUp();
      if (exported) await run();
      writeFileSync(path.join(target, 'index.html'), 'mine');
      expect(await run()).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('index.html is in the way'),
      });
      expect(read('index.html')).toBe('mine');
      expect(existsSync(path.join(target, 'assets'))).toBe(exported);
    },
  );

  test('leaves a site’s own serve.json as it is', async () => {
    const { site, target, read, run } = setUp();
    writeFileSync(path.join(site, 'serve.json'), 'ours');
    writeFileSync(path.join(target, 'serve.json'), 'mine');
    expect((await run()).code).toBe(0);
    expect([read('index.html'), read('serve.json')]).toEqual(['first', 'mine']);
  });

  test('replaces what an export that was cut off had written', async () => {
    const { site, target, read, run } = setUp();
    await run();
    const { files } = JSON.parse(read('.observe-decide-act.json'));
    writeFileSync(
      path.join(target, '.observe-decide-act.json'),
      JSON.stringify({ files: {}, coming: files }),
    );
    writeFileSync(path.join(site, 'index.html'), 'second');
    expect((await run()).code).toBe(0);
    expect(read('index.html')).toBe('second');
  });

  test('does not write through a link', async () => {
    const { target, run } = setUp();
    const elsewhere = scratchFolder();
    symlinkSync(elsewhere, path.join(target, 'assets'), 'junction');
    expect((await run()).code).toBe(2);
    expect(existsSync(path.join(elsewhere, 'old.js'))).toBe(false);
  });
});
