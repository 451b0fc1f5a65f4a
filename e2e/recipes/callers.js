import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { PYTHON, TSX } from './project.js';

const PROGRAMS = {
  // RECIPES_PYTHON names another Python, such as 3.9, that has the recipes' packages.
  python: [process.env.RECIPES_PYTHON ?? PYTHON, '-B', 'e2e/recipes/caller.py'],
  typescript: [process.execPath, ...TSX, 'e2e/recipes/caller.js'],
};

/** A process that runs one language's fixed tools. A call answers `{error}` if it throws, or the process ends. */
export function startCaller(lang, { env = {}, prefix = [] } = {}) {
  const [command, ...args] = [...prefix, ...PROGRAMS[lang]];
  const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ['pipe', 'pipe', 'inherit'] });
  const waiting = [];
  createInterface(child.stdout)
    .on('line', (line) => {
      const [number, reply] = JSON.parse(line);
      waiting[number](reply);
    })
    .on('close', () => waiting.forEach((resolve) => resolve({ error: 'The process ended.' })));

  function tools(store, target) {
    const method =
      (name) =>
      (...given) =>
        new Promise((resolve) => {
          const number = waiting.push(resolve) - 1;
          child.stdin.write(`${JSON.stringify([number, store, target, name, given])}\n`);
        });
    const [read, write, pay] = ['read', 'write', 'pay'].map(method);
    async function append(name, more) {
      const { text, version } = await read(name);
      return write(name, (text ?? '') + more, version);
    }
    return { read, write, pay, append };
  }
  return { tools, stop: () => child.kill() };
}

export function assertRefused(
  reply,
  reason = /^The document is not at that version\. Read it again.*may have been saved\.$/,
) {
  assert.deepEqual(reply, { saved: false, reason: reply.reason });
  assert.match(reply.reason, reason);
  assert.doesNotMatch(reply.reason, /[0-9a-f]{16}/, 'A refusal must not give a version.');
}

export function assertSaved(reply) {
  assert.deepEqual(reply, { saved: true, version: reply.version });
}
