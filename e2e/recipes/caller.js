// As caller.py, for the TypeScript recipes.
import Database from 'libsql';
import fs from 'node:fs';
import { createInterface } from 'node:readline';
import pg from 'pg';
import * as files from '../../examples/recipes/files/after.ts';
import * as http from '../../examples/recipes/http/after.ts';
import * as pay from '../../examples/recipes/pay/after.ts';
import { standIns } from '../../examples/recipes/pay/stand-ins.ts';
import * as postgres from '../../examples/recipes/postgres/after.ts';
import * as sql from '../../examples/recipes/sql/after.ts';

const MAKE = {
  files: files.makeTools,
  http: http.makeTools,
  sql: (file) => sql.makeTools(new Database(file, { timeout: 5000 })),
  postgres: (url) => postgres.makeTools(new pg.Pool({ connectionString: url, maxUses: 1 })),
  pay({ folder, fault }) {
    const { db, findInvoice, send } = standIns(folder);
    return pay.makeTools(db, findInvoice, async (...args) => {
      const receipt = await send(...args);
      if (fault === 'crash') process.exit(1);
      if (fault) throw new Error(fault);
      return receipt;
    });
  },
};

const gate = process.env.PAUSE_AT;
const { renameSync } = fs;
if (gate)
  fs.renameSync = (...paths) => {
    fs.writeFileSync(gate, '');
    while (fs.existsSync(gate)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    renameSync(...paths);
  };

const user = Number(process.env.AS_USER);
if (user) {
  process.setgroups([]);
  process.setgid(user);
  process.setuid(user);
}
createInterface(process.stdin).on('line', async (line) => {
  const [number, store, target, method, args] = JSON.parse(line);
  const call = async () => MAKE[store](target)[method](...args);
  console.log(JSON.stringify([number, await call().catch((error) => ({ error: String(error) }))]));
});
