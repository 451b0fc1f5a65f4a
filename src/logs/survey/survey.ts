// What is kept of many logs: their findings and counts, and none of their steps.
import { itemAt } from '../../sim/lists.ts';
import { countFindings, WRITE_OUTCOMES, worstFirst } from '../analyse/analysis.ts';
import { Writes } from '../analyse/elsewhere.ts';
import type { Corrections } from '../analyse/roles.ts';
import type { Report } from '../check.ts';
import { idleCorrections, type ToolSeen } from '../corrections.ts';
import { NO_CALLS, sumOf } from '../coverage.ts';
import { clipped, entryIn, type LogStep } from '../log.ts';
import { headingOf, plainFindings, type Heading, type ReportedFinding, type ReportedRun } from '../plain.ts';

export interface CitedFinding extends ReportedFinding {
  /** Each part comes with the start of its step's text, since the steps are left out. */
  readonly evidence: readonly (ReportedFinding['evidence'][number] & { readonly excerpt: string })[];
}

interface DigestedRun extends Omit<ReportedRun, 'steps'> {
  readonly findings: readonly CitedFinding[];
}

/** A log's report without its transcript, or why it has none. `trace --json` prints it, so only add to it. */
export type Digest = { readonly files: readonly string[] } & (Digested | { readonly error: string });
type Digested = Heading & { readonly runs: readonly DigestedRun[] };

const LONGEST_EXCERPT = 160;

const excerptOf = ({ kind, tool, content }: LogStep): string =>
  clipped(kind === 'action' ? `${tool} ${content}` : content, LONGEST_EXCERPT);

function digestOf(files: readonly string[], report: Report): Digest & Digested {
  const digested = report.runs.map((run) => ({
    name: run.name,
    findings: [...plainFindings(run)].map((finding) => ({
      ...finding,
      evidence: finding.evidence.map((part) => ({
        ...part,
        excerpt: excerptOf(itemAt(run.steps, part.step)),
      })),
    })),
    coverage: run.analysis.coverage,
  }));
  // A piece of a string can keep the whole file in memory, and a copy does not.
  return structuredClone({ files, ...headingOf(report), runs: digested });
}

/** One run among many, with its worst finding first. */
export interface ListedRun extends DigestedRun {
  readonly files: readonly string[];
  /** Its place in its log, which has `of` runs. */
  readonly run: number;
  readonly of: number;
  readonly unread: readonly string[];
  /** How many findings it has of each outcome, the worst first. */
  readonly counts: readonly number[];
}

function byUrgency(one: ListedRun, other: ListedRun): number {
  const worse = other.counts.map((count, at) => count - (one.counts[at] ?? 0)).find(Boolean);
  return worse ?? other.unread.length - one.unread.length;
}

/** The logs that were not read, or not in full, or that failed by their own verdict, for one cause. */
export interface Gap {
  readonly cause: string;
  readonly kind: 'Not read' | 'Checked in part' | 'Failed';
  count: number;
  /** The files of each, for as many as the survey lists. */
  readonly logs: (readonly string[])[];
}

/** Adds up logs as they are checked. It lists at most `most` runs and gaps, and counts the rest. */
export class Survey {
  files = 0;
  runs = 0;
  runsWithFindings = 0;
  /** Files that could not be read at all, and logs that were read or judged only in part. */
  unreadable = 0;
  partlyRead = 0;
  /** Files and folders inside a folder that were left alone for their names. */
  passedOver = 0;
  /** Saved runs whose own verdict is a failure, and logs that were read in full and hold no call. */
  failures = 0;
  idle = 0;
  readonly writes = new Writes();
  coverage = { ...sumOf([]), recordsSkipped: 0 };
  readonly findings = countFindings([]);
  /** Logs whose cause came too late to be listed. */
  gapsUnlisted = 0;
  readonly #gaps = new Map<string, Gap>();
  #listed: ListedRun[] = [];
  readonly #tools = new Map<string, ToolSeen & { keys: Set<string>; fromText: boolean }>();

  constructor(
    readonly corrections: Corrections,
    readonly most = Infinity,
  ) {}

  /** Takes a checked log, or the reason that its files could not be read. */
  add(files: readonly string[], report: Report | string): Digest {
    this.files += files.length;
    if (typeof report === 'string') {
      this.unreadable += files.length;
      this.#gap(files, report, 'Not read');
      return { files, error: report };
    }
    const digest = digestOf(files, report);
    const { coverage, runs } = digest;
    this.failures += digest.failures.length;
    for (const failure of digest.failures) this.#gap(files, failure, 'Failed');
    const recordsSkipped = this.coverage.recordsSkipped + coverage.recordsSkipped;
    this.coverage = { ...sumOf([this.coverage, coverage]), recordsSkipped };
    // A conversation with no call does not stop the others from passing.
    const unread = coverage.unread[0] === NO_CALLS ? [] : coverage.unread;
    if (unread !== coverage.unread) this.idle += 1;
    if (unread.length > 0) {
      this.partlyRead += 1;
      this.#gap(files, unread.join(' '), 'Checked in part');
    }
    for (const [at, run] of runs.entries())
      this.#list({ ...run, files: digest.files, run: at, of: runs.length, unread });
    if (this.corrections.size > 0)
      for (const { analysis } of report.runs) for (const guess of analysis.guesses) this.#see(guess);
    return digest;
  }

  /** The runs most worth opening come first. */
  get listed(): readonly ListedRun[] {
    return this.#listed.toSorted(byUrgency).slice(0, this.most);
  }

  get gaps(): readonly Gap[] {
    return [...this.#gaps.values()];
  }

  /** Corrections that changed nothing in any log. */
  get warnings(): string[] {
    return idleCorrections(this.corrections, [...this.#tools.values()]);
  }

  /** Logs are grouped by cause, so that hundreds of one kind do not hide another. */
  #gap(files: readonly string[], why: string, kind: Gap['kind']): void {
    if (!this.#gaps.has(why) && this.#gaps.size >= this.most) {
      this.gapsUnlisted += 1;
      return;
    }
    const gap = entryIn(this.#gaps, structuredClone(why), (cause) => ({ cause, kind, count: 0, logs: [] }));
    gap.count += 1;
    if (gap.logs.length < this.most) gap.logs.push(files);
  }

  #list(run: Omit<ListedRun, 'counts'>): void {
    const { findings } = run;
    this.runs += 1;
    if (findings.length > 0) this.runsWithFindings += 1;
    countFindings(findings, this.findings);
    const counts = WRITE_OUTCOMES.map(
      (wanted) => findings.filter(({ outcome }) => outcome === wanted).length,
    );
    this.#listed.push({ ...run, findings: worstFirst(findings), counts });
    if (this.#listed.length > 2 * this.most) this.#listed = [...this.listed];
  }

  #see({ tool, keys, fromText }: ToolSeen): void {
    const seen = entryIn(this.#tools, structuredClone(tool), (name) => ({
      tool: name,
      keys: new Set<string>(),
      fromText,
    }));
    seen.fromText ||= fromText;
    const { argument } = this.corrections.get(tool) ?? {};
    if (argument && keys.has(argument)) seen.keys.add(argument);
  }
}

/** The survey of one log. */
export function surveyOf(files: readonly string[], report: Report, corrections: Corrections): Survey {
  const survey = new Survey(corrections);
  survey.add(files, report);
  return survey;
}
