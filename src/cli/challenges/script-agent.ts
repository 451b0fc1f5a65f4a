import type { AgentOutput, ErrorOutput, StartAgent } from '../../sim/challenges/agent.ts';
import { runFunction } from '../../sim/challenges/function-agent.ts';
import { MOST_NOTES } from '../../sim/challenges/limits.ts';
import { counted } from '../../sim/words.ts';
import { Child, parsedLine, watchForStall, type Launch } from './child.ts';
import { scriptHost, type HostReply, type HostRequest } from './script-host.ts';

const FILE = 'agent.js';
const MEGABYTES = 512;
/** Node is slow to free the contexts of earlier runs, which must not count against a later one. */
const RUNS_A_HOST = 250;

const HOST: Launch = {
  command: process.execPath,
  args: [
    '--experimental-vm-modules',
    '--no-warnings',
    `--max-old-space-size=${MEGABYTES}`,
    '--eval',
    `(${scriptHost})(${runFunction}, '${FILE}', ${MOST_NOTES})`,
  ],
};

function explained(crash: ErrorOutput | undefined): ErrorOutput {
  const { stderr = '' } = crash ?? {};
  const [excerpt, line, problem] = /^agent\.js:(\d+)\n[^]*?^SyntaxError: (.*)/m.exec(stderr) ?? [];
  if (excerpt)
    return {
      kind: 'error',
      reason: `There is a syntax error on line ${line}: ${problem}.`,
      line: Number(line),
      stderr: excerpt,
    };
  if (/out of memory/.test(stderr))
    return { kind: 'error', reason: `The agent used more than its ${MEGABYTES} MB of memory.`, fatal: true };
  return crash ?? { kind: 'error', reason: 'The agent ended its process, when it should have returned.' };
}

/**
 * The page's kind of agent. It runs in another process, which nothing that it does can take this one down with.
 * One such process serves many schedules, and lasts until `stop`.
 */
export function scriptAgent(source: string, seconds: number): { start: StartAgent; stop: () => void } {
  let host: Child | undefined;
  let current:
    { run: number; hear: (output: AgentOutput) => void; failed: (error: unknown) => void } | undefined;

  function tell(request: HostRequest): void {
    if (!host || host.stopped) {
      host = new Child(HOST, {
        line(text) {
          const { run, output } = parsedLine(text) as Partial<HostReply>;
          if (output && run === current?.run) current?.hear(output);
        },
        exit: (crash) => current?.hear(explained(crash)),
        failed: (error) => current?.failed(error),
      });
    }
    host.tell(request);
  }

  const start: StartAgent = ({ tools }, send, over) =>
    new Promise((_, failed) => {
      const reason = `The agent made no call for ${counted(seconds, 'second')}, and was ended. It may be in an endless loop, or awaiting something that never comes.`;
      const progressed = watchForStall(seconds, over, () => send({ kind: 'error', reason, fatal: true }));
      function hear(output: AgentOutput): void {
        const result = send(output);
        if (!result || result instanceof Promise) return;
        progressed();
        tell({ result });
      }
      current = { run: (current?.run ?? 0) + 1, hear, failed };
      if (current.run % RUNS_A_HOST === 0) host?.stop();
      tell({ run: current.run, source, tools: tools.map(({ name }) => name) });
    });

  return { start, stop: () => host?.stop() };
}
