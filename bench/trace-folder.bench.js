import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { makeLog } from './trace.bench.js';
import { round, sized } from './tools.js';

export const title =
  'The trace command on a folder of 0.5 MB Claude Code logs, beside a program that reads them and only calls JSON.parse';

const CLI = fileURLToPath(new URL('../lib/cli.js', import.meta.url));
const PARSE = `for (const name of fs.readdirSync(process.argv[1]))
  fs.readFileSync(path.join(process.argv[1], name), 'utf8').split('\\n').map((line) => JSON.parse(line));`;
const USAGE = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;
/** Far less than the largest folder, so the run fails if logs pile up. */
const HEAP_MB = 64;

function usageOf(...args) {
  const flags = [`--max-old-space-size=${HEAP_MB}`, `--import=data:text/javascript,${USAGE}`];
  const { status, stderr } = spawnSync(process.execPath, [...flags, ...args], { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  return { ms: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
}

export function measure() {
  const folder = mkdtempSync(path.join(tmpdir(), 'trace-bench-'));
  const rows = {};
  makeLog(0.5);
  try {
    let written = 0;
    for (const files of sized([100, 400], [2])) {
      for (; written < files; written += 1)
        writeFileSync(path.join(folder, `${written}.jsonl`), globalThis.logText);
      const [parse, trace] = [usageOf('-e', PARSE, folder), usageOf(CLI, 'trace', folder)];
      rows[`${files} files`] = {
        'JSON.parse CPU ms': round(parse.ms, 0),
        'trace CPU ms': round(trace.ms, 0),
        times: round(trace.ms / parse.ms),
        'peak MB': round(trace.megabytes, 0),
      };
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return rows;
}
