import { countFindings, rankOf, worstFirst, type Finding, type Mark } from './analyse/analysis.ts';
import { ageInWords, recipeFor, summarise, tally } from './analyse/describe.ts';
import { describeCoverage } from './coverage.ts';
import { clipped } from './log.ts';
import { labelOf } from './analyse/resources.ts';
import { counted, listed } from '../sim/words.ts';
import { headingOf, plainFindings, plainSteps, type ReportedFinding } from './plain.ts';
import { FORMAT_NAMES } from './read/recorder.ts';
import type { CheckedRun, Report } from './check.ts';

const PIECE = 2 ** 20;
const FINDINGS_SHOWN = 20;
const RUNS_SHOWN = 20;

function* listAsJson(items: Iterable<object>): Generator<string> {
  let [piece, separator] = ['[', '\n'];
  for (const item of items) {
    piece += `${separator}    ${JSON.stringify(item)}`;
    separator = ',\n';
    if (piece.length < PIECE) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}${separator === '\n' ? '' : '\n  '}]`;
}

/** One step to a line, and in pieces: the whole may be longer than a string can be. */
export function* reportAsJson(report: Report): Generator<string> {
  const heading = Object.entries({ ...headingOf(report), warnings: report.warnings });
  yield `{${heading.map(([key, value]) => `"${key}": ${JSON.stringify(value)}, `).join('')}"runs": [`;
  for (const [at, run] of report.runs.entries()) {
    yield `${at > 0 ? ',' : ''}\n  {"name": ${JSON.stringify(run.name)}, "steps": `;
    yield* listAsJson(plainSteps(run));
    yield ', "findings": ';
    yield* listAsJson(plainFindings(run));
    yield `, "coverage": ${JSON.stringify(run.analysis.coverage)}}`;
  }
  yield '\n]}\n';
}

function oldestEvidence({ steps, analysis }: CheckedRun): string[] {
  const age = ({ step, look = step }: Mark): number => step - look;
  let oldest: Mark | undefined;
  for (const { marks } of analysis.lanes)
    for (const mark of marks) if (age(mark) > (oldest ? age(oldest) : 0)) oldest = mark;
  if (oldest?.look === undefined) return [];
  const write = `the write to ${clipped(labelOf(oldest.resource), 60)} at step ${oldest.step + 1}`;
  return [`Oldest evidence: ${ageInWords(steps, oldest.look, oldest.step)}, behind ${write}.`];
}

export function findingLine({ step, kind, outcome, message }: ReportedFinding): string {
  return `  step ${step + 1}  ${kind}  ${outcome}  ${message}`;
}

/** Where to find a guarded tool for each kind of store that the findings name. */
export function recipesFor(findings: readonly Pick<Finding, 'store'>[]): string[] {
  const pages = [...new Set(findings.flatMap(({ store }) => store ?? []))].map(recipeFor);
  return pages.length > 0 ? [`For a guarded tool to copy, see the site’s ${listed(pages)}.`] : [];
}

export const CAVEAT = [
  'A log cannot show a change that nobody observed.',
  'An old look is a risk, and not always a fault.',
];

function runAsText(run: CheckedRun): string[] {
  const { findings, guesses } = run.analysis;
  const found = findings.length > 0 ? counted(findings.length, 'finding') : 'no findings';
  const lines = [`${summarise(run.steps, run.analysis)}, ${found}.`];
  for (const finding of worstFirst([...plainFindings(run)]).slice(0, FINDINGS_SHOWN)) {
    const { line } = run.steps[finding.step] ?? {};
    lines.push(findingLine(finding));
    if (line) lines.push(`    at line ${line}`);
  }
  const hidden = findings.length - FINDINGS_SHOWN;
  if (hidden > 0) lines.push(`  and ${counted(hidden, 'more finding')}, which --json lists.`);
  lines.push(...oldestEvidence(run));
  const unknown = guesses.filter((guess) => guess.unknown > 0);
  const calls = unknown.reduce((sum, guess) => sum + guess.unknown, 0);
  const tools = clipped(unknown.map(({ tool }) => tool).join(', '), 80);
  if (calls > 0) lines.push(`Not classified, so not checked: ${counted(calls, 'call')} (${tools}).`);
  return lines;
}

/** Breaks a line at spaces to fit a narrow terminal, and indents what follows. */
function wrapped(line: string): string {
  // CI systems obey a line that starts with `::` or `##`, so a log's text never starts one that way.
  return line.replaceAll('\n', ' ').replace(/(?=.{73})(.{20,72}) (?=[^\s:#])/g, '$1\n    ');
}

export function asText(sections: readonly (readonly string[])[]): string {
  const filled = sections.filter(({ length }) => length > 0);
  return `${filled.map((lines) => lines.map(wrapped).join('\n')).join('\n\n')}\n`;
}

/** A short report. Writes that landed come first, and so do their runs. */
export function reportAsText({ format, notes, coverage, runs }: Report): string {
  const numbered = runs
    .map((run, at) => ({ at, run, rank: rankOf(run.analysis) }))
    .sort((one, other) => one.rank - other.rank);
  const findings = runs.flatMap(({ analysis }) => analysis.findings);
  const found = tally(countFindings(findings));
  const heading = `${FORMAT_NAMES[format]} (${format}): ${counted(runs.length, 'run')}, ${found}.`;
  const sections = [[heading, describeCoverage(coverage), ...notes]];
  // Where there are too many runs to list, those with nothing to tell would only push the rest off the screen.
  const telling = numbered.filter(
    ({ run: { analysis } }) =>
      runs.length <= RUNS_SHOWN ||
      analysis.findings.length > 0 ||
      analysis.guesses.some(({ unknown }) => unknown > 0),
  );
  const shown = telling.slice(0, RUNS_SHOWN);
  for (const { at, run } of shown)
    sections.push(runs.length > 1 ? [`Run ${at + 1}: ${run.name}`, ...runAsText(run)] : runAsText(run));
  const hidden = runs.length - shown.length;
  const rest =
    telling.length > shown.length
      ? `And ${counted(hidden, 'more run')}`
      : `${shown.length > 0 ? 'And ' : ''}${counted(hidden, 'run')} with no findings`;
  if (hidden > 0) sections.push([`${rest}, which --json lists.`]);
  return asText([...sections, recipesFor(findings), CAVEAT]);
}
