import { counted, listed } from '../words.ts';
import { writerName, type CaseId } from './cases.ts';

export type RoundVerdict = 'held' | 'lost' | 'doubled' | 'error';
export type CaseVerdict = RoundVerdict | 'skipped';

/** One call and its reply. */
export interface Exchange {
  /** The writer, from 0. */
  readonly by: number;
  /** `judge` is the read that ends a round. */
  readonly does: 'read' | 'write' | 'judge';
  readonly tool: string;
  readonly args: Readonly<Record<string, unknown>>;
  /** Places in the order of the round's events, so that calls which overlapped can be told. */
  readonly sent: number;
  readonly answered?: number | undefined;
  readonly reply?: string | undefined;
  /** The reply was an `isError`, or a protocol error. */
  readonly failed?: boolean | undefined;
  /** Of a write: what it adds, and whether its reply said that it was saved. */
  readonly mark?: string | undefined;
  readonly saved?: boolean | undefined;
}

/** How often a read shows each mark. One that it lacks is absent. */
export type MarkCounts = Readonly<Record<string, number>>;

export interface Round {
  /** From 1. */
  readonly number: number;
  readonly verdict: RoundVerdict;
  readonly reason: string;
  readonly exchanges: readonly Exchange[];
  /** How many marks earlier rounds had left in the data. */
  readonly earlier: number;
  /** What the last read showed of this round's marks, and of each earlier one that it lost or doubled. */
  readonly found?: MarkCounts | undefined;
}

export interface CaseResult {
  readonly verdict: CaseVerdict;
  /** How many were played. An error ends a case early. */
  readonly rounds: number;
  readonly failed: number;
  readonly reason: string;
  /** What the person might change, where the fault may be the probe's. */
  readonly advice?: string | undefined;
  /** The end of what the server wrote there, after an error. */
  readonly stderr?: string | undefined;
  /** The first round with this verdict. */
  readonly round?: Round | undefined;
}

export interface RaceReport {
  /** Whether every case held or was skipped. */
  readonly held: boolean;
  /** As it names itself, if it got that far. */
  readonly server?:
    { readonly name: string; readonly version: string; readonly protocol: string } | undefined;
  readonly cases: Readonly<Partial<Record<CaseId, CaseResult>>>;
}

/** A round's verdict, from its writes and from the marks that the data showed before and after it. */
export function judgeRound(
  exchanges: readonly Exchange[],
  before: MarkCounts,
  after: MarkCounts,
): Pick<Round, 'verdict' | 'reason' | 'found'> {
  const writes = exchanges.filter(({ does }) => does === 'write');
  const marksOf = (some: readonly Exchange[]): string[] => [
    ...new Set(some.flatMap(({ mark }) => mark ?? [])),
  ];
  const saved = writes.filter((write) => write.saved);
  const lost = marksOf(saved).filter((mark) => !after[mark]);
  const erased = Object.keys(before).filter((mark) => !after[mark]);
  const doubled = Object.keys(after).filter((mark) => (after[mark] ?? 0) > (before[mark] ?? 1));
  const shown = [...marksOf(writes), ...erased, ...doubled];
  const found = Object.fromEntries(shown.map((mark) => [mark, after[mark] ?? 0]));

  if (lost.length > 0) {
    const losers = saved.filter(({ mark = '' }) => lost.includes(mark)).map(({ by }) => writerName(by));
    const who = [...new Set(losers)];
    const reason = `${listed(who)} ${who.length > 1 ? 'were' : 'was'} told “saved”, but the last read lacks ${listed(lost)}.`;
    return { verdict: 'lost', reason, found };
  }
  if (erased.length > 0)
    return {
      verdict: 'lost',
      reason: `The last read lacks ${counted(erased.length, 'mark')} that earlier rounds had saved.`,
      found,
    };
  const [twice, ...others] = doubled;
  if (twice !== undefined) {
    const times = after[twice] === 2 ? 'twice' : `${after[twice]} times`;
    const more = others.length > 0 ? `, and repeats ${counted(others.length, 'other mark')}` : '';
    return { verdict: 'doubled', reason: `The last read holds ${twice} ${times}${more}.`, found };
  }
  if (saved.length === 0) return { verdict: 'error', reason: 'No write was saved.', found };
  return { verdict: 'held', reason: 'The last read holds each saved mark once.', found };
}
