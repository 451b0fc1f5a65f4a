import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { run } from '../cli/run.ts';
import { PYTHON_ONLY } from './python.ts';

export async function cli(args: string[], site = PYTHON_ONLY) {
  let [stdout, stderr] = ['', ''];
  const code = await run(args, { out: (text) => (stdout += text), err: (text) => (stderr += text), site });
  return { code, stdout, stderr };
}

/** A folder that lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'oda-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
