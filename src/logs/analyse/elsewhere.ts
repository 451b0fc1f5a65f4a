// Conversations that were given together share one world, so one may replace what another has just written.
import { entryIn, type LogRun } from '../log.ts';
import type { Analysis, Finding, Mark, Place, Store } from './analysis.ts';
import { countBefore } from './describe.ts';

/** A write that landed. */
export interface Landing {
  readonly mark: Mark;
  /** It sets the whole resource, and so drops whatever its agent has not seen. */
  readonly whole: boolean;
  readonly store: Store | undefined;
  readonly values: () => { all: string[]; fresh: string[] };
}

type Run = LogRun & { readonly analysis: Analysis };

interface Written extends Place {
  readonly time: number;
  /** When its conversation began, which is the same in every copy of its log. */
  readonly began: number | undefined;
  /** The start of one value that it brought. */
  readonly value: string | undefined;
}

const LONGEST_VALUE = 80;

const keyOf = ({ resource }: Mark): string => `${resource.kind} ${resource.name}`;
const beganOf = ({ steps }: Run): number | undefined => steps.find(({ time }) => time)?.time;
const endOf = ({ steps, analysis }: Run, { step }: Mark): number | undefined =>
  steps[analysis.resultOf(step) ?? step]?.time;

/** Its writes that would drop a change made since their look, where the log has a clock. */
export const exposedIn = ({ steps, analysis }: Run): Landing[] =>
  analysis.landings.filter(({ whole, mark }) => whole && !mark.finding && steps[mark.look ?? -1]?.time);

/** When each resource was written, in any number of logs. It keeps none of their steps. */
export class Writes {
  readonly #byResource = new Map<string, Written[]>();
  #sorted = true;

  add(runs: readonly Run[], name?: string): this {
    for (const [at, run] of runs.entries()) {
      const began = beganOf(run);
      for (const { mark, values } of began && !run.rewound ? run.analysis.landings : []) {
        const { file = name, line } = run.steps[mark.step] ?? {};
        // A piece of a string can keep the whole file in memory, and a copy does not.
        const [key, value] = structuredClone([
          keyOf(mark),
          values().fresh[0]?.slice(0, LONGEST_VALUE),
        ] as const);
        const written = { file, line, run: at, step: mark.step, time: endOf(run, mark) ?? 0, began, value };
        entryIn(this.#byResource, key, () => []).push(written);
        this.#sorted = false;
      }
    }
    return this;
  }

  /** Adds a finding for each write that replaced another conversation's. */
  judge(runs: readonly Run[]): void {
    if (!this.#sorted)
      for (const all of this.#byResource.values()) all.sort((one, other) => one.time - other.time);
    this.#sorted = true;
    for (const run of runs) {
      for (const { mark, store, values } of exposedIn(run)) {
        const { step, resource, look = step } = mark;
        const all = this.#byResource.get(keyOf(mark)) ?? [];
        const rival = all[countBefore(all, endOf(run, mark) ?? 0, 'time') - 1];
        if (!rival || rival.began === beganOf(run) || rival.time <= (run.steps[look]?.time ?? 0)) continue;
        const { file, line, value } = rival;
        // An application may tell its agent of a change where the log does not show it.
        if (value && values().all.some((own) => own.includes(value))) continue;
        const elsewhere = { file, line, run: rival.run, step: rival.step };
        const fault = { cause: 'elsewhere', look, elsewhere, lost: value ? [value] : undefined } as const;
        const finding: Finding = { kind: 'stale-write', step, resource, ...fault, outcome: 'landed', store };
        run.analysis.findings.splice(countBefore(run.analysis.findings, step), 0, (mark.finding = finding));
      }
    }
  }
}
