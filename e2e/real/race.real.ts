// Races public servers, and records what happened in src/catalog/real/recorded, which the site shows.
import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { toJson } from '../../src/formats/rows.ts';
import { PUBLIC_CALL_IDS, PUBLIC_CALLS, type PublicCallId } from '../../src/sim/race/public-servers.ts';
import type { RaceReport } from '../../src/sim/race/round.ts';
import { pythonWith } from '../../tooling/python.js';

const RECORDED = 'src/catalog/real/recorded';
const REQUIREMENTS = 'e2e/real/race/requirements.txt';
const INSTALLED = path.resolve('.cache/race-servers');

/** As a separate prototype found them: stale, parallel, rivals and retry. The editor's gap is narrow, and can be missed. */
const EXPECTED: Record<PublicCallId, RegExp> = {
  'filesystem-write': /lost lost lost held/,
  'filesystem-edit': /held lost lost doubled/,
  memory: /held lost lost held/,
  'text-editor': /held held (lost|held) held/,
  'sqlite-set': /lost lost lost held/,
  'sqlite-append': /held held held doubled/,
  'sqlite-where': /held held held held/,
};

/** The folder that holds a server's command. */
function install({ server }: (typeof PUBLIC_CALLS)[PublicCallId]) {
  if (server.registry === 'PyPI') {
    expect(readFileSync(REQUIREMENTS, 'utf8')).toContain(`${server.package}==${server.version}\n`);
    return path.dirname(pythonWith(REQUIREMENTS));
  }
  const prefix = path.join(INSTALLED, `${server.name}-${server.version}`);
  const args = ['install', '--prefix', prefix, '--ignore-scripts', '--no-audit', '--no-fund'];
  const { status, stderr } = spawnSync('npm', [...args, `${server.package}@${server.version}`]);
  expect(status, String(stderr)).toBe(0);
  return path.join(prefix, 'node_modules/.bin');
}

function record(id: PublicCallId, report: RaceReport) {
  const file = `${RECORDED}/counts.json`;
  const { package: name, version } = PUBLIC_CALLS[id].server;
  const cases = Object.fromEntries(
    Object.entries(report.cases).map(([id, { verdict, rounds, failed }]) => [
      id,
      { verdict, rounds, failed },
    ]),
  );
  const machine = `${os.type()}, ${os.availableParallelism()} cores`;
  const earlier = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  mkdirSync(`${RECORDED}/reports`, { recursive: true });
  writeFileSync(file, toJson({ ...earlier, [id]: { package: name, version, machine, cases } }));
  writeFileSync(`${RECORDED}/reports/${id}.json`, `${JSON.stringify(report)}\n`);
}

for (const id of PUBLIC_CALL_IDS) {
  test(`race ${id}`, () => {
    const env = { ...process.env, PATH: install(PUBLIC_CALLS[id]) + path.delimiter + process.env.PATH };
    const args = ['lib/cli.js', 'race', `examples/race/${id}.js`, '--json'];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
    expect(status, stderr).toBeLessThan(2);
    expect(stdout).not.toContain(os.tmpdir());
    const report: RaceReport = JSON.parse(stdout);
    const { stale, parallel, rivals, retry } = report.cases;
    expect([stale, parallel, rivals, retry].map((result) => result?.verdict).join(' '), stdout).toMatch(
      EXPECTED[id],
    );
    record(id, report);
  });
}
