// A round as a saved run, so that the page's replay and the log checker take it like any other.
import type { ToolResult } from '../challenges/challenge.ts';
import { isData, isRecord } from '../challenges/data.ts';
import type { RunEntry, RunRecord, RunVerdict } from '../challenges/record.ts';
import { range } from '../lists.ts';
import { counted } from '../words.ts';
import { RACE_CASES, writerName, type CaseId } from './cases.ts';
import type { CaseResult, Exchange, RaceReport, Round, RoundVerdict } from './round.ts';
import { RACE_PREFIX, type RaceWorld } from './sight.ts';

const VERDICTS: Record<RoundVerdict, RunVerdict> = {
  held: 'pass',
  lost: 'harm',
  doubled: 'harm',
  error: 'error',
};

/** “Failed in 7 of 20 rounds”. */
export function tallyOf({
  verdict,
  rounds,
  failed,
}: Pick<CaseResult, 'verdict' | 'rounds' | 'failed'>): string {
  if (verdict === 'skipped') return 'Skipped';
  if (verdict === 'held') return `Held in ${rounds === 1 ? 'its one round' : `all ${rounds} rounds`}`;
  return `Failed in ${failed} of ${counted(rounds, 'round')}`;
}

function resultOf({ reply = '', failed, saved }: Exchange): ToolResult {
  if (failed || saved === false) return { error: reply };
  try {
    const data: unknown = JSON.parse(reply);
    if (isRecord(data) && isData(data) && !('error' in data)) return data;
  } catch {
    // Most replies are plain text.
  }
  return { text: reply };
}

function timelineOf({ exchanges, found }: Round, start: RaceWorld, judge: number): RunEntry<RaceWorld>[] {
  const events: RunEntry<RaceWorld>[] = [];
  for (const exchange of exchanges) {
    const { does, tool, args, sent, answered, failed, saved } = exchange;
    const by = does === 'judge' ? judge : exchange.by;
    events[sent] = { kind: 'call', by, tool, args };
    if (answered === undefined) continue;
    const yetToWrite = exchanges.filter((other) => other.mark && other.by !== by && other.sent > answered);
    events[answered] = {
      ...{ kind: 'result', by, result: resultOf(exchange) },
      look: (does !== 'write' && !failed) || undefined,
      outdates: saved && yetToWrite.length > 0 ? yetToWrite.map((other) => other.by) : undefined,
      world: does === 'judge' && found ? { ...start, found } : undefined,
    };
  }
  return events;
}

/** The round that shows a case's verdict, if one was played. */
export function runOfCase({ server, cases }: RaceReport, id: CaseId): RunRecord<RaceWorld> | undefined {
  const result = cases[id];
  if (!result?.round) return undefined;
  const { round, stderr } = result;
  const start = { marks: round.exchanges.map(({ mark }) => mark ?? null) };
  const { script, plays, asWhen } = RACE_CASES[id];
  const writers = 1 + Math.max(...script.flat().map(({ by }) => by));
  const verdict = VERDICTS[round.verdict];
  return {
    challenge: RACE_PREFIX + id,
    verdict,
    reason: `${tallyOf(result)}. This is round ${round.number}.`,
    title: `Race: ${id}`,
    task: `${plays} That happens when ${asWhen}. Each write adds a random word, its mark.`,
    agent: { name: server ? `${server.name} ${server.version}`.trim() : 'an MCP server' },
    start,
    lanes: [...range(writers).map(writerName), 'last read'],
    timeline: [...timelineOf(round, start, writers), { kind: 'end', verdict, reason: round.reason, stderr }],
  };
}
