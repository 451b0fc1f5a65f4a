import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import pg from 'pg';
import { listen } from '../../tooling/static-server.js';
import { newFolder } from './project.js';

const DEBIAN = '/usr/lib/postgresql';
const bin = [
  ...(process.env.PATH ?? '').split(path.delimiter),
  ...(fs.existsSync(DEBIAN) ? fs.readdirSync(DEBIAN) : []).map((version) => `${DEBIAN}/${version}/bin`),
].find((folder) => fs.existsSync(path.join(folder, 'initdb')));

export const NO_POSTGRES = !bin && 'PostgreSQL is not installed. On Debian, install postgresql.';

/** Starts a new server on loopback, with the recipe's table. */
export async function startPostgres() {
  const cwd = newFolder();
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  if (user.uid) fs.chownSync(cwd, user.uid, user.gid);
  const init = ['-D', 'data', '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(`${bin}/initdb`, init, { cwd, ...user });

  const free = await listen();
  const { port } = new URL(free.url);
  free.close();
  const flags = ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', '', '-F'];
  const server = spawn(`${bin}/postgres`, flags, { cwd, ...user, stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(server, 'exit');
  let log = '';
  await new Promise((resolve, reject) => {
    createInterface(server.stderr).on('line', (line) => {
      log += `${line}\n`;
      if (line.includes('ready to accept connections')) resolve();
    });
    ended.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });

  const url = `postgresql://test@127.0.0.1:${port}/postgres`;
  const pool = new pg.Pool({ connectionString: url });
  await pool.query(fs.readFileSync('examples/recipes/postgres/schema.sql', 'utf8'));
  return {
    url,
    pool,
    async stop() {
      await pool.end();
      server.kill('SIGINT');
      await ended;
    },
  };
}
