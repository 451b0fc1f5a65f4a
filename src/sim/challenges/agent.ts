import type { ToolResult } from './challenge.ts';
import type { Briefing } from './tools.ts';

export interface NoteOutput {
  readonly kind: 'note';
  readonly text: string;
}

export interface CallOutput {
  readonly kind: 'call';
  readonly tool: string;
  readonly args: unknown;
  /** The line of the agent's code that made it, from 1. */
  readonly line?: number | undefined;
  /** Which of several copies made it. The run sets this. */
  readonly by?: number | undefined;
}

export interface ErrorOutput {
  readonly kind: 'error';
  readonly reason: string;
  readonly line?: number | undefined;
  readonly stderr?: string | undefined;
  /** No other schedule is worth trying, as after a stall. */
  readonly fatal?: boolean | undefined;
}

/** One thing that an agent does. It is JSON, so it can cross from a process or a worker. */
export type AgentOutput = NoteOutput | CallOutput | ErrorOutput | { readonly kind: 'exit' };

/**
 * Plays an output. A call gets its result, or a promise of it while another copy goes first, which may be for ever.
 * It gets nothing if its copy was killed or the run is over: then the agent is left waiting.
 */
export type Send = (output: AgentOutput) => ToolResult | Promise<ToolResult> | undefined;

/**
 * Starts a new agent, which sends its outputs at any pace and ends with `exit` or `error`. It is called for each copy
 * of a program, and again after each restart: `life` counts those from 0 in each run, and they share nothing.
 * Whatever runs it must watch for a stall, except while a promise is pending, and clean up when `over` aborts.
 * To throw or reject means that it could not be started, which is no verdict on the agent.
 */
export type StartAgent = (
  briefing: Briefing,
  send: Send,
  over: AbortSignal,
  life: number,
) => void | Promise<void>;
