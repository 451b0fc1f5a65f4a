import { entryIn, type LogRun, type LogStep } from '../log.ts';
import { checkSteps } from './limits.ts';
import type { Log } from './recorder.ts';

/** Makes one log of several. Each step names its `file`, and so does each sentence that is about one file. */
export function joinLogs(logs: readonly { readonly name: string; readonly log: Log }[]): Log {
  const told = (key: 'notes' | 'unread' | 'failures'): string[] =>
    logs.flatMap(({ name, log }) => log[key].map((text) => `${name}: ${text}`));
  const runs = logs.flatMap(({ name, log }) =>
    log.runs.map((run) => ({ ...run, steps: run.steps.map((step) => ({ file: name, ...step })) })),
  );
  return {
    format: logs[0]?.log.format ?? 'openai-chat',
    notes: told('notes'),
    failures: told('failures'),
    skipped: logs.reduce((sum, { log }) => sum + log.skipped, 0),
    unread: told('unread'),
    runs: woven(runs),
  };
}

const isTimed = ({ steps }: LogRun): boolean => steps.some(({ time }) => time !== undefined);

/** Weaves each subagent's steps by time into the run that started it. Subagents whose parent is absent share a run. */
export function woven(runs: readonly LogRun[]): LogRun[] {
  const owners = new Map<string, LogRun>();
  // A session may have been saved more than once as it grew.
  for (const run of runs.filter(isTimed).sort((one, other) => one.steps.length - other.steps.length))
    for (const session of run.kin?.sessions ?? []) owners.set(session, run);
  function rootOf(run: LogRun, hops = 0): LogRun | string {
    const parent = run.kin?.parent;
    if (parent === undefined || hops > 100 || !isTimed(run)) return run;
    const owner = owners.get(parent);
    return owner ? rootOf(owner, hops + 1) : parent;
  }
  const families = new Map<LogRun | string, LogRun[]>();
  for (const run of runs) {
    const root = rootOf(run);
    entryIn(families, root, () => [])[root === run ? 'unshift' : 'push'](run);
  }
  return [...families.values()].map(merged);
}

/** A subagent's id, which is the same in every file. */
function workerOf({ kin }: LogRun, { agent }: LogStep): string | undefined {
  if (agent !== undefined) return kin?.subagents.get(agent) ?? agent;
  return kin?.parent === undefined ? undefined : kin.sessions[0];
}

function merged(family: readonly LogRun[]): LogRun {
  const [head] = family as [LogRun];
  if (family.length === 1 && !head.kin?.subagents.size) return head;
  const tellings = new Map<string | undefined, { run: LogRun; step: LogStep; clock: number }[]>();
  const callsIn = (told: readonly { step: LogStep }[] = []): number =>
    told.filter(({ step }) => step.tool).length;
  for (const run of family) {
    const own: typeof tellings = new Map();
    let time = run.steps.find((step) => step.time !== undefined)?.time ?? 0;
    for (const step of run.steps) {
      const told = entryIn(own, workerOf(run, step), () => []);
      // A worker's own order holds, even where its clock runs back.
      told.push({ run, step, clock: Math.max(told.at(-1)?.clock ?? 0, (time = step.time ?? time)) });
    }
    // A parent's file may repeat a subagent's steps. The file that has most of them tells them.
    for (const [worker, told] of own)
      if (callsIn(told) >= callsIn(tellings.get(worker))) tellings.set(worker, told);
  }
  const written = new Map(family.flatMap(({ steps }) => steps).map((step, at) => [step, at]));
  const timed = [...tellings.values()].flat();
  checkSteps(timed.length);
  // Steps of one moment stay as they were written.
  timed.sort(
    (one, other) => one.clock - other.clock || (written.get(one.step) ?? 0) - (written.get(other.step) ?? 0),
  );
  const places = new Map<LogStep | undefined, number>(timed.map(({ step }, at) => [step, at]));
  const names = new Map<string, string>();
  const steps = timed.map(({ run, step }) => {
    const worker = workerOf(run, step);
    const agent = worker && entryIn(names, worker, () => `subagent ${names.size + 1}`);
    return { ...step, agent, call: step.call === undefined ? undefined : places.get(run.steps[step.call]) };
  });
  const kin = head.kin && {
    ...head.kin,
    subagents: new Map([...names].map(([id, name]) => [name, id])),
    started: family.flatMap((run) => run.kin?.started ?? []),
  };
  return { ...head, steps, kin, partial: family.some((run) => run.partial) || undefined };
}
