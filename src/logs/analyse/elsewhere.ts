// Conversations that were given together share one world, so one may replace what another has just written.
import { entryIn, type LogRun } from '../log.ts';
import type { Analysis, Landing, Mark, Place } from './analysis.ts';
import { broughtBy } from './copies.ts';
import { countBefore } from './describe.ts';

type Run = LogRun & { readonly analysis: Analysis };

interface Written extends Place {
  readonly time: number;
  /** When its conversation began, which is the same in every copy of its log. */
  readonly began: number | undefined;
  /** The start of one value that it brought. */
  readonly value: string | undefined;
}

const LONGEST_VALUE = 40;

const keyOf = ({ resource }: Mark): string => `${resource.kind} ${resource.name}`;
const beganOf = ({ steps }: Run): number | undefined => steps.find(({ time }) => time)?.time;
const timeAt = ({ steps }: Run, step = -1): number => steps[step]?.time ?? 0;

/** Its writes that set a whole resource, and so would drop a change made since their look. */
export const exposedIn = (run: Run): Landing[] =>
  run.analysis.landings.filter(
    ({ write, mark }) => write.use.effect === 'replace' && !mark.finding && timeAt(run, mark.look),
  );

/** When each resource was written, in any number of logs that have a clock. It keeps none of their steps. */
export class Writes {
  readonly #byResource = new Map<string, Written[]>();

  add(runs: readonly Run[], name?: string): this {
    for (const [at, run] of runs.entries()) {
      const began = beganOf(run);
      for (const { write, mark, look } of began && !run.rewound ? run.analysis.landings : []) {
        const [{ file = name, line }, time] = [write.call.action, timeAt(run, write.call.resultAt)];
        // A piece of a string can keep the whole file in memory, and a copy does not.
        const [key, value] = structuredClone([
          keyOf(mark),
          broughtBy(write, look)[0]?.slice(0, LONGEST_VALUE),
        ] as const);
        const all = entryIn(this.#byResource, key, () => []);
        all.splice(countBefore(all, time, 'time'), 0, {
          file,
          line,
          run: at,
          step: mark.step,
          time,
          began,
          value,
        });
      }
    }
    return this;
  }

  /** Adds a finding for each write that replaced another conversation's. */
  judge(run: Run): void {
    for (const { write, mark, store } of exposedIn(run)) {
      const [{ step, resource, look }, all] = [mark, this.#byResource.get(keyOf(mark)) ?? []];
      const rival = all[countBefore(all, timeAt(run, write.call.resultAt), 'time') - 1];
      if (!rival || rival.began === beganOf(run) || rival.time <= timeAt(run, look)) continue;
      // An application may tell its agent of a change where the log does not show it.
      if (
        rival.value &&
        JSON.stringify(write.call.action.args).includes(JSON.stringify(rival.value).slice(1, -1))
      )
        continue;
      const elsewhere = { file: rival.file, line: rival.line, run: rival.run, step: rival.step };
      mark.finding = {
        kind: 'stale-write',
        step,
        resource,
        cause: 'elsewhere',
        look,
        elsewhere,
        outcome: 'landed',
        store,
      };
      run.analysis.findings.splice(countBefore(run.analysis.findings, step), 0, mark.finding);
    }
  }
}
