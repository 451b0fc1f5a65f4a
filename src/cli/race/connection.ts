import {
  Client,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type CallToolResult,
  type Tool,
} from '@modelcontextprotocol/client';
import { setTimeout as sleep } from 'node:timers/promises';
import { name, version } from '../../../package.json';
import { cutTo } from '../../sim/challenges/data.ts';
import { messageOf } from '../../sim/foreign.ts';
import { quote } from '../../sim/input-error.ts';
import type { RaceReport } from '../../sim/race/round.ts';
import { counted } from '../../sim/words.ts';
import { CALLS_PER_START } from './limits.ts';
import { definedIn, Fault, type HttpServer, type ProbeCall, type StdioServer } from './probe.ts';
import { ProcessTransport } from './process-transport.ts';
import type { Hide } from './secrets.ts';

const STDERR_LINES = 15;
const STDERR_SHOWN = 2000;

export interface Reply {
  readonly reply: string;
  readonly failed: boolean;
}

export interface Destination {
  readonly server: StdioServer | HttpServer;
  readonly hide: Hide;
  /** The seconds that a call may take. */
  readonly timeout: number;
}

function textOf({ content = [], structuredContent }: CallToolResult): string {
  const texts = content.flatMap((part) => {
    const holder = part.type === 'resource' ? part.resource : part;
    return 'text' in holder ? [holder.text] : [];
  });
  return texts.length === 0 && structuredContent !== undefined
    ? JSON.stringify(structuredContent)
    : texts.join('\n');
}

/** One client, and for stdio its own process. Whatever keeps it from an answer is thrown as a Fault. */
export class Connection {
  readonly #to: Destination;
  readonly #client: Client;
  readonly #transport: ProcessTransport | StreamableHTTPClientTransport;
  #tools: readonly Tool[] = [];

  private constructor(to: Destination, mode: 'legacy' | 'auto') {
    const { server, hide } = (this.#to = to);
    this.#client = new Client({ name, version }, { versionNegotiation: { mode } });
    this.#transport =
      'url' in server
        ? new StreamableHTTPClientTransport(new URL(server.url), {
            requestInit: { headers: definedIn(server.headers) },
          })
        : new ProcessTransport(server, hide);
  }

  /** The older handshake comes first: a newer server refuses it at once, where an older one may hang on the new. */
  static async open(to: Destination, mode: 'legacy' | 'auto' = 'legacy'): Promise<Connection> {
    const connection = new Connection(to, mode);
    const seconds = to.timeout * CALLS_PER_START;
    try {
      await connection.#greet(seconds * 1000);
      return connection;
    } catch (error) {
      await connection.#end();
      const refused =
        error instanceof ProtocolError || (error instanceof SdkHttpError && error.data.status === 400);
      if (refused && mode === 'legacy') return Connection.open(to, 'auto');
      throw connection.#faultOf(error, 'the first request', seconds);
    }
  }

  get tools(): readonly Tool[] {
    return this.#tools;
  }

  get server(): RaceReport['server'] {
    const { name = 'an MCP server', version = '' } = this.#client.getServerVersion() ?? {};
    const { hide } = this.#to;
    return {
      name: hide(name),
      version: hide(version),
      protocol: this.#client.getNegotiatedProtocolVersion() ?? '',
    };
  }

  async call({ tool, args = {} }: ProbeCall): Promise<Reply> {
    const listed = this.#tools.find(({ name }) => name === tool);
    if (!listed) {
      const names = this.#tools.map(({ name }) => name).join(', ');
      throw new Fault(`The server has no tool ${quote(tool)}. It has: ${names || 'none'}.`);
    }
    // With the output schema, the client would turn a write that was saved into an error.
    const toolDefinition = { name: tool, inputSchema: listed.inputSchema };
    try {
      const options = { timeout: this.#to.timeout * 1000, toolDefinition };
      const result = await this.#client.callTool({ name: tool, arguments: args }, options);
      return { reply: textOf(result), failed: result.isError === true };
    } catch (error) {
      if (error instanceof ProtocolError) return { reply: error.message, failed: true };
      throw this.#faultOf(error, tool, this.#to.timeout);
    }
  }

  /** Gives any fault that no call has met. */
  async close(graceMs?: number): Promise<Fault | undefined> {
    await this.#end(graceMs);
    return this.#processFault();
  }

  /** The end of what its process wrote there. */
  get stderr(): string | undefined {
    if (!(this.#transport instanceof ProcessTransport)) return undefined;
    const lines = this.#to.hide(this.#transport.log).trimEnd().slice(-STDERR_SHOWN).split(/\r?\n/);
    return lines.slice(-STDERR_LINES).join('\n') || undefined;
  }

  /** The client's own timeouts leave out the notification that ends a handshake. */
  async #greet(timeout: number): Promise<void> {
    const greeted = this.#client.connect(this.#transport, { timeout });
    const late = sleep(timeout, new SdkError(SdkErrorCode.RequestTimeout, 'No handshake.'), { ref: false });
    const stall = await Promise.race([greeted, late]);
    if (stall) throw stall;
    this.#tools = (await this.#client.listTools(undefined, { timeout })).tools;
  }

  async #end(graceMs?: number): Promise<void> {
    if (this.#transport instanceof StreamableHTTPClientTransport) {
      const ended = this.#transport.terminateSession().catch(() => undefined);
      await Promise.race([ended, sleep(1000, null, { ref: false })]);
    }
    await this.#transport.close(graceMs);
  }

  #processFault(): Fault | undefined {
    const fault = this.#transport instanceof ProcessTransport && this.#transport.fault;
    return fault ? new Fault(fault, this.stderr) : undefined;
  }

  #faultOf(error: unknown, what: string, seconds: number): Fault {
    return this.#processFault() ?? new Fault(this.#inWords(error, what, seconds), this.stderr);
  }

  #inWords(error: unknown, what: string, seconds: number): string {
    if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout)
      return `The server stalled: ${what} got no answer in ${counted(seconds, 'second')}. If it needs longer, raise --timeout.`;
    if (error instanceof SdkHttpError) {
      const { status } = error.data;
      const advice =
        status === 401 || status === 403
          ? ' Check the probe’s headers. With --init, --env NAME sends a bearer token.'
          : '';
      return `The server answered ${what} with HTTP ${status}.${advice}`;
    }
    const { server, hide } = this.#to;
    const cause = cutTo(hide(messageOf((error as Error).cause ?? error)), 300);
    return `${'url' in server ? new URL(server.url).host : 'The server'} gave no usable answer to ${what}: ${cause}`;
  }
}
