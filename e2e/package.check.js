// Packs the project, installs the tarball in an empty folder, and uses it as a course would.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { execFile, execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';
import serveHandler from 'serve-handler';
import { listen } from '../tooling/static-server.js';

const folder = mkdtempSync(path.join(tmpdir(), 'oda-package-'));
const command = path.join(folder, 'node_modules/observe-decide-act/lib/cli.js');
const inFolder = (line) => execSync(line, { cwd: folder, encoding: 'utf8' });
const compile = (file) =>
  inFolder(`node "${path.resolve('node_modules/typescript/bin/tsc')}" --strict --module nodenext ${file}`);

const filesIn = (root) =>
  readdirSync(root, { recursive: true }).filter((name) => statSync(path.join(root, name)).isFile());

/** Unpacks one of the exported site's downloads. */
function unpack(zip, target) {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(path.join(folder, 'site', zip))))) {
    mkdirSync(path.dirname(path.join(target, name)), { recursive: true });
    writeFileSync(path.join(target, name), bytes);
  }
}

before(() => {
  // npm 10 builds the project even so, which is why `npm test` runs this before anything else reads dist/.
  execSync(`npm pack --ignore-scripts --silent --pack-destination "${folder}"`);
  const [tarball] = readdirSync(folder);
  writeFileSync(path.join(folder, 'package.json'), '{"type": "module"}');
  inFolder(`npm install --offline --silent ./${tarball}`);
  inFolder('npx --offline observe-decide-act export site');
});
after(() => rmSync(folder, { recursive: true }));

test('the command serves the site, and says when its port is taken', async (context) => {
  const server = spawn(process.execPath, [command, '--port', '0']);
  context.after(() => server.kill());
  const address = new URL(String((await once(server.stdout, 'data'))[0]));
  assert.match(await (await fetch(address)).text(), /When should an agent look again\?/);
  assert.equal((await fetch(address, { headers: { Range: 'bytes=10-5' } })).status, 200);
  const zip = await fetch(new URL('observe-decide-act-offline.zip', address));
  assert.ok('homework.html' in unzipSync(new Uint8Array(await zip.arrayBuffer())));
  const missing = await fetch(new URL('no/such/page', address));
  assert.equal(missing.status, 404);
  assert.match(await missing.text(), /<base href="\/">[^]*This link is stale/);
  const second = spawnSync(process.execPath, [command, 'serve', '--port', address.port], {
    encoding: 'utf8',
  });
  assert.equal(second.status, 2);
  assert.match(second.stderr, /^observe-decide-act: Port \d+ is already in use\..*\n$/);
});

test('the command exports the site, and reads the sample cases', () => {
  assert.ok(existsSync(path.join(folder, 'site/embed.html')));
  assert.ok(statSync(path.join(folder, 'site/oda-figure.js')).size < 2000);
  const results = inFolder(
    'npx --offline observe-decide-act results --cases node_modules/observe-decide-act/examples/cases.json',
  );
  assert.equal(JSON.parse(results).post_observation_changes.length, 25);
});

