// Races each recipe through its own server and probe, copied alone into an empty project.
// fix.html shows runs.json. After a change, `UPDATE=1 npm run test:recipes` records it again.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { buildSync } from 'esbuild';
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { FILE_NAMES, RECIPES, ROUNDS } from '../../src/catalog/fix/recipes.ts';
import { race, reportInWords } from '../../src/cli/race/index.ts';
import { NO_POSTGRES } from './postgres.js';
import { newFolder, projectOf, PYTHON } from './project.js';

const RECORD = 'src/chapters/fix/runs.json';
const WARM = path.join(import.meta.dirname, 'warm.py');
const socket = path.join(newFolder(), 'warm');

let loading = Promise.resolve();

/** A probe reads its environment as it loads, so one loads at a time. */
function load(folder, env) {
  loading = loading.then(async () => {
    Object.assign(process.env, env);
    const { default: probe } = await import(`${pathToFileURL(`${folder}/probe.mjs`)}?${env.TOOLS}`);
    for (const name of Object.keys(env)) Reflect.deleteProperty(process.env, name);
    return probe;
  });
  return loading;
}

/** The recipe's probe, with a quicker way to start the same server. */
async function probeOf(recipe, when, env = {}) {
  const folder = projectOf(recipe);
  const python = recipe.lang === 'python';
  const probe = await load(folder, { ...env, TOOLS: FILE_NAMES[recipe.lang][when] });
  if (!python)
    buildSync({
      absWorkingDir: folder,
      entryPoints: ['mcp-server.ts'],
      outfile: 'bundle.mjs',
      bundle: true,
      minify: true,
      format: 'esm',
      platform: 'node',
      external: ['libsql', 'pg', 'proper-lockfile'],
    });
  function server(scratch) {
    const { args, cwd } = probe.server(scratch);
    return python
      ? { command: PYTHON, args: ['-S', WARM, socket, ...args], cwd }
      : { command: process.execPath, args: ['bundle.mjs', ...args.slice(-2)], cwd };
  }
  return { ...probe, server };
}

const FAILS = { documents: ['stale', 'shared', 'parallel', 'rivals'], pay: ['retry', 'twins'] };
const summary = ({ cases }) =>
  Object.fromEntries(
    Object.entries(cases).map(([id, { verdict, failed, rounds }]) => [id, { verdict, failed, rounds }]),
  );

export function describeRaces(postgres) {
  const recorded = JSON.parse(fs.readFileSync(RECORD, 'utf8'));

  describe('the races', { concurrency: availableParallelism() }, () => {
    let warm;
    before(async () => {
      warm = spawn(PYTHON, [WARM, socket], { stdio: ['ignore', 'pipe', 'inherit'] });
      await once(warm.stdout, 'readable');
    });
    after(() => {
      warm.kill();
      if (process.env.UPDATE) fs.writeFileSync(RECORD, `${JSON.stringify(recorded, null, 2)}\n`);
    });

    for (const recipe of RECIPES) {
      const { id, store, outside } = recipe;
      const skip = store === 'postgres' && NO_POSTGRES;
      test(`${id} fails before the fix and holds after it, as the page says`, { skip }, async () => {
        const env = store === 'postgres' ? { DATABASE_URL: postgres().url } : {};
        const options = { timeout: 60, writeOutside: outside, rounds: ROUNDS };
        const unfixed = await race(await probeOf(recipe, 'before', env), options);
        assert.deepEqual(
          Object.entries(unfixed.cases).flatMap(([name, { verdict }]) =>
            verdict === 'held' ? [] : `${name} ${verdict}`,
          ),
          store === 'pay'
            ? FAILS.pay.map((name) => `${name} doubled`)
            : FAILS.documents.map((name) => `${name} lost`),
          reportInWords(unfixed),
        );
        const fixed = await race(await probeOf(recipe, 'after', env), options);
        for (const { verdict } of Object.values(fixed.cases))
          assert.equal(verdict, 'held', reportInWords(fixed));
        const runs = { before: summary(unfixed), after: summary(fixed) };
        const kind = store === 'pay' ? 'pay' : 'documents';
        if (process.env.UPDATE) recorded[kind] = runs;
        assert.deepEqual(runs, recorded[kind]);
      });
    }

    for (const recipe of RECIPES.filter(({ store }) => store === 'files'))
      test(`${recipe.id} starts as its probe says, and offers two described tools`, async (context) => {
        const probe = await load(projectOf(recipe), { TOOLS: FILE_NAMES[recipe.lang].after });
        const env = { PATH: [path.dirname(PYTHON), process.env.PATH].join(path.delimiter) };
        const client = new Client({ name: 'test', version: '1.0.0' });
        await client.connect(new StdioClientTransport({ ...probe.server(newFolder()), env }));
        context.after(() => client.close());
        const { tools } = await client.listTools();
        assert.deepEqual(
          tools.map(({ name, inputSchema }) => [name, ...inputSchema.required].join(' ')),
          ['read name', 'write name text version'],
        );
        for (const { description } of tools) assert.match(description, /version/);
      });
  });
}
