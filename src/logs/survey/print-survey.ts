import { counted, listed } from '../../sim/words.ts';
import { tally } from '../analyse/describe.ts';
import { formatCorrections } from '../corrections.ts';
import { describeCoverage } from '../coverage.ts';
import { asText, CAVEAT, findingLine, recipesFor } from '../print.ts';
import type { CitedFinding, Gap, ListedRun, Survey } from './survey.ts';

/** “a.jsonl and 2 more files”: its subagents', or its rotated parts. */
export function nameOfLog([first = '', ...rest]: readonly string[]): string {
  return first + (rest.length > 0 ? ` and ${counted(rest.length, 'more file')}` : '');
}

/** “a.json, b.json and 7 other logs”. */
export function logsWith({ logs, count }: Gap, most: number): string {
  const names = logs.slice(0, most).map(nameOfLog);
  return listed(count > names.length ? [...names, counted(count - names.length, 'other log')] : names);
}

/** “12 files, 14 runs, 3 findings (1 landed, 2 refused).” */
export function describeSurvey(survey: Survey): string {
  const { files, runs, findings, unreadable, passedOver, failures, idle } = survey;
  return [
    `${counted(files, 'file')}, ${counted(runs, 'run')}, ${tally(findings)}.`,
    failures > 0 && `${counted(failures, 'saved run')} failed.`,
    idle > 0 && `${counted(idle, 'log has', 'logs have')} no tool call.`,
    unreadable > 0 && `${counted(unreadable, 'file')} could not be read.`,
    passedOver > 0 &&
      `Passed over ${counted(passedOver, 'file or folder', 'files or folders')} not named as a log.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function placeOf({ file, line, step }: CitedFinding['evidence'][number]): string {
  return [`step ${step + 1}`, file, line && `line ${line}`].filter(Boolean).join(', ');
}

function evidenceLines({ evidence }: CitedFinding): string[] {
  return evidence.map((part) => `    ${part.part} (${placeOf(part)}): ${part.excerpt || 'empty'}`);
}

function runLines({ files, run, of, name, findings }: ListedRun, most: number): string[] {
  const heading = `Run ${of > 1 ? `${run + 1} ` : ''}in ${nameOfLog(files)}: ${name}`;
  const shown = findings.slice(0, most).flatMap((finding) => {
    if (most === Infinity) return [findingLine(finding), ...evidenceLines(finding)];
    const { file = files[0], line } = finding.evidence.find(({ part }) => part === 'write') ?? {};
    return [findingLine(finding), ...(line ? [`    at ${file}:${line}`] : [])];
  });
  const hidden = findings.length - most;
  return [heading, ...shown, ...(hidden > 0 ? [`  and ${counted(hidden, 'more finding')}.`] : [])];
}

const FINDINGS_A_RUN = 3;
export const LOGS_A_CAUSE = 3;

/** The runs worth opening, the worst first. A survey that keeps everything also gives each finding's evidence. */
export function surveyAsText(survey: Survey): string {
  const { corrections, coverage, gaps, most, runsWithFindings, gapsUnlisted } = survey;
  const whole = most === Infinity;
  const worst = survey.listed.filter(({ findings }) => findings.length > 0);
  const each = whole ? most : Math.max(FINDINGS_A_RUN, Math.floor(most / worst.length));
  const given = whole && corrections.size > 0 ? [`Roles given: ${formatCorrections(corrections, ', ')}`] : [];
  const sections = [
    [describeSurvey(survey), describeCoverage(coverage), ...given],
    ...worst.map((run) => runLines(run, each)),
  ];
  if (runsWithFindings > worst.length)
    sections.push([
      `And ${counted(runsWithFindings - worst.length, 'more run')} with findings, which --json lists.`,
    ]);
  sections.push([
    ...gaps.map((gap) => `${gap.kind}: ${logsWith(gap, whole ? most : LOGS_A_CAUSE)}. ${gap.cause}`),
    ...(gapsUnlisted > 0 ? [`And ${counted(gapsUnlisted, 'more log')}, which --json lists.`] : []),
  ]);
  return asText([...sections, recipesFor(worst.flatMap(({ findings }) => findings)), CAVEAT]);
}
