import type { Answer, Call } from './calls.ts';
import type { ToolGuess } from './classify.ts';
import type { Contact } from './copies.ts';
import type { LogStep } from '../log.ts';
import type { Resource } from './resources.ts';

export const FINDING_KINDS = ['stale-write', 'blind-write', 'blind-retry', 'repeated-write'] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

/** What became of a write, from the worst to the most harmless. */
export const WRITE_OUTCOMES = ['landed', 'unknown', 'refused'] as const;
export type WriteOutcome = (typeof WRITE_OUTCOMES)[number];

/** How the log shows that a write was stale. */
export type StaleCause = 'resent' | 'undone' | 'rival' | 'elsewhere' | 'parallel' | 'text-gone' | 'refusal';

/** The recipe that prevents a finding: that for where its resource is kept, or `pay` for an effect made twice. */
export type Store = 'files' | 'http' | 'sql' | 'pay';

/** A step of some other run. */
export interface Place extends Pick<LogStep, 'file' | 'line'> {
  readonly run: number;
  readonly step: number;
}

export interface Finding {
  readonly kind: FindingKind;
  /** The index of the write. */
  readonly step: number;
  readonly resource: Resource | undefined;
  /** The indexes of the other steps that show it. */
  readonly look?: number | undefined;
  readonly rival?: number | undefined;
  readonly earlier?: number | undefined;
  readonly refusal?: number | undefined;
  /** The refusal of the `earlier` write, which this one got round. */
  readonly conflict?: number | undefined;
  /** A later look than the one relied on, and the start of what it showed that the write dropped. */
  readonly newer?: number | undefined;
  readonly lost?: readonly string[] | undefined;
  /** The write of another conversation, which this one replaced. */
  readonly elsewhere?: Place | undefined;
  /** It is the `earlier` write under another idempotency key. */
  readonly newKey?: true | undefined;
  readonly cause?: StaleCause | undefined;
  readonly outcome: WriteOutcome;
  readonly store: Store | undefined;
}

/** What a rule finds. The ledger adds what is the same for every rule. */
export type Fault = Omit<Finding, 'step' | 'resource' | 'outcome' | 'store'>;

/** How much of a run could be checked. */
export interface RunCoverage {
  readonly calls: number;
  /** Calls whose result is in the log. */
  readonly resultsPaired: number;
  /** Calls that were classified in full. No other can be a finding, but for a push that git refuses. */
  readonly rolesKnown: number;
  readonly writes: number;
  /** Writes that are known to have landed or to have been refused. */
  readonly outcomesKnown: number;
}

/** One read or write of one resource. A read stands at its result, and a write at its call. */
export interface Mark {
  readonly step: number;
  readonly resource: Resource;
  readonly writes: boolean;
  readonly failed: boolean;
  /** It is another worker's. */
  readonly other: boolean;
  /** For a write, the step from which its agent last knew the resource. */
  readonly look?: number | undefined;
  /** That step is the result of the agent's own write. */
  readonly renewed?: boolean | undefined;
  finding?: Finding;
}

/** A write that landed. */
export interface Landing {
  readonly write: Contact;
  readonly mark: Mark;
  readonly look: Call | undefined;
  readonly store: Store | undefined;
}

export interface Lane {
  readonly resource: Resource;
  /** In the order of their steps. */
  readonly marks: Mark[];
}

export interface Analysis {
  /** By the id of the resource. */
  readonly lanes: readonly Lane[];
  readonly marksAt: ReadonlyMap<number, readonly Mark[]>;
  /** The index of each action's result. */
  readonly resultOf: (action: number) => number | undefined;
  /** What each action's result says of it. */
  readonly answerOf: (action: number) => Answer | undefined;
  readonly coverage: RunCoverage;
  /** How many calls are scripts, whose own calls were not checked. */
  readonly scripts: number;
  /** Some call is known to read or write. */
  readonly judged: boolean;
  /** The writes that landed, for other conversations to be set beside. */
  readonly landings: readonly Landing[];
  /** In the order of their steps. */
  readonly findings: Finding[];
  readonly guesses: readonly ToolGuess[];
  /** The agent whose log it is. Any other is another worker. */
  readonly lead: string | undefined;
}

/** Those that landed come first, and those that were refused last. */
export function worstFirst<Each extends Pick<Finding, 'outcome'>>(findings: readonly Each[]): Each[] {
  return WRITE_OUTCOMES.flatMap((outcome) => findings.filter((finding) => finding.outcome === outcome));
}

/** A run is as urgent as its worst finding. The lowest rank is the most urgent. */
export function rankOf({ findings }: Analysis): number {
  const [worst] = worstFirst(findings);
  return worst ? WRITE_OUTCOMES.indexOf(worst.outcome) : WRITE_OUTCOMES.length;
}

export type FindingCounts = Record<FindingKind, Record<WriteOutcome, number>>;

/** Counts findings by kind and outcome, on top of earlier counts if there are any. */
export function countFindings(
  findings: readonly Pick<Finding, 'kind' | 'outcome'>[],
  counts = Object.fromEntries(
    FINDING_KINDS.map((kind) => [kind, { landed: 0, unknown: 0, refused: 0 }]),
  ) as FindingCounts,
): FindingCounts {
  for (const { kind, outcome } of findings) counts[kind][outcome] += 1;
  return counts;
}
