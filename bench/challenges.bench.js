import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { quantile, round, sized } from './tools.js';

export const title = 'Checking and grading with the whole command; a check is the median of 3';

/** `CLASS_SIZE=120` measures a whole class. */
const CLASS_SIZE = Number(process.env.CLASS_SIZE ?? sized(12, 1));

function seconds(...args) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['lib/cli.js', ...args]);
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return (performance.now() - start) / 1000;
}

/** Every student passes, which takes longest, and no two files are alike. */
function gradeClass(id, file) {
  const folder = mkdtempSync(path.join(tmpdir(), 'oda-bench-'));
  const code = `import logging, time, uuid\n${readFileSync(file, 'utf8')}`;
  for (let student = 1; student <= CLASS_SIZE; student += 1)
    writeFileSync(path.join(folder, `student_${student}_1_${id}.py`), `${code}# ${student}\n`);
  const time = seconds('grade', id, folder, '--out', path.join(folder, 'runs'));
  rmSync(folder, { recursive: true });
  return { seconds: round(time, 1) };
}

function checkSeats(extension) {
  const id = sized('seats', 'notebook');
  const times = Array.from({ length: sized(3, 1) }, () =>
    seconds('check', id, `src/sim/challenges/code/${id}-solution.${extension}`),
  );
  return { seconds: round(quantile(times, 0.5), 1) };
}

export const measure = () => ({
  'check seats agent.py': checkSeats('py'),
  'check seats agent.js': checkSeats('js'),
  [`grade restart, ${CLASS_SIZE} Python files`]: gradeClass('restart', 'src/testing/solutions/restart.py'),
});
