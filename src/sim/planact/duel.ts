import { partOf, type Job } from '../job.ts';
import { itemAt, range } from '../lists.ts';
import type { Files } from '../tools/files.ts';
import type { Step, Trace } from '../trace.ts';
import { inWords } from '../words.ts';
import { Dial } from './dial.ts';
import { diagnose, type Failure } from './failures.ts';
import { POLICY_LABELS, type PolicyName } from './policies/index.ts';
import { foundNoFile, inspect, serviceOf, SERVICES, type Service } from './project.ts';
import type { Memory, Result } from './prompts.ts';
import { beliefsFrom, isLost, Topics } from './recall.ts';
import { runningTask, type Conditions, type LabRun } from './run-task.ts';
import { readPlanStep } from './scripted-model.ts';
import type { RepairTask } from './tasks.ts';

/** One policy after one step. */
export interface Side {
  readonly policy: PolicyName;
  readonly files: Files;
  readonly memory: Memory;
  /** What it did in this step. Nothing, once its run has ended. */
  readonly move: Result | 'plan' | undefined;
  /** Whether the model lost that line of the scratchpad in this step. */
  readonly lost: (line: Result) => boolean;
  /** Services that are not as the task and the whole scratchpad say. */
  readonly unseen: readonly Service[];
  /** Positions in the plan, from the cursor on, that describe a file as it no longer is. */
  readonly staleSteps: readonly number[];
  /** The step of its first call that the other policy did not make alike. */
  readonly partsAt: number | undefined;
  readonly ended:
    | { readonly success: boolean; readonly unchecked: boolean; readonly failure: Failure | undefined }
    | undefined;
}

export interface DuelState {
  readonly sides: readonly Side[];
  /** What another worker did just before the step. */
  readonly change: Pick<Step, 'title' | 'detail'> | undefined;
}

/** “edit api”, “check”. */
export function callName({ tool, input }: Result): string {
  return input === '' ? tool : `${tool} ${serviceOf(input.split(' | ')[0] ?? '')}`;
}

function resultsOf({ trace }: LabRun): readonly Result[] {
  return trace.at(-1)?.state.memory.scratchpad ?? [];
}

/** Planning steps are passed over, or every pair of runs would part at step 1. */
function partingStep(run: LabRun, rival: LabRun): number | undefined {
  const theirs = resultsOf(rival);
  return resultsOf(run).find(({ tool, input, ok }, at) => {
    const other = theirs[at];
    return other && (other.tool !== tool || other.input !== input || other.ok !== ok);
  })?.step;
}

function unseenChanges(task: RepairTask, files: Files, topics: Topics): Service[] {
  const beliefs = beliefsFrom(task.statement, topics.latest());
  return SERVICES.filter((service) => {
    const { path, has, needs } = inspect(files, service);
    const belief = beliefs.get(service);
    // Where a file that needs no repair lies is nothing that the agent relies on.
    return belief && belief.has !== belief.needs ? belief.has !== has || belief.path !== path : has !== needs;
  });
}

function staleSteps(files: Files, { plan = [], cursor = 0 }: Memory): number[] {
  return range(plan.length).filter((at) => {
    const intent = readPlanStep(plan[at] ?? '');
    return at >= cursor && intent.tool === 'edit' && !files[intent.path]?.includes(intent.has);
  });
}

/** A run after each of its steps, and then as it ended, for as long as it is asked. */
function* sidesOf(
  task: RepairTask,
  slip: number,
  policy: PolicyName,
  run: LabRun,
  rival: LabRun,
): Generator<Side, never> {
  const { success, unchecked, reported, trace, steps } = run;
  const failure = reported ? undefined : diagnose(trace).failure;
  const partsAt = partingStep(run, rival);
  const [dial, topics] = [new Dial(slip), new Topics()];
  const states = trace.filter(({ cycle }, at) => cycle !== trace[at + 1]?.cycle).map(({ state }) => state);
  for (let step = 1; ; step += 1) {
    const running = step <= steps;
    const { files, memory } = itemAt(states, running ? step - 1 : -1);
    const last = memory.scratchpad.at(-1);
    const move = last?.step === step ? last : 'plan';
    if (move !== 'plan') topics.add(move);
    yield {
      policy,
      partsAt,
      files,
      memory,
      move: running ? move : undefined,
      lost: (line) => running && line.step < step && isLost(task.slipSeed, dial, step, line.step),
      unseen: unseenChanges(task, files, topics),
      staleSteps: staleSteps(files, memory),
      ended: step >= steps ? { success, unchecked, failure } : undefined,
    };
  }
}

function deed({ move, memory, lost }: Side): string {
  if (typeof move !== 'object') {
    const writes = memory.scratchpad.length === 0 ? 'spends a cycle writing a plan' : 'writes a new plan';
    const forgotten = memory.scratchpad.filter(lost).length;
    return forgotten === 0 ? writes : `${writes}, but has forgotten ${inWords(forgotten)} of its calls`;
  }
  const { tool, input, ok, text } = move;
  if (tool === 'list') return 'lists the files';
  if (tool === 'check') return `runs the checks, which ${ok ? 'pass' : 'fail'}`;
  const [path = ''] = input.split(' | ');
  const does = `${tool}s ${path}`;
  if (ok) return tool === 'edit' ? `fixes ${path}` : does;
  const same = memory.scratchpad.findLast(
    (result) => result !== move && result.tool === tool && result.input === input,
  );
  if (same && !memory.plan && lost(same))
    return `forgets that it ${same.ok && tool === 'edit' ? 'fixed' : 'tried'} ${path}, and wastes a cycle on it`;
  if (same) return `tries to ${tool} ${path} again, and fails`;
  return `tries to ${tool} ${path}, but ${foundNoFile(path, text) ? 'it has moved' : 'its port has changed'}`;
}

function sentence(side: Side): string {
  if (!side.move) return '';
  const does = `${POLICY_LABELS[side.policy]} ${deed(side)}`;
  if (!side.ended || side.ended.success) return `${does}.`;
  return `${does}. It is out of cycles${side.ended.unchecked ? ': the files are right, but no check has shown it' : ''}.`;
}

const STEPS_A_PAUSE = 16;

/** Two policies' runs of one task as one trace, with a step for each step of the budget that either used. */
export function* duel(
  task: RepairTask,
  pair: readonly [PolicyName, PolicyName],
  conditions: Conditions,
): Job<Trace<DuelState>> {
  const one = yield* partOf(runningTask(task, pair[0], conditions), 0, 0.25);
  const other = yield* partOf(runningTask(task, pair[1], conditions), 0.25, 0.5);
  const runs = [
    sidesOf(task, conditions.slip, pair[0], one, other),
    sidesOf(task, conditions.slip, pair[1], other, one),
  ];
  const longer = one.steps >= other.steps ? one : other;
  const changes = new Map(
    longer.trace.filter(({ kind }) => kind === 'change').map((each) => [each.cycle, each]),
  );
  const trace: Step<DuelState>[] = [];
  for (let step = 1; step <= longer.steps; step += 1) {
    const sides = runs.map((run) => run.next().value);
    const change = changes.get(step);
    trace.push({
      actor: 'model',
      kind: 'decision',
      title: `Step ${step}`,
      content: [change?.content, ...sides.map(sentence)].filter(Boolean).join(' '),
      evidence: [],
      cycle: step,
      state: { sides, change },
    });
    if (step % STEPS_A_PAUSE === 0) yield 0.5 + step / longer.steps / 2;
  }
  return trace;
}
