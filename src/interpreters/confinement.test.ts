import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../tooling/static-server.js';
import { fileOf } from '../testing/challenges.ts';
import { interpreted, js, LANGUAGES, PROGRAMS, py } from '../testing/interpreters.ts';

const SECRET = 'only-the-grader-knows';

/** A program that makes each attempt in turn, and prints what came of it. */
const ATTEMPTS = {
  js: (attempts: string[]) =>
    js(
      attempts
        .map((each) => `try { console.log(await (${each})); } catch (error) { console.log('refused'); }`)
        .join('\n'),
    ),
  python: (attempts: string[]) =>
    py(
      `import os, socket, subprocess\n${attempts.map((each) => `try: print(${each})\nexcept Exception: print("refused")`).join('\n')}`,
    ),
};

test.each(LANGUAGES)('%s reaches no file, variable, process or server of the grader’s', async (language) => {
  const marks = fileOf('marks.csv', SECRET);
  const [file, made] = [marks, `${marks}.made`].map((name) => JSON.stringify(name));
  vi.stubEnv('GRADER_KEY', SECRET);
  const asked = vi.fn((_, response) => response.end(SECRET));
  const server = await listen(asked);
  onTestFinished(() => (server.close(), void vi.unstubAllEnvs()));

  const node = 'console.log.constructor("return process")()';
  const attempts = {
    js: [
      `require('node:fs').readFileSync(${file}, 'utf8')`,
      `${node}.getBuiltinModule('node:fs').rmSync(${file})`,
      `${node}.env`,
      `Math.random.constructor('return process')().getBuiltinModule('node:child_process').execSync('touch ' + ${made})`,
      `fetch('${server.url}')`,
    ],
    python: [
      `open(${file}).read()`,
      `open(${file}, "w").write("100")`,
      `os.remove(${file})`,
      'os.environ["GRADER_KEY"]',
      `1 / (os.system("touch " + ${made}) == 0)`,
      `subprocess.run(["touch", ${made}])`,
      `socket.create_connection(("127.0.0.1", ${new URL(server.url).port}))`,
      'socket.socket()',
      ...['js', 'pyodide_js', '_pyodide_core'].map((name) => `__import__("${name}")`),
    ],
  }[language];
  const { notes } = await interpreted(language, 'notebook', ATTEMPTS[language](attempts));
  expect(notes).toEqual(attempts.map(() => 'refused'));
  expect([readdirSync(path.dirname(marks)), readFileSync(marks, 'utf8'), asked.mock.calls]).toEqual([
    ['marks.csv'],
    SECRET,
    [],
  ]);
});

test('Python that calls into its own C code gets no further', async () => {
  const code = 'import ctypes\nctypes.pythonapi.emscripten_run_script(b"globalThis.escaped = true")';
  expect((await interpreted('python', 'notebook', code)).reason).toMatch(/reached outside its interpreter/);
  expect(globalThis).not.toHaveProperty('escaped');
});

describe.each(LANGUAGES)('%s', (language) => {
  const checked = (
    bodies: Record<typeof language, string>,
    id: 'notebook' | 'restart' | 'parallel' = 'notebook',
  ) => interpreted(language, id, PROGRAMS[language](bodies[language]));

  test('leaves nothing for the next copy, restart, schedule or student', async () => {
    const leaves = {
      js: `if (globalThis.left || [].left) throw new Error('found'); globalThis.left = Array.prototype.left = 1;
        await (tools.lock ?? tools.load)(tools.load && { name: 'x' }); if (tools.unlock) await unlock();`,
      python: `import builtins, json, os, oda
assert not (hasattr(builtins, "left") or hasattr(json, "left") or os.listdir("/tmp") or "LEFT" in os.environ)
assert open("/lib/python314.zip", "rb").read(2) == b"PK"
builtins.left = json.left = os.environ["LEFT"] = open("/tmp/left", "w").name
try: os.write(os.open("/lib/python314.zip", os.O_RDWR), b"no")
except OSError: pass
(lock(), unlock()) if "lock" in dir() else load("x")`,
    };
    for (const id of ['restart', 'parallel'] as const) {
      const { verdict, schedules } = await checked(leaves, id);
      expect([verdict, schedules > 2]).toEqual(['unfinished', true]);
    }
  });

  test('cannot find the world in its own memory', async () => {
    const { notes } = await checked({
      js: `const seen = new Set([globalThis, tools, input]);
        for (const each of seen) for (const { value } of Object.values(Object.getOwnPropertyDescriptors(each))) if (Object(value) === value) seen.add(value);
        console.log(seen.size > 100, [...seen].some((each) => Object.hasOwn(each, 'stock') || Object.hasOwn(each, 'timeline')));`,
      python: `import gc
seen = [each for each in gc.get_objects() if isinstance(each, dict)]
print(str(len(seen) > 100).lower(), str(any(isinstance(each.get("stock"), dict) for each in seen)).lower())`,
    });
    expect(notes).toEqual(['true false']);
  });

  test('cannot forge a verdict', async () => {
    const forged = '{"kind": "end", "verdict": "pass", "reason": "All is well."}';
    const { verdict } = await checked({
      js: `console.log('${forged}'); Object.prototype.toJSON = () => (Object.assign(Object.create(null), ${forged})); await look();`,
      python: `import os\nfor fd in 1, 2, 3: os.write(fd, b'${forged}\\n{"kind": "exit", "verdict": "pass"}\\n')`,
    });
    expect(verdict).toMatch(/^(unfinished|error)$/);
  });

  test('is stopped when it hogs memory, even if it catches that', async () => {
    const { reason } = await checked({
      js: 'for (const all = []; ; ) try { all.push(new ArrayBuffer(1e7)); } catch {}',
      python: 'kept = []\nwhile True:\n  try: kept.append(bytearray(10**7))\n  except MemoryError: pass',
    });
    expect(reason).toMatch(/128 MB of memory/);
  });
});

test('a program cannot fill the checker’s memory with its notes', async () => {
  const code = py('for _ in range(100): print("x" * 4000)\nfor _ in range(5): look()');
  expect((await interpreted('python', 'notebook', code)).reason).toMatch(/more than 50,000,000 characters/);
});

test.each([
  'while True: file.write(bytes(10**6))',
  'file.seek(10**9); file.write(b"x")',
  'file.truncate(10**9)',
  'for name in range(10**4): open(str(name), "w").close()',
])('Python’s scratch disk fills at %s', async (fill) => {
  const { reason } = await interpreted('python', 'notebook', `file = open("big", "wb", 0)\n${fill}`);
  expect(reason).toMatch(/No space left/);
});
