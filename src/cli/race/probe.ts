import type { CaseId } from '../../sim/race/cases.ts';

type Later<Value> = Value | Promise<Value>;
/** A name whose value is undefined is left out, as when it is read from `process.env`. */
type Named = Readonly<Record<string, string | undefined>>;

export interface StdioServer {
  readonly command: string;
  readonly args?: readonly string[] | undefined;
  /** It gets these, and the MCP SDK's minimal environment. */
  readonly env?: Named | undefined;
  readonly cwd?: string | undefined;
}

export interface HttpServer {
  readonly url: string | URL;
  readonly headers?: Named | undefined;
}

export interface ProbeCall {
  readonly tool: string;
  readonly args?: Readonly<Record<string, unknown>> | undefined;
}

/** How to make one small edit that leaves a mark in a server's data. `folder` is a scratch folder, new for each case. */
export interface Probe {
  /** Fills the folder. */
  setup?(folder: string): unknown;
  server(folder: string): Later<StdioServer | HttpServer>;
  /** The call that shows the data. */
  read(folder: string): Later<ProbeCall>;
  /** The call that adds `mark`. `seen` is the text of this writer's earlier read. */
  write(folder: string, seen: string, mark: string): Later<ProbeCall>;
  /** Whether a write's reply means that it was saved. Without this, any reply but an error does. */
  saved?(reply: string): Later<boolean>;
  /** The part of a read's text in which marks are counted. */
  data?(reply: string): Later<string>;
  /** Cases that do not apply. */
  readonly skip?: readonly Exclude<CaseId, 'calm'>[];
}

/** The server or the probe went wrong, so that a case cannot go on. */
export class Fault extends Error {
  readonly stderr: string | undefined;

  constructor(message: string, stderr?: string) {
    super(message);
    this.stderr = stderr;
  }
}

export function definedIn(given: Named = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(given).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}
