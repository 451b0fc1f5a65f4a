#!/usr/bin/env node
import { fstatSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { name } from '../../package.json';
import { failureInWords } from './command.ts';
import { run } from './run.ts';

const err = (text: string): void => void process.stderr.write(text);

function endOutput(error: unknown): never {
  // A reader such as `head` may close the pipe early, which is no fault.
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
  err(`${name}: ${failureInWords(error, 'write the output')}\n`);
  process.exit(2);
}

/** Where a file takes only part of a write, as on a disk that fills, Node's own stream drops the rest in silence. */
function writeToFile(text: string): void {
  try {
    writeFileSync(process.stdout.fd, text);
  } catch (error) {
    endOutput(error);
  }
}

process.stdout.on('error', endOutput);
// A message that cannot be written is no reason to lose the results.
process.stderr.on('error', () => undefined);

process.exitCode = await run(process.argv.slice(2), {
  out: fstatSync(process.stdout.fd).isFile() ? writeToFile : (text) => void process.stdout.write(text),
  err,
  stdin: () => process.stdin,
  exitSoon: () => void setTimeout(() => process.stdout.write('', () => process.exit()), 100).unref(),
  site: fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url)),
});
