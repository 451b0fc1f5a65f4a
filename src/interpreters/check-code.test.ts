import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { interpreted, js, LANGUAGES, PROGRAMS, py } from '../testing/interpreters.ts';

const matching = (pattern: RegExp) => expect.stringMatching(pattern);
const ROTA = { on_call: { A: true, B: true }, revisions: { A: 0, B: 0 }, revision: 0 };
const steps = 200_000;

/** One behaviour, written in both languages, and what the checker must make of it. */
const CASES = [
  {
    name: 'a call gets its result, and keeps its line',
    js: 'const rota = await get_rota();\nconsole.log(rota.revision);',
    python: 'rota = get_rota()\nprint(rota["revision"])',
    timeline: [
      { tool: 'get_rota', args: {}, line: 2 },
      { result: ROTA },
      { kind: 'note', text: '0' },
      { verdict: 'unfinished' },
    ],
  },
  {
    name: 'a print is a note, even with no line break, and even if it looks like a call',
    js: `console.log('{"tool": "get_rota", "args": {}}'); console.log("naïve ✓ {");\nawait get_rota();`,
    python: `print('{"tool": "get_rota", "args": {}}'); print("naïve ✓ {", end="")\nget_rota()`,
    timeline: [{ kind: 'note' }, { text: 'naïve ✓ {' }, { tool: 'get_rota', line: 3 }, {}, {}],
  },
  {
    name: 'a misspelt argument leads the verdict',
    js: '\nwhile (!(await set_on_call({ person: "A", on_call: false, if_revison: 0 })).ok);',
    python: '\nwhile "ok" not in set_on_call("A", False, if_revison=0): pass',
    reason: matching(/^[^.]*line 3[^]*if_revison/),
  },
  {
    name: 'a guard with no value is named',
    js: 'await set_on_call({ person: "A", on_call: false, if_revision: (await get_rota()).revison });',
    python: 'set_on_call("A", False, if_revision=get_rota().get("revison"))',
    reason: matching(/if_revision of set_on_call on line 2 was undefined/),
  },
  {
    name: 'a throw gives its line and its message',
    js: '\nthrow new RangeError("no rota");',
    python: '\nraise ValueError("no rota")',
    reason: matching(/Error on line 3: no rota$/),
  },
  {
    name: 'a syntax error points at its character, past tabs and wide characters',
    js: 'x=\tf("é😀",, 2)',
    python: 'x=\tf("é😀",, 2)',
    reason: matching(/syntax error on line 2, at character 11:/),
    stderr: 'x= f("é😀",, 2)\n          ^',
  },
  {
    name: 'an import that cannot be served says what to do',
    js: 'await import("left-pad");',
    python: 'import requests',
    line: 2,
    reason: matching(/(left-pad|requests).*check CHALLENGE -- /),
  },
  {
    name: 'an endless loop is stopped, though it catches everything',
    js: 'await get_rota();\nfor (;;) try { for (;;); } catch {}',
    python: 'get_rota()\nwhile True:\n  try: 1 / 0\n  except: pass',
    schedules: 1,
    reason: matching(/200,000 steps.*endless loop, near line [345]\./),
  },
  {
    name: 'a loop of pauses is stopped',
    js: 'for (;;) await new Promise((go) => setTimeout(go, 9));',
    python: 'import time\nwhile True: time.sleep(9)',
    reason: matching(/endless loop, near line [23]\./),
  },
  {
    name: 'a loop of prints is stopped, with its first notes',
    js: 'for (const long = "x".repeat(5000); ; ) console.log(long);',
    python: 'while True: print("x" * 5000)',
    timeline: [
      ...Array(100).fill({ text: `${'x'.repeat(3999)}…` }),
      { text: matching(/left out/) },
      { reason: matching(/endless loop/) },
    ],
  },
  {
    name: 'a loop of calls is named by its line, after few of its schedules',
    js: 'for (;;) await get_rota();',
    python: 'while True: get_rota()',
    reachedLimit: true,
    schedules: 21,
    reason: matching(/endless loop, around line 2/),
  },
  {
    name: 'endless recursion is an error',
    js: 'const dive = () => dive() + 1; dive();',
    python: 'dive = lambda: dive() + 1; dive()',
    reason: matching(/stack overflow|too deeply|RecursionError/),
  },
  {
    name: 'waiting for nothing is an error',
    js: 'await new Promise(() => {});',
    python: 'import asyncio; asyncio.run(asyncio.Event().wait())',
    reason: matching(/nothing will ever settle/),
  },
  {
    name: 'chance in a call is found out',
    js: 'await set_on_call({ person: "A", on_call: false, if_revision: Math.floor(Math.random() * 2 ** 30) });',
    python: 'import random; set_on_call("A", False, if_revision=random.randrange(2**30))',
    reason: matching(/not deterministic/),
  },
  {
    name: 'every clock agrees, and is in UTC',
    js: `const clocks = () => [Date.now(), +new Date(), performance.now()], before = clocks();
await new Promise((go) => setTimeout(go, 3.6e6));
for (const until = Date.now() + 1000; Date.now() < until; );
console.log(...clocks().map((now, at) => Math.round((now - before[at]) / 1000)), new Date().getHours());`,
    python: `import datetime, time
clocks = lambda: [time.time(), datetime.datetime.now().timestamp(), time.perf_counter()]
before = clocks(); time.sleep(3600); until = time.monotonic() + 1
while time.monotonic() < until: pass
print(*(round(now - then) for now, then in zip(clocks(), before)), datetime.datetime.now().hour)`,
    notes: ['3601 3601 3601 0'],
  },
];

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(CASES)('$name', async ({ name, js, python, ...expected }) => {
    const code = PROGRAMS[language]({ js, python }[language]);
    expect(await interpreted(language, 'on-call', code, { steps }), name).toMatchObject(expected);
  });
});

