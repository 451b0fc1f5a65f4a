import { name } from '../../../package.json';
import { CASE_IDS, cureFor, RACE_CASES, writerName, type CaseId } from '../../sim/race/cases.ts';
import type { CaseResult, Exchange, RaceReport } from '../../sim/race/round.ts';

const GLYPHS = { held: '✓', lost: '✕', doubled: '✕', error: '!', skipped: '–' };
const WIDEST = 140;
/** Where a probe is being mended, the detail matters. */
const WIDEST_MISFIT = 600;

/** Marks are mostly added at the end, so the middle is what goes. */
function brief(text: string, widest: number): string {
  const line = text.replace(/\r?\n[ \t]+|\r?\n(?=[}\]]$)|\t/g, ' ').replace(/\r?\n/g, '\\n');
  return line.length > widest ? `${line.slice(0, widest / 2)} … ${line.slice(-widest / 2)}` : line;
}

function callLines({ by, does, tool, args, reply, failed, mark, saved }: Exchange, widest: number): string[] {
  const who = writerName(by);
  const deed = { read: `${who} reads`, write: `${who} adds ${mark}`, judge: 'last read' }[does];
  const taken = failed ? 'error: ' : saved === undefined ? '' : saved ? 'saved: ' : 'refused: ';
  return [
    `  ${deed.padEnd(16)}${tool} ${brief(JSON.stringify(args), widest)}`,
    `  ${' '.repeat(16)}→ ${reply === undefined ? 'no answer' : taken + brief(reply, widest)}`,
  ];
}

export function stderrPart(stderr: string | undefined): string[] {
  return stderr ? [`The server’s stderr:\n${stderr.replace(/^/gm, '    ')}`] : [];
}

/** The calls of a round, and the server's stderr. */
function evidenceOf(exchanges: readonly Exchange[], stderr: string | undefined, widest: number): string[] {
  const calls = exchanges.flatMap((exchange) => callLines(exchange, widest)).join('\n');
  return [...(calls ? [calls] : []), ...stderrPart(stderr)];
}

/** The calls of a `calm` that did not hold, as far as the first that was refused. */
export function evidenceOfMisfit({ round, stderr }: CaseResult): string[] {
  const { exchanges = [] } = round ?? {};
  const end = exchanges.findIndex(({ saved }) => saved === false) + 1 || undefined;
  return evidenceOf(exchanges.slice(0, end), stderr, WIDEST_MISFIT);
}

/** Why `calm` did not hold, on one line. */
export function misfitOf({ reason, advice, round }: CaseResult): string {
  const lead = round?.found ? 'The probe does not fit this server, even when nobody interferes.' : [];
  return [lead, reason, advice ?? []].flat().join(' ');
}

function storyOf(id: CaseId, result: CaseResult): string[] {
  const { verdict, round, reason, advice } = result;
  const parts = [
    `${id}${round ? `, round ${round.number}` : ''}. ${RACE_CASES[id].plays}`,
    ...evidenceOf(round?.exchanges ?? [], result.stderr, WIDEST),
    reason,
  ];
  if (advice) parts.push(advice);
  if (verdict !== 'lost' && verdict !== 'doubled') return parts;
  const { says, recipe } = cureFor(id, verdict);
  const code = `Code to copy is in ${name}/examples/recipes/${recipe}.`;
  const page = `To read about it, run “${name} serve”, and add fix.html?store=${recipe} to the address that it prints.`;
  return [...parts, `The cure: ${says}\n${code} ${page}`];
}

function rowOf(id: CaseId, { verdict, rounds, failed, reason }: CaseResult): string {
  const [count, note] =
    verdict === 'skipped' ? ['', reason] : [`${failed} of ${rounds}`, RACE_CASES[id].asWhen];
  return `${id.padEnd(10)}${GLYPHS[verdict]} ${verdict.padEnd(9)}${count.padEnd(15)}${note}`;
}

/** A table of the cases, then the first that failed as a story. */
export function reportInWords({ server, cases }: RaceReport): string {
  const played = CASE_IDS.flatMap((id) => (cases[id] ? [{ id, result: cases[id] }] : []));
  const [first, ...others] = played.filter(({ result }) => !['held', 'skipped'].includes(result.verdict));
  const table = [
    'case      verdict    rounds failed  as when',
    ...played.map(({ id, result }) => rowOf(id, result)),
  ];
  const parts = [server ? `${server.name} ${server.version}`.trim() : [], table.join('\n')].flat();
  parts.push(
    ...(first
      ? storyOf(first.id, first.result)
      : [
          'No write was lost or doubled. That is evidence, and no proof: parallel, rivals and twins depend on timing.',
        ]),
  );
  for (const { id, result } of others) {
    const { verdict, reason, advice } = result;
    if (verdict === 'error' && reason !== first?.result.reason) parts.push(`${id}: ${reason}`);
    if (advice && !first?.result.advice) parts.push(`${id}: ${advice}`);
  }
  return `${parts.join('\n\n')}\n`;
}
