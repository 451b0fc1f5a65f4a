import { itemAt, range } from '../lists.ts';
import { Run, type StepWords } from '../loop/run.ts';
import type { Outcome, Trace } from '../trace.ts';
import type { CallOutput } from './agent.ts';
import type { ToolResult } from './challenge.ts';
import type { Change, RunRecord, RunVerdict } from './record.ts';
import { callInWords } from './tools.ts';

/** A last look: its step, what it answered, and the world that it was taken of. */
export interface Look<World> {
  readonly step: number;
  readonly tool: string;
  readonly result: ToolResult;
  readonly world: World;
}

/** One copy of a program, or one connection. */
export interface Lane<World = unknown> {
  readonly name: string;
  readonly input: unknown;
  readonly seen: Look<World> | null;
  readonly stale: boolean;
  /** The step of its latest call in this life, and whether that still awaits its result. */
  readonly call: number | null;
  readonly open: boolean;
  readonly ended: boolean;
  /** The step at which this life began: 0, or that of a restart. */
  readonly born: number;
}

export interface ChallengeState<World = unknown> {
  readonly world: World;
  /** The last look of the lane that acted last. */
  readonly seen: Look<World> | null;
  /** The steps that sent the requests which are still on their way. */
  readonly delayed: readonly number[];
  readonly lanes: readonly Lane<World>[];
  /** The lane whose step this is, if it is any one's. */
  readonly by: number | null;
  /** This step is a result that a restart kept from its lane. */
  readonly unheard: boolean;
}

type Told<World> = Pick<RunRecord<World>, 'task' | 'start' | 'timeline' | 'inputs' | 'lanes'>;

const ENDINGS: Record<RunVerdict, { title: string; outcome: Outcome }> = {
  pass: { title: 'Done', outcome: 'completed' },
  harm: { title: 'Harm', outcome: 'invalid' },
  unfinished: { title: 'Unfinished', outcome: 'abstained' },
  error: { title: 'Error', outcome: 'invalid' },
};

const NEW_LIFE = { seen: null, stale: false, call: null, open: false, ended: false };

function lanesOf<World>({ timeline, inputs = [], lanes = [] }: Told<World>): Lane<World>[] {
  const signed = timeline.map((entry) => (('by' in entry && entry.by) || 0) + 1);
  return range(Math.max(1, inputs.length, lanes.length, ...signed)).map((by) => ({
    ...{ name: lanes[by] ?? `copy ${by + 1}`, input: inputs[by], born: 0 },
    ...NEW_LIFE,
  }));
}

/**
 * A run as a trace: the task, then a step for each entry of its timeline. `cycle` counts calls. In a lone lane, a call
 * is shown only when it meets the world, so that the moves before it read as before it, unless it is wanted `asSent`.
 */
export function narrateChallenge<World>(record: Told<World>, asSent = false): Trace<ChallengeState<World>> {
  const first = { world: record.start, seen: null, delayed: [], by: null, unheard: false };
  const run = new Run<ChallengeState<World>>({ ...first, lanes: lanesOf(record) });
  const several = run.state.lanes.length > 1;
  const calls: { readonly output: CallOutput; readonly by: number; step?: number }[] = [];

  function update(by: number, changes: Partial<Lane<World>>): void {
    const { lanes } = run.state;
    run.state = { ...run.state, lanes: lanes.with(by, { ...itemAt(lanes, by), ...changes }) };
  }

  function apply({ world = run.state.world, stale, outdates = stale ? [0] : [] }: Change<World>): void {
    const lanes = run.state.lanes.map((lane, by) =>
      outdates.includes(by) ? { ...lane, stale: true } : lane,
    );
    run.state = { ...run.state, world, lanes };
  }

  function tell(by: number | null, words: StepWords, unheard = false): number {
    const { lanes, seen } = run.state;
    const lane = by === null ? undefined : itemAt(lanes, by);
    run.state = { ...run.state, by, unheard, seen: lane ? lane.seen : seen };
    const stale = lane?.stale ?? lanes.some((each) => each.stale);
    return run.record({ ...words, stale, ...(several && lane && { agent: lane.name }) });
  }

  /** Shows a call, once. */
  function sent(call: (typeof calls)[number] | undefined): CallOutput & { step: number } {
    if (!call) throw new RangeError('The run has no such call.');
    const { output, by } = call;
    if (call.step === undefined) {
      const { tool, args, line } = output;
      const { seen } = itemAt(run.state.lanes, by);
      const evidence = seen
        ? [{ step: seen.step, field: seen.tool, value: JSON.stringify(seen.result) }]
        : [];
      update(by, { call: run.trace.length, open: true });
      const content = callInWords(output);
      call.step = tell(by, {
        actor: 'model',
        kind: 'action',
        title: tool,
        content,
        tool,
        args,
        line,
        evidence,
      });
    }
    return { ...output, step: call.step };
  }

  const latest = (by: number): ReturnType<typeof sent> => sent(calls.findLast((call) => call.by === by));

  run.record({ actor: 'application', kind: 'message', title: 'Task', content: record.task });
  for (const entry of record.timeline) {
    const by = ('by' in entry && entry.by) || 0;
    switch (entry.kind) {
      case 'note':
        tell(by, { actor: 'model', kind: 'thought', title: 'Note', content: entry.text });
        break;
      case 'call':
        run.cycle = calls.push({ output: entry, by });
        if (several || asSent) latest(by);
        break;
      case 'move': {
        const call = entry.fault && latest(by).step;
        apply(entry);
        if (call && entry.fault === 'delay')
          run.state = { ...run.state, delayed: [...run.state.delayed, call] };
        const title = call ? 'Network' : 'Move';
        tell(call ? by : null, { actor: 'worker', kind: 'change', title, content: entry.says });
        break;
      }
      case 'landing': {
        const call = sent(calls[entry.call - 1]);
        apply(entry);
        run.state = { ...run.state, delayed: run.state.delayed.filter((step) => step !== call.step) };
        const content = `The delayed ${callInWords(call)} arrives, and is carried out.`;
        tell(null, { actor: 'worker', kind: 'change', title: 'Network', content, line: call.line });
        break;
      }
      case 'result': {
        const { tool, line, step: call } = latest(by);
        const { result, look, unheard } = entry;
        apply(entry);
        const seen = { step: run.trace.length, tool, result, world: run.state.world };
        update(by, { open: false, ...(look && { seen, stale: false }) });
        const words = { title: 'Result', content: JSON.stringify(result), error: result.error !== undefined };
        tell(by, { actor: 'tool', kind: 'observation', ...words, tool, call, line }, unheard);
        break;
      }
      case 'restart':
        update(by, { ...NEW_LIFE, born: run.trace.length });
        tell(by, { actor: 'worker', kind: 'change', title: 'Restart', content: entry.says });
        break;
      case 'exit':
        update(by, { ended: true });
        tell(by, { actor: 'model', kind: 'update', title: 'Ends', content: 'ends' });
        break;
      case 'end': {
        const { verdict, reason: content, line } = entry;
        // A call that waits for ever never meets the world, and must still be seen.
        if (verdict === 'unfinished' && calls.length > 0) sent(calls.at(-1));
        const flags = { harm: verdict === 'harm', error: verdict === 'error' };
        tell(null, { actor: 'application', kind: 'stop', ...ENDINGS[verdict], ...flags, content, line });
      }
    }
  }
  return run.trace;
}
