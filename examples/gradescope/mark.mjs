// Marks one student's homework, and writes Gradescope's results. run_autograder starts it in /autograder.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** The points for a pass. Any other verdict earns none. */
const POINTS = { approval: 10, parallel: 10, restart: 10 };
/** Gradescope allows ten minutes in all. A slow program may have them, less a minute for each that is to come. */
const [DEADLINE, RESERVED] = [Date.now() + 540_000, 60_000];
const COMMAND = path.resolve('source/observe-decide-act');

// A Mac's zip has a "._" twin of each file.
const programs = readdirSync('submission', { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && /^[^.].*\.(py|m?js)$/i.test(entry.name))
  .map((entry) => path.relative('submission', path.join(entry.parentPath, entry.name)));

/** Those called after the challenge, or else those with its name in theirs, such as "Approval (1).py". */
function filesFor(challenge) {
  const stem = (file) => path.parse(file).name.toLowerCase();
  const exact = programs.filter((file) => stem(file) === challenge);
  return exact.length > 0 ? exact : programs.filter((file) => stem(file).includes(challenge));
}

function check(challenge, toCome) {
  const [file, ...others] = filesFor(challenge);
  if (!file) return { output: `There is no ${challenge}.py or ${challenge}.js in what you handed in.` };
  if (others.length > 0)
    return { output: `Hand in one file for ${challenge}. You have: ${[file, ...others].sort().join(', ')}.` };

  const folder = mkdtempSync(path.join(tmpdir(), 'mark-'));
  const run = path.join(folder, 'run.json');
  const timeout = Math.max(RESERVED / 2, DEADLINE - toCome * RESERVED - Date.now());
  try {
    const { status, stdout, stderr, error } = spawnSync(
      process.execPath,
      [COMMAND, 'check', challenge, `./${file}`, '--out', run],
      { cwd: 'submission', encoding: 'utf8', timeout, killSignal: 'SIGKILL' },
    );
    if (error?.code === 'ETIMEDOUT')
      return { output: 'Not every schedule could be played in Gradescope’s time. Make fewer calls.' };
    // The file could not be read.
    if (status === 2) return { output: stderr };
    // With no verdict the fault is the grader's. Gradescope then shows a failure, and not a low mark.
    const { verdict } = JSON.parse(readFileSync(run, 'utf8'));
    return { passed: verdict === 'pass', output: stdout };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const tests = Object.entries(POINTS).map(([name, points], at, all) => {
  const { passed, output } = check(name, all.length - 1 - at);
  return { name, score: passed ? points : 0, max_score: points, output, output_format: 'text' };
});
writeFileSync('results/results.json', JSON.stringify({ tests }, null, 2));
