import { Lines } from '../../interpreters/protocol.ts';
import type { ErrorOutput } from '../../sim/challenges/agent.ts';
import { cutTo } from '../../sim/challenges/data.ts';
import { spawnGroup, type ProcessGroup } from '../process-group.ts';

const STDERR_KEPT = 4000;
/** After an exit, how long to wait for pipes that something outside the process's group may still hold. */
const DRAIN_MS = 250;
/** Python would otherwise order a set anew in each run, and on Windows not speak UTF-8. */
const ENVIRONMENT = { PYTHONHASHSEED: '0', PYTHONIOENCODING: 'utf-8' };

export interface Listener {
  line(text: string): void;
  /** With no `crash`, it exited 0. */
  exit(crash: ErrorOutput | undefined): void;
  /** It could not be started. */
  failed(error: unknown): void;
}

/** A process that is spoken to in lines, and is ended together with all that it started. */
export class Child {
  readonly #group: ProcessGroup;
  readonly lines = new Lines();
  #stderr = '';
  #stopped = false;

  constructor(command: string, args: readonly string[], listener: Listener) {
    const { child } = (this.#group = spawnGroup(command, args, { env: { ...process.env, ...ENVIRONMENT } }));
    child.on('error', listener.failed);
    child.stderr
      .setEncoding('utf8')
      .on('data', (text: string) => (this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT)));
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      for (const line of this.lines.add(text)) if (!this.#stopped) listener.line(line);
    });
    child.on('exit', (status, signal) => {
      const report = (): void => {
        clearTimeout(timer);
        if (this.#stopped) return;
        this.stop();
        listener.line(this.lines.rest);
        listener.exit(
          status === 0
            ? undefined
            : this.#crash(signal ? `was ended by ${signal}` : `exited with status ${status}`),
        );
      };
      const timer = setTimeout(report, DRAIN_MS);
      child.on('close', report);
    });
  }

  /** The end of what it wrote there. */
  get stderr(): string | undefined {
    return this.#stderr.replaceAll('\r\n', '\n').trimEnd() || undefined;
  }

  tell(message: unknown): void {
    this.#group.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  stop(): void {
    this.#stopped = true;
    this.#group.kill();
    for (const pipe of this.#group.child.stdio) pipe?.destroy();
  }

  #crash(how: string): ErrorOutput {
    const { stderr } = this;
    const lines = stderr?.split('\n') ?? [];
    // Python ends with its error, and Node goes on to a stack and its own version.
    const gist = lines.findLast((line) => /^\S*(error|exception)\b|^FATAL/i.test(line)) ?? lines.at(-1);
    return {
      kind: 'error',
      reason: `The program ${how}${gist ? `: ${cutTo(gist.trim(), 300)}` : '.'}`,
      stderr,
    };
  }
}
