import variant from '@jitl/quickjs-asmjs-mjs-release-sync';
import { newQuickJSWASMModuleFromVariant, type QuickJSHandle } from 'quickjs-emscripten-core';
import * as v from 'valibot';
import type { AgentOutput } from '../../sim/challenges/agent.ts';
import { runFunction } from '../../sim/challenges/function-agent.ts';
import { quote } from '../../sim/input-error.ts';
import * as failures from '../failures.ts';
import { EPOCH, REQUEST_STEPS, type Life, type Program } from '../life.ts';
import { capMemory } from '../limits.ts';
import { OUTPUTS, parsed } from '../protocol.ts';
import { endlessLoopIn } from './endless-loop.ts';
import { addChance, addConsole, addTime, guest, type Guest, type Host } from './guest.ts';

const FILE = 'agent.js';
const STACK_BYTES = 128 * 1024;
/** How often QuickJS asks whether to go on. */
const STEPS_A_POLL = 10_000;
const JOBS_AT_ONCE = 8;
const OUTPUT = v.variant('kind', OUTPUTS);

/** The two of Node's modules that an agent has a use for. */
const MODULES = new Map([
  ['crypto', 'export const { randomUUID, getRandomValues } = crypto; export default crypto;'],
  [
    'timers/promises',
    'export const setTimeout = (delay, value) => new Promise((go) => globalThis.setTimeout(go, delay, value));',
  ],
]);

const SET_UP = `(say, now, sleep, random) => {
  const host = { say, now, sleep, random };
  (${addConsole})(host);
  (${addChance})(host);
  return (${guest})(${runFunction}, host, (${addTime})(host, ${EPOCH}), '${FILE}');
}`;

function usedPart(memory: ArrayBuffer): Int32Array {
  const words = new Int32Array(memory);
  let end = words.length;
  while (end > 0 && words[end - 1] === 0) end -= 1;
  return words.slice(0, end);
}

/**
 * The code in QuickJS, which can reach only the four functions of `Host`. This build of it is plain JavaScript, since a
 * strict content policy forbids both WebAssembly and `eval`. Its memory is put back before each life, so nothing in it
 * needs to be freed.
 */
export async function javascriptProgram(source: string): Promise<Program> {
  const engine = await newQuickJSWASMModuleFromVariant(variant);
  const memory = engine.getWasmMemory();
  let life: Life | undefined;
  // The interpreter's own limit does not count strings in this build.
  capMemory(memory, () => life?.say(failures.OUT_OF_MEMORY));

  const stalled = (line?: number): AgentOutput =>
    failures.stalled(life?.steps ?? 0, endlessLoopIn(source, line));
  function cannotImport(what: string): AgentOutput {
    const at = source.split('\n').findIndex((text) => /\b(import|from)\b/.test(text) && text.includes(what));
    return failures.lacking(
      { reason: `The agent cannot import ${quote(what)}`, line: at + 1 || undefined },
      'js',
    );
  }

  const runtime = engine.newRuntime({
    maxStackSizeBytes: STACK_BYTES,
    interruptHandler() {
      life?.work(STEPS_A_POLL);
      return life?.stopped || life?.exhausted;
    },
    moduleLoader: (name) =>
      MODULES.get(name.replace(/^node:/, '')) ?? (life?.say(cannotImport(name)), { error: new Error() }),
  });
  const context = runtime.newContext();

  function say(text: string): unknown {
    const output = parsed(OUTPUT, text);
    if (output?.kind !== 'error') return output && life?.say(output);
    const lacks = /'(require|process|fetch)' is not defined$/.test(output.reason);
    return life?.say(life.exhausted ? stalled(output.line) : lacks ? failures.lacking(output, 'js') : output);
  }
  const host: Record<keyof Host, (given: QuickJSHandle) => QuickJSHandle | undefined> = {
    say: (text) => context.newString(JSON.stringify(say(context.getString(text)) ?? null)),
    now: () => context.newNumber(life?.now() ?? EPOCH),
    sleep: (milliseconds) => void life?.sleep(context.getNumber(milliseconds)),
    random: () => context.newNumber(life?.random() ?? 0),
  };
  const functions = Object.entries(host).map(([name, serve]) =>
    context.newFunction(name, (given) => (life?.work(REQUEST_STEPS), serve(given))),
  );
  const inside = context
    .callFunction(context.evalCode(SET_UP, 'checker').unwrap(), context.undefined, functions)
    .unwrap();
  const image = usedPart(memory.buffer);

  /** What a method throws came from the reader's code, and is reported as such. */
  function call(method: keyof Guest, ...args: QuickJSHandle[]): boolean {
    const answer = context.callMethod(inside, method, args);
    if (!answer.error) return context.eq(answer.value, context.true);
    if (method !== 'start') call('start', answer.error, context.true, context.newString('{}'));
    return true;
  }

  /** A fault in the text itself, as against one that the module threw as it ran. */
  function flawIn(error: QuickJSHandle): AgentOutput | undefined {
    const {
      name,
      message = '',
      lineNumber,
      stack = '',
    } = (context.dump(error) ?? {}) as Partial<Error> & { lineNumber?: number };
    if (name !== 'SyntaxError') return undefined;
    const [, unserved] = /^Could not find export '(\w+)'/.exec(message) ?? [];
    if (unserved) return cannotImport(unserved);
    const [, line, column] = /^ +at agent\.js:(\d{1,7}):(\d{1,7})\b/.exec(stack) ?? [];
    if (!lineNumber || !line) return undefined;
    const problem = /'await'/.test(message)
      ? '“await” works only inside a function marked “async”'
      : String(message)
          .slice(0, 500)
          .replace(/.*: ''$/, 'the code ends too soon. Is a bracket left open?');
    return failures.syntaxError(source, problem, Number(line), Number(column));
  }

  function play(current: Life): void {
    const module = context.evalCode(source, FILE, { type: 'module' });
    const { error } = module;
    const flaw = error && flawIn(error);
    if (flaw) return void current.say(flaw);
    const { tools, input } = current.briefing;
    const briefing = context.newString(JSON.stringify({ tools: tools.map(({ name }) => name), input }));
    call('start', error ?? module.unwrap(), error ? context.true : context.false, briefing);
    // Once it is out of steps, it has a few more turns in which to give its line.
    for (let spare = 10; !current.stopped; spare -= Number(current.exhausted)) {
      current.work(JOBS_AT_ONCE * REQUEST_STEPS);
      if (spare === 0) current.say(stalled());
      else if (runtime.hasPendingJob()) runtime.executePendingJobs(JOBS_AT_ONCE);
      else if (!call('wake')) current.say(current.exhausted ? stalled() : failures.NEVER_WAKES);
    }
  }

  return (next) => {
    life = next;
    new Int32Array(memory.buffer).set(image);
    try {
      play(next);
    } catch (error) {
      if (!next.stopped && !failures.isOverflow(error)) throw error;
      next.say(failures.TOO_DEEP);
    }
  };
}