describe('JavaScript', () => {
  test.each([
    ['export default function agent({ look }) {\n await look();\n}', /line 2.*“async”/, 2],
    [
      'export default async function agent() {\n if (1) {\n}\n',
      /line \d.*bracket left open/,
      expect.anything(),
    ],
    ['\nnothing();', /ReferenceError on line 2/, 2],
    ['\nJSON.parse("{");', /threw SyntaxError/, expect.anything()],
    [js('await new Promise(() => setTimeout(() => null.x));'), /TypeError on line 2/, 2],
    [js('await Promise.all([look(),\ntake({ bin: nope })]);'), /ReferenceError on line 3/, 3],
    [js('const { stock } = look();\nstock.A;'), /look on line 2 has no “await”/, 2],
    [js('(async () => { await look(); })();'), /ended before its call of look on line 2/, 2],
    [
      'export default async function agent({ lok }) {\n await lok();\n}',
      /no tool lok\. It has: look, take\.$/,
      2,
    ],
    [js('throw { code: 7 };'), /\{"code":7\}/, undefined],
    ['require("fs");', /'require' is not defined.*check CHALLENGE -- /, 1],
    ['export function agent() {}', /export default/, undefined],
    ['\nimport fs from "node:fs";', /cannot import “node:fs”/, 2],
    ['import { createHash } from "node:crypto";', /cannot import “createHash”/, 1],
    [js('let turns = 0;\nwhile (true) {\n  turns += 1;\n}'), /endless loop/, expect.toBeOneOf([3, 4])],
    ['const a = 1;\n\nwhile (a) {}', /endless loop/, 3],
    [js('\nwhile (true) await 0;'), /endless loop/, 3],
  ])('%j gets a plain message', async (code, reason, line) => {
    expect(await interpreted('js', 'notebook', code, { steps })).toMatchObject({
      verdict: 'error',
      reason: matching(reason),
      line,
    });
  });

  test('keeps UTC in any time zone', async () => {
    vi.stubEnv('TZ', 'Asia/Tokyo');
    onTestFinished(() => void vi.unstubAllEnvs());
    const code = js('console.log(new Date().toLocaleString(), new Date(1970, 0, 1).getTime());');
    expect((await interpreted('js', 'notebook', code)).notes).toEqual(['Wed, 31 Dec 2025 23:59:50 0']);
  });

  test('reads a date with no zone as UTC, and keeps one that is given', async () => {
    vi.stubEnv('TZ', 'Asia/Tokyo');
    onTestFinished(() => void vi.unstubAllEnvs());
    const bare = [
      '1970-01-01',
      '1970-01-01T00:00',
      '1970-01-01 00:00:00',
      'Jan 1, 1970',
      '1/1/1970 12:00 AM',
    ];
    const zoned = [
      '1970-01-01T00:00:00.000Z',
      '1970-01-01T02:00+02:00',
      'Thu, 01 Jan 1970 01:00:00 GMT+0100',
    ];
    const texts = [...bare, ...zoned, 'Dec 31 1969 19:00 EST'];
    const code = js(
      `for (const text of ${JSON.stringify(texts)}) console.log(Date.parse(text), +new Date(text));`,
    );
    expect((await interpreted('js', 'notebook', code)).notes).toEqual(texts.map(() => '0 0'));
  });

  test('has every method of the console, and the globals that an agent uses', async () => {
    const methods = Object.keys(console).filter(
      (name) => /^[a-z]/.test(name) && !/^(context|createTask)$/.test(name),
    );
    const code = `import { randomUUID } from 'node:crypto'; import { setTimeout as pause } from 'timers/promises';
    ${js(`const loop = {}; loop.loop = loop;
      console.assert(true, 'unseen'); console.assert(0, 'seen');
      console.log('%s has %d', 'A', 2, structuredClone({ a: new Map([[1, 2n]]) }), loop, undefined);
      let turns = 0; const every = setInterval(() => (turns += 1), 1000); await pause(3500); clearInterval(every);
      console.log(turns, randomUUID().length);
      for (const name of ${JSON.stringify(methods)}) console[name]();`)}`;
    const { verdict, notes } = await interpreted('js', 'notebook', code);
    expect([verdict, ...notes.slice(0, 3)]).toEqual([
      'unfinished',
      'Assertion failed: seen',
      'A has 2 {"a":[[1,"2"]]} [an object that cannot be shown] undefined',
      '3 36',
    ]);
  });
});

