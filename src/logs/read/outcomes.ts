import type { Reported } from '../log.ts';

/** What a flag for failure says, where there is one. */
export function byFlag(failed: unknown): Reported | undefined {
  if (typeof failed !== 'boolean') return undefined;
  return failed ? 'failed' : 'succeeded';
}

export function byExitCode(code: unknown): Reported | undefined {
  const given = typeof code === 'number' || (typeof code === 'string' && /^-?\d+$/.test(code));
  return given ? byFlag(Number(code) !== 0) : undefined;
}

const STATUSES = new Map<unknown, Reported>([
  ['success', 'succeeded'],
  ['completed', 'succeeded'],
  ['error', 'failed'],
  ['failed', 'failed'],
  ['cancelled', 'cancelled'],
  ['declined', 'cancelled'],
]);

export const byStatus = (status: unknown): Reported | undefined => STATUSES.get(status);

/** Most programs flag a call that never ran as failed, and tell it apart only by a fixed opening of their own. */
const NEVER_RAN = [
  // Claude Code
  "The user doesn't want to (proceed with this tool use|take this action right now)",
  '[^]{0,300}To tell you how to proceed, the user said',
  'Permission (for this tool use was denied|to use \\w+ [^]{0,2000}has been denied)',
  '\\[Request interrupted by user',
  '<tool_use_error>(Sibling tool call errored|Cancelled: parallel tool call)',
  // Codex
  '(exec command|patch) rejected by user|user rejected MCP tool call',
  // LangChain
  'User rejected the tool call for',
  // Cline
  'The user denied this operation',
];
const NEVER_RAN_PATTERN = new RegExp(`^(${NEVER_RAN.join('|')})`);

export const neverRan = (result: string): boolean => NEVER_RAN_PATTERN.test(result);