test('the package holds one Python and no zip of itself, and the export has every download', () => {
  const packed = filesIn(path.dirname(path.dirname(command)));
  assert.equal(packed.filter((name) => name.endsWith('.wasm')).length, 1);
  assert.deepEqual(
    packed.filter((name) => /observe-decide-act.*\.zip$/.test(name)),
    [],
  );
  const site = path.join(folder, 'site');
  const linked = filesIn(site)
    .filter((name) => name.endsWith('.html'))
    .flatMap(
      (name) => readFileSync(path.join(site, name), 'utf8').match(/(?<=href=")[^"]*\.zip(?=")/g) ?? [],
    );
  assert.equal(new Set(linked.filter((zip) => zip.startsWith('observe-decide-act'))).size, 4);
  assert.deepEqual(
    linked.filter((zip) => !existsSync(path.join(site, zip))),
    [],
  );
});

test('nothing in the package, and so in the site, holds a solution of the homework', () => {
  // Whatever quotes and escapes a bundle adds, the letters stay.
  const letters = (text) => text.replace(/\\n/g, '').replace(/[^a-z]/gi, '');
  const read = (...parts) => readFileSync(path.join(...parts), 'latin1');
  const root = path.dirname(path.dirname(command));
  const packed = filesIn(root).map((name) => letters(read(root, name)));
  const holds = (code) => packed.some((text) => text.includes(letters(code)));
  assert.ok(holds(read('src/sim/challenges/code/notebook-solution.py')));
  const solutions = readdirSync('src/testing/solutions').filter((name) => /\.(py|js)$/.test(name));
  assert.equal(solutions.length, 6);
  for (const name of solutions) assert.ok(!holds(read('src/testing/solutions', name)), name);
});

test('the downloaded command checks Python and races a server, with nothing but Node', () => {
  const cwd = mkdtempSync(path.join(tmpdir(), 'oda-download-'));
  after(() => rmSync(cwd, { recursive: true }));
  unpack('observe-decide-act.zip', cwd);
  const run = (...args) =>
    spawnSync(process.execPath, ['observe-decide-act', ...args], {
      cwd,
      env: { PATH: '' },
      encoding: 'utf8',
    });
  run('init', 'on-call');
  assert.match(run('check', 'on-call', 'agent.py').stdout, /harm\. Nobody is on call/);
  const server = JSON.stringify(path.resolve('src/cli/race/fixtures/server.js'));
  writeFileSync(
    path.join(cwd, 'probe.mjs'),
    `import { writeFileSync } from 'node:fs';
export default {
  setup: (folder) => writeFileSync(folder + '/list.txt', ''),
  server: (folder) => ({ command: process.execPath, args: [${server}, 'overwrites', folder] }),
  read: () => ({ tool: 'read' }),
  write: (_, seen, mark) => ({ tool: 'write', args: { seen, mark } }),
};`,
  );
  assert.equal(
    JSON.parse(run('race', 'probe.mjs', '--json', '--rounds', '1').stdout).cases.stale.verdict,
    'lost',
  );
});

test(
  'the Gradescope zip sets itself up, and marks a submission',
  { skip: process.platform !== 'linux' },
  async (context) => {
    const root = path.join(folder, 'autograder');
    const inRoot = (...parts) => path.join(root, ...parts);
    unpack('observe-decide-act-gradescope.zip', inRoot('source'));
    copyFileSync(inRoot('source/run_autograder'), inRoot('run_autograder'));
    chmodSync(inRoot('run_autograder'), 0o755);

    // Stands in for nodejs.org, with this Node.
    mkdirSync(inRoot('release/bin'), { recursive: true });
    symlinkSync(process.execPath, inRoot('release/bin/node'));
    const archive = execSync('tar -cz release', { cwd: root });
    const sums = `${createHash('sha256').update(archive).digest('hex')}  node-v22.0.0-linux-${process.arch}.tar.gz\n`;
    const { url, close } = await listen((request, response) =>
      response.end(request.url.endsWith('.txt') ? sums : archive),
    );
    context.after(close);
    await promisify(execFile)('bash', [inRoot('source/setup.sh')], {
      env: { PATH: process.env.PATH, NODE_RELEASES: url },
    });

    mkdirSync(inRoot('submission/my work'), { recursive: true });
    copyFileSync('src/testing/solutions/approval.py', inRoot('submission/my work/Approval (1).py'));
    writeFileSync(inRoot('submission/my work/._Approval (1).py'), '');
    copyFileSync('src/sim/challenges/code/parallel-starter.js', inRoot('submission/parallel.js'));
    execSync('./run_autograder', { cwd: root });
    const { tests } = JSON.parse(readFileSync(inRoot('results/results.json'), 'utf8'));
    assert.deepEqual(
      tests.map(({ name, score, max_score }) => `${name} ${score}/${max_score}`),
      ['approval 10/10', 'parallel 0/10', 'restart 0/10'],
    );
    assert.match(tests[1].output, /erased “\w+” from the list[^]*write_list/);
    assert.match(tests[2].output, /no restart\.py or restart\.js/);
  },
);

test('the handler of `npx serve` keeps an exported page’s settings', async (context) => {
  const site = path.join(folder, 'site');
  const settings = JSON.parse(readFileSync(path.join(site, 'serve.json'), 'utf8'));
  const { url, close } = await listen((request, response) =>
    serveHandler(request, response, { ...settings, public: site }),
  );
  context.after(close);
  for (const page of ['', 'index.html?case=2', 'embed.html?figure=totals', 'cycle?status=shipping']) {
    const response = await fetch(url + page);
    assert.equal(response.url, url + page);
    assert.match(await response.text(), /<title>.*Observe · Decide · Act/);
  }
});

test(
  'a write that is cut short exits 2 with one line, and an export can be tried again',
  { skip: process.platform === 'win32' },
  () => {
    // A limit on a file's size, in blocks, cuts a write short as a disk that fills does.
    for (const [blocks, line] of [
      [1, 'results > results.json'],
      [40, 'export cramped'],
    ]) {
      const { status, stderr } = spawnSync('sh', ['-c', `ulimit -f ${blocks}; node "${command}" ${line}`], {
        cwd: folder,
        encoding: 'utf8',
      });
      assert.match(stderr, /^observe-decide-act: Cannot write .*\n$/);
      assert.equal(status, 2);
    }
    inFolder(`node "${command}" export cramped`);
    assert.ok(existsSync(path.join(folder, 'cramped/embed.html')));
  },
);

test('a course’s exercise type-checks against the package, and runs', () => {
  writeFileSync(
    path.join(folder, 'exercise.ts'),
    `import { runCases, STANDARD_CASES, tally, type Policy } from 'observe-decide-act';
const lastBin: Policy = { looksAgain: true, choose: ({ stock }) => (stock[1] ? 1 : null) };
// @ts-expect-error An observation cannot be changed.
const cheat: Policy = { looksAgain: false, choose: ({ stock }) => stock.push(1) };
console.log(String(tally(runCases(STANDARD_CASES, lastBin)).completed));`,
  );
  compile('exercise.ts');
  assert.equal(inFolder('node exercise.js'), '3\n');
});

test('a program checks a log through observe-decide-act/logs, and gets what the command prints', () => {
  copyFileSync('src/catalog/fixtures/stale-log.jsonl', path.join(folder, 'log.jsonl'));
  writeFileSync(
    path.join(folder, 'logs.ts'),
    `import { InputError as Shared } from 'observe-decide-act';
import { analyseLog, InputError, type FindingKind, type LogReport } from 'observe-decide-act/logs';
const log = ${JSON.stringify(readFileSync(path.join(folder, 'log.jsonl'), 'utf8'))};
const report: LogReport = analyseLog(log);
const kinds: FindingKind[] = report.runs[0].findings.map(({ kind }) => kind);
// @ts-expect-error There is no such kind.
kinds.includes('late-write');
console.log(JSON.stringify({ report, kinds, oneError: InputError === Shared }));`,
  );
  compile('logs.ts');
  assert.deepEqual(JSON.parse(inFolder('node logs.js')), {
    report: JSON.parse(inFolder(`node "${command}" trace log.jsonl --json`)),
    kinds: ['stale-write'],
    oneError: true,
  });
});

test('a typed probe is raced through observe-decide-act/race', () => {
  const server = JSON.stringify(path.resolve('src/cli/race/fixtures/server.js'));
  writeFileSync(path.join(folder, 'list.txt'), '');
  writeFileSync(
    path.join(folder, 'race.ts'),
    `import { race, type Probe } from 'observe-decide-act/race';
const probe: Probe = {
  server: () => ({ command: 'node', args: [${server}, 'appends', '.'] }),
  read: () => ({ tool: 'read' }),
  write: (_folder, _seen, mark) => ({ tool: 'write', args: { mark } }),
  skip: ['stale', 'rivals', 'twins'],
};
// @ts-expect-error It cannot be skipped.
const hasty: Probe = { ...probe, skip: ['calm'] };
console.log((await race(probe, { rounds: 1, writeOutside: true })).cases.retry?.verdict);`,
  );
  compile('race.ts');
  assert.equal(inFolder('node race.js'), 'doubled\n');
});

test('the command checks a starter, and a typed challenge of one’s own is checked in a program', () => {
  for (const file of ['agent.js', 'agent.py']) {
    inFolder(`node "${command}" init on-call ${file} 2>&1`);
    const { status, stdout } = spawnSync(process.execPath, [command, 'check', 'on-call', file], {
      cwd: folder,
    });
    assert.equal(status, 1);
    assert.match(String(stdout), /harm\. Nobody is on call/);
  }
  copyFileSync(
    path.join(folder, 'node_modules/observe-decide-act/examples/library.js'),
    path.join(folder, 'library.js'),
  );
  writeFileSync(
    path.join(folder, 'own.ts'),
    `import { checkAgent, functionAgent } from 'observe-decide-act';
import library from './library.js';
console.log((await checkAgent(library, functionAgent(() => {}))).verdict);`,
  );
  mkdirSync(path.join(folder, 'old'));
  writeFileSync(path.join(folder, 'old/package.json'), '{"type": "commonjs"}');
  copyFileSync(path.join(folder, 'library.js'), path.join(folder, 'old/library.js'));
  assert.match(inFolder(`node "${command}" init old/library.js old/agent.js 2>&1`), /Wrote old.agent\.js/);
  compile('--allowJs --checkJs --outDir built own.ts');
  assert.equal(inFolder('node built/own.js'), 'unfinished\n');
});

test('mcp keeps one trial across two servers at once, and a kill', async (context) => {
  const out = path.join(folder, 'trial.json');
  async function started(name, mode) {
    const args = [command, 'mcp', 'notebook', '--out', out];
    const transport = new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' });
    const client = new Client({ name, version: '1' }, { versionNegotiation: { mode } });
    context.after(() => client.close());
    await client.connect(transport);
    return { pid: transport.pid, call: (name, args) => client.callTool({ name, arguments: args }) };
  }
  const servers = await Promise.all([started('of 2026', 'auto'), started('of 2025', 'legacy')]);
  await servers[0].call('look');
  await Promise.all(servers.flatMap(({ call }) => Array.from({ length: 10 }, () => call('look'))));
  process.kill(servers[0].pid, 'SIGKILL');
  await servers[1].call('take', { bin: 'A' });
  const { agent, verdict, timeline } = JSON.parse(readFileSync(out, 'utf8'));
  assert.deepEqual([verdict, timeline.filter(({ kind }) => kind === 'call').length], ['harm', 22]);
  assert.equal(agent.name, 'of 2026');
  assert.match(inFolder(`node "${command}" trace trial.json`), /own verdict is harm/);
});

test('try reaches an endpoint with the libraries that the package holds', async (context) => {
  const { url, close } = await listen((_, response) =>
    response.end('{"choices": [{"message": {"content": "No."}}]}'),
  );
  context.after(close);
  const args = [command, 'try', 'config', '--url', url, '--model', 'm', '--timeout', '900', '--json'];
  const { code, stdout } = await promisify(execFile)(process.execPath, args).catch((failed) => failed);
  assert.deepEqual([code, JSON.parse(stdout).struck.unfinished], [1, 5]);
});