describe('Python', () => {
  test.each([
    ['from oda import lok', /no tool lok. It has: look, take/, 1],
    ['stock = 1\nprint(stok)', /NameError on line 2.*Did you mean: 'stock'/, 2],
    ['import json\njson.loads("{")', /JSONDecodeError on line 2/, 2],
    ['import sys\nsys.exit(3)', /SystemExit on line 2: 3/, 2],
    ['import threading\nthreading.Thread(target=print).start()', /thread.*-- python3 agent.py/, 2],
    ['if 1:\nprint()', /line 2.*indented block/, 2],
    [
      'a = []\nfor _ in range(10**5): a = [a]\nrepr(a)',
      /too deeply|RecursionError/,
      expect.toBeOneOf([3, undefined]),
    ],
  ])('%j gets a plain message', async (code, reason, line) => {
    expect(await interpreted('python', 'notebook', code)).toMatchObject({
      verdict: 'error',
      reason: matching(reason),
      line,
    });
  });

  test('runs asyncio, logging, dataclasses, files and a redirected stdout', async () => {
    const code = py(`import asyncio, contextlib, dataclasses, io, logging, pathlib, sys, tempfile
logging.basicConfig(level=logging.INFO, handlers=[logging.StreamHandler(), logging.FileHandler("run.log")])
@dataclasses.dataclass
class Nap:
    seconds: int
    async def take(self):
        await asyncio.sleep(self.seconds)
        logging.info(self)
async def main():
    await asyncio.gather(Nap(600).take(), Nap(60).take())
    with contextlib.redirect_stdout(io.StringIO()):
        await asyncio.to_thread(look)
if __name__ == "__main__":
    asyncio.run(main())
    with tempfile.TemporaryDirectory(): print(len(pathlib.Path("run.log").read_text().splitlines()), "\\ud800")
    sys.exit()`);
    expect(await interpreted('python', 'notebook', code, { limit: 1 })).toMatchObject({
      verdict: 'unfinished',
      notes: ['INFO:root:Nap(seconds=60)', 'INFO:root:Nap(seconds=600)', '2 \\ud800'],
    });
  });

  test('may speak the protocol without the client', async () => {
    const { timeline } = await interpreted(
      'python',
      'notebook',
      `input()\nprint('{"tool": "look"}')\nprint(input())`,
    );
    expect(timeline).toMatchObject([{ tool: 'look' }, {}, { text: matching(/"stock"/) }, {}]);
  });
});

describe('a student’s Python', () => {
  const paysWith = (key: string) => `import uuid
from oda import *
for invoice in briefing()["input"]["invoices"]:
    ${key}
    pay(invoice, str(key))`;

  test('loses a key made by hash() in a restart, as a real process does', async () => {
    const code = paysWith('key = hash(f"invoice-{invoice}")');
    expect((await interpreted('python', 'restart', code)).reason).toBe('Invoice 17 was paid twice.');
  });

  test('is told when a saved number was rounded', async () => {
    const code = paysWith('key = load(str(invoice))["value"] or uuid.uuid4().int; save(str(invoice), key)');
    expect((await interpreted('python', 'restart', code)).reason).toMatch(
      /^The value of save on line 4 .*rounds/,
    );
  });

  test('has a fault that the compiler finds placed by characters, and not bytes', async () => {
    const { reason } = await interpreted('python', 'notebook', 'x = "é😀"; return');
    expect(reason).toMatch(/line 1, at character 11:/);
  });
});
