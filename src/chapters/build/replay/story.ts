import { cutTo } from '../../../sim/challenges/data.ts';
import { narrateChallenge, type ChallengeState } from '../../../sim/challenges/narrate.ts';
import type { RunRecord } from '../../../sim/challenges/record.ts';
import type { Step, Trace } from '../../../sim/trace.ts';
import { capitalised, listed } from '../../../sim/words.ts';
import { useStep } from '../../../ui/figure/context.ts';

const traces = new WeakMap<RunRecord, Trace<ChallengeState>>();

/** The same trace for whichever part of a figure asks. */
export function traceOf(run: RunRecord): Trace<ChallengeState> {
  const trace = traces.get(run) ?? narrateChallenge(run);
  traces.set(run, trace);
  return trace;
}

export interface LitLine {
  readonly line: number;
  /** Which copy is there, where there are several. */
  readonly label?: string;
}

/** Where the agent's code stands at the figure's step: a line for each copy, that of the one that acted last first. */
export function useLines(run: RunRecord): LitLine[] {
  const trace = traceOf(run);
  const { step, index } = useStep(trace);
  const last = trace.findLast(({ line, kind }, at) => at <= index && line && kind !== 'stop');
  // A verdict's own line is that of a crash, or of the mistake that led to it.
  if (step.kind === 'stop' && (step.line || !step.harm)) return step.line ? [{ line: step.line }] : [];
  const { lanes } = step.state;
  if (lanes.length === 1) return last?.line && lanes[0]?.call !== null ? [{ line: last.line }] : [];
  const lit = lanes.flatMap(({ name: label, call, ended }) => {
    const line = trace[call ?? -1]?.line;
    return line && !ended ? [{ line, label }] : [];
  });
  return lit.sort((one, other) => Number(other.label === last?.agent) - Number(one.label === last?.agent));
}

/** The list of steps has the rest. */
const LONGEST = 72;

/** Data as the reader would write it, with spaces at which a line can break. */
function asCode(data: unknown): string {
  return JSON.stringify(data, null, 1).replace(/\n *(?:"(\w+)":)?/g, (_, key?: string) =>
    key ? ` ${key}:` : ' ',
  );
}

export function textOf({ kind, tool, args, content, state }: Step<ChallengeState>): string {
  if (state.unheard) return 'carried out, but never heard';
  if (kind === 'action') return `${tool}(${asCode(args ?? {}).replace(/^\{\}$/, '')})`;
  return kind === 'observation' ? asCode(JSON.parse(content)) : content;
}

/** A failure's reason already stands above the picture. */
function ending({ reason, verdict }: RunRecord, step: Step, index: number): string {
  if (step.content !== reason || verdict === 'pass') return step.content;
  return index < 2
    ? 'The run ended before any call was carried out.'
    : 'Press Play to watch how it happened.';
}

export function sentenceFor(run: RunRecord, step: Step<ChallengeState>, index: number): string {
  const text = cutTo(textOf(step), LONGEST);
  const { agent, line, state } = step;
  const who = capitalised(agent ?? 'the agent');
  switch (step.kind) {
    case 'message':
      return state.lanes.length > 1
        ? `${capitalised(listed(state.lanes.map(({ name }) => name)))} start at once, and have seen nothing yet.`
        : 'The agent starts. It knows its task, and has seen nothing yet.';
    case 'thought':
      return `${who} notes: ${text}`;
    case 'action':
      if (agent) return `${who}${line ? `, at line ${line},` : ''} calls ${text}`;
      return `${line ? `Line ${line}` : who} calls ${text}`;
    case 'observation':
      if (state.unheard) return `The call of ${step.tool} is carried out. Its reply is still on the way.`;
      return state.seen?.step === index
        ? `${who} keeps ${agent ? '' : 'a copy of '}what ${step.tool} answers.`
        : `${who} hears ${text}${agent ? ` from ${step.tool}` : ''}`;
    case 'update':
      return `${who} ends.`;
    case 'stop':
      return ending(run, step, index);
    default:
      return step.stale && !agent ? `${step.content} The agent’s copy is stale.` : step.content;
  }
}
