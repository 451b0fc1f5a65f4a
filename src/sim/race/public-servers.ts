// The public servers that `npm run test:real` races. Each id names a probe in examples/race.
import type { CaseId } from './cases.ts';
import type { CaseResult } from './round.ts';

export interface PublicServer {
  readonly name: string;
  readonly registry: 'npm' | 'PyPI';
  readonly package: string;
  readonly version: string;
}

export interface PublicCall {
  readonly server: PublicServer;
  /** Short enough for a phone. */
  readonly call: string;
  readonly does: string;
}

const official = (name: string): PublicServer => ({
  name,
  registry: 'npm',
  package: `@modelcontextprotocol/server-${name.toLowerCase()}`,
  version: '2026.8.31',
});
const FILESYSTEM = official('Filesystem');
const EDITOR: PublicServer = {
  name: 'Text editor',
  registry: 'PyPI',
  package: 'mcp-text-editor',
  version: '1.0.2',
};
const SQLITE: PublicServer = {
  name: 'SQLite',
  registry: 'PyPI',
  package: 'mcp-server-sqlite',
  version: '2025.4.25',
};

export const PUBLIC_CALLS = {
  'filesystem-write': { server: FILESYSTEM, call: 'write_file', does: 'replaces the whole file' },
  'filesystem-edit': { server: FILESYSTEM, call: 'edit_file', does: 'inserts one line' },
  memory: { server: official('Memory'), call: 'add_observations', does: 'adds one fact' },
  'text-editor': { server: EDITOR, call: 'edit_text_file_contents', does: 'checks, then writes: two steps' },
  'sqlite-set': { server: SQLITE, call: 'SET body = new', does: 'replaces the value' },
  'sqlite-append': { server: SQLITE, call: 'SET body = body || new', does: 'appends in SQL' },
  'sqlite-where': { server: SQLITE, call: 'WHERE body = old', does: 'checks and writes in one step' },
} as const satisfies Record<string, PublicCall>;

export type PublicCallId = keyof typeof PUBLIC_CALLS;
export const PUBLIC_CALL_IDS = Object.keys(PUBLIC_CALLS) as PublicCallId[];

/** The counts of one probe's race, and what they were measured on. */
export interface Measured {
  readonly package: string;
  readonly version: string;
  readonly machine: string;
  readonly cases: Readonly<Record<CaseId, Pick<CaseResult, 'verdict' | 'rounds' | 'failed'>>>;
}
