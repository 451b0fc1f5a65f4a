import {
  deserializeMessage,
  serializeMessage,
  type JSONRPCMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { quote } from '../../sim/input-error.ts';
import { reasonFor } from '../command.ts';
import { spawnGroup, type ProcessGroup } from '../process-group.ts';
import { definedIn, type StdioServer } from './probe.ts';
import type { Hide } from './secrets.ts';

const MOST_LINE_MB = 10;
const STDERR_KEPT = 20_000;
/** How long a server has to end by itself. */
const GRACE_MS = 300;
/** How long to wait for pipes that something outside its group may still hold. */
const PIPES_MS = 2000;

/** The SDK's own transport leaves a server's children running, and passes over noise on stdout in silence. */
export class ProcessTransport implements Transport {
  onclose?: (() => void) | undefined;
  onmessage?: ((message: JSONRPCMessage) => void) | undefined;
  /** Why it ended before it was closed. */
  fault: string | undefined;
  /** The end of what it wrote there. */
  log = '';
  readonly #server: StdioServer;
  readonly #hide: Hide;
  #group: ProcessGroup | undefined;
  #closed: Promise<unknown> = Promise.resolve();
  #closing: Promise<void> | undefined;

  constructor(server: StdioServer, hide: Hide) {
    this.#server = server;
    this.#hide = hide;
  }

  async start(): Promise<void> {
    const { command, args = [], env, cwd } = this.#server;
    this.#group = spawnGroup(command, args, { cwd, env: { ...getDefaultEnvironment(), ...definedIn(env) } });
    const { child } = this.#group;
    this.#closed = new Promise((resolve) => child.on('close', resolve));
    child.on('error', (error) => this.#fail(`Cannot start ${quote(command, 200)}: ${reasonFor(error)}.`));
    child.on('exit', (status, signal) =>
      this.#fail(`The server ${signal ? `was ended by ${signal}` : `exited with status ${status}`}.`),
    );
    child.stderr
      .setEncoding('utf8')
      .on('data', (text: string) => (this.log = (this.log + text).slice(-STDERR_KEPT)));
    let unread = 0;
    child.stdout.on('data', ({ length }: Buffer) => {
      unread += length;
      if (unread <= MOST_LINE_MB * 2 ** 20) return;
      child.stdout.destroy();
      this.#fail(`The server wrote a line longer than the limit of ${MOST_LINE_MB} MB.`);
    });
    createInterface(child.stdout).on('line', (line) => {
      unread = 0;
      if (line.trim() !== '') this.#hear(line);
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    const input = this.#group?.child.stdin;
    // Calls that are made at once leave in one write, so that they overlap even on one core.
    input?.cork();
    input?.write(serializeMessage(message));
    setImmediate(() => input?.uncork());
  }

  close(graceMs = GRACE_MS): Promise<void> {
    return (this.#closing ??= this.#end(graceMs));
  }

  async #end(graceMs: number): Promise<void> {
    const closedOrLate = (ms: number): Promise<unknown> =>
      Promise.race([this.#closed, sleep(ms, null, { ref: false })]);
    this.#group?.child.stdin.end();
    await closedOrLate(graceMs);
    this.#group?.kill();
    await closedOrLate(PIPES_MS);
    for (const pipe of this.#group?.child.stdio ?? []) pipe?.destroy();
    this.onclose?.();
  }

  #hear(line: string): void {
    let message: JSONRPCMessage;
    try {
      message = deserializeMessage(line);
    } catch {
      this.fault ??= `The server wrote ${quote(this.#hide(line), 80)} to stdout, which is only for MCP messages. Log to stderr instead.`;
      return void this.close();
    }
    if (!this.fault) this.onmessage?.(message);
  }

  #fail(fault: string): void {
    if (!this.#closing) this.fault = fault;
    void this.close();
  }
}
