import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Probe } from '../cli/race/index.ts';
import { CASE_IDS, type CaseId } from '../sim/race/cases.ts';
import { scratchFolder } from './cli.ts';

export const SERVER = path.resolve('src/cli/race/fixtures/server.js');

/** A probe of one of the small servers, which skips all but `calm` and the cases named. */
export function probeOf(kind: string, only: readonly CaseId[] = CASE_IDS, env = {}): Probe {
  return {
    setup: (folder) => writeFileSync(`${folder}/list.txt`, 'milk\n'),
    server: (folder) => ({ command: process.execPath, args: [SERVER, kind, folder], env }),
    read: () => ({ tool: 'read' }),
    write: (_, seen, mark) => ({ tool: 'write', args: { seen, mark } }),
    skip: CASE_IDS.filter((id) => id !== 'calm' && !only.includes(id)) as NonNullable<Probe['skip']>,
  };
}

/** The same as a file. `more` is source text, whose fields replace the usual ones. */
export function probeFile(kind: string, only: readonly CaseId[] = [], more = '', env = {}) {
  const file = path.join(scratchFolder(), 'probe.mjs');
  const json = JSON.stringify;
  writeFileSync(
    file,
    `import { writeFileSync } from 'node:fs';
    export default {
      setup: (folder) => writeFileSync(folder + '/list.txt', 'milk\\n'),
      server: (folder) => ({ command: process.execPath, args: [${json(SERVER)}, '${kind}', folder], env: ${json(env)} }),
      read: () => ({ tool: 'read' }),
      write: (folder, seen, mark) => ({ tool: 'write', args: { seen, mark } }),
      skip: ${json(probeOf(kind, only).skip)},
      ${more}
    };`,
  );
  return file;
}
