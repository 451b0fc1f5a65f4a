import { quote } from '../input-error.ts';
import { PREFIXES, readAction, splitSegments, type Action } from './parse.ts';
import { prefixesOf } from './prompt.ts';
import { partReasoning } from './reasoning.ts';
import type { WorkflowSettings } from './settings.ts';

/** What the application makes of one reply. With neither `action` nor `problem`, the model only thought. */
export interface Reading {
  /** What stood inside `<think>`. Nothing in it is run, and it is not sent back. */
  readonly reasoning: readonly string[];
  readonly thoughts: readonly string[];
  readonly action?: Action;
  /** Why the reply cannot be used, in words for the model. */
  readonly problem?: string;
  /** What the model wrote after its turn was over, such as an observation of its own. */
  readonly discarded: string;
}

/** What follows a call's closing bracket, short of the next label. */
function afterCall(written: string, { input }: Action): string {
  const at = written.indexOf(`[${input}]`);
  const rest = at < 0 || written.startsWith('{') ? '' : written.slice(at + input.length + 2);
  return /^[\s`.]*$/.test(rest) ? '' : `${rest}\n`;
}

/** A whole line that is a call under no label or a wrong one, or that opens with a label in the wrong case. */
const MISTYPED =
  /^[\W_]{0,4}(?:(?:\w{1,20}\W{1,4})?[\w.-]{1,99}\[.*\]\W{0,4}$|(?:action|(?:final[ _])?answer) ?:)/i;

/** A line that opens with a tool's very name, such as `search(2031)`. “Search the site” is only a thought. */
function opensWithTool(line: string, names: readonly string[]): boolean {
  const call = line.replace(/^[\W_]{0,4}(?:action\W{1,4})?/i, '');
  return names.some((name) => call.startsWith(name) && /^[(: ]/.test(call.slice(name.length)));
}

/** The first line of a thought, after its own, that was meant as an action. */
function mistypedIn(thoughts: readonly string[], names: readonly string[]): string | undefined {
  const lines = thoughts.flatMap((thought) => thought.split('\n').slice(1));
  return lines.map((line) => line.trim()).find((line) => MISTYPED.test(line) || opensWithTool(line, names));
}

/** A thought that ends in a labelled call was meant to act. */
function endsInCall(thought: string, prefix: string): boolean {
  const at = thought.lastIndexOf(prefix);
  return at > 0 && /\]\W{0,4}$/.test(thought) && readAction(thought.slice(at + prefix.length)) !== undefined;
}

/** A tool's own name may be one that the parser would not take for a name, such as `web search`. */
function readCall(written: string, input: string | undefined, names: readonly string[]): Action | undefined {
  const tool = names.find((name) => written.startsWith(`${name}[`));
  if (!tool) return readAction(written, input);
  const action = readAction(`tool${written.slice(tool.length)}`);
  return action && { ...action, tool };
}

function readSpoken(
  reply: string,
  settings: WorkflowSettings,
  names: readonly string[],
): Omit<Reading, 'reasoning'> {
  // Models often wrap a whole reply in a code fence.
  const text = /^```\w*\r?\n([^]*)```$/.exec(reply.trim())?.[1] ?? reply;
  const prefixes = prefixesOf(settings);
  const segments = splitSegments(text, prefixes);
  const found = segments.findIndex(({ label }) => label !== 'text' && label !== 'thought');
  const at = found < 0 ? segments.length : found;
  const [musing, move, next] = [segments.slice(0, at), segments[at], segments[at + 1]];
  const thoughts = musing.map((segment) => segment.text).filter(Boolean);
  const problem = `The reply could not be read. Write a line such as: ${prefixes.action} tool[argument]`;

  if (move?.label === 'action' || move?.label === 'answer') {
    const input = next?.label === 'input' ? next : undefined;
    const action =
      move.label === 'answer'
        ? { tool: settings.final_answer_tool_name, input: move.text }
        : readCall(move.text, input?.text, names);
    const trailing = action && move.label === 'action' && !input ? afterCall(move.text, action) : '';
    const discarded = (trailing + text.slice((input ?? move).end)).trim();
    return action ? { thoughts, action, discarded } : { thoughts, problem, discarded };
  }
  const discarded = move ? text.slice(move.start).trim() : '';
  if (endsInCall(thoughts.at(-1) ?? '', prefixes.action))
    return { thoughts, problem: `Start a new line with ${prefixes.action} to call a tool.`, discarded };
  if (thoughts.at(-1)?.includes(` ${PREFIXES.answer}`))
    return { thoughts, problem: `Start a new line with ${PREFIXES.answer} to answer.`, discarded };
  const mistyped = mistypedIn(thoughts, [...names, settings.final_answer_tool_name]);
  if (mistyped) {
    const form = `Write it exactly like this, on its own line: ${prefixes.action} tool[argument]`;
    // The line is part of a thought, which may have to stay hidden.
    const line = settings.expose_reasoning ? `The line ${quote(mistyped)}` : 'Your call';
    return { thoughts, problem: `${line} was not run. ${form}`, discarded };
  }
  const labelled = musing.some((segment) => segment.label === 'thought' && segment.text !== '');
  return labelled ? { thoughts, discarded } : { thoughts: [], problem, discarded };
}

export function readReply(reply: string, settings: WorkflowSettings, names: readonly string[] = []): Reading {
  const { reasoning, spoken, cutOff } = partReasoning(reply, prefixesOf(settings));
  const reading = { reasoning, ...readSpoken(spoken, settings, names) };
  if (!cutOff) return reading;
  return {
    ...reading,
    problem: 'The reply ended inside its reasoning, so nothing was run. Think more briefly.',
  };
}
