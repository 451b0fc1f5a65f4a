import { itemAt } from '../../sim/lists.ts';
import { counted, inDigits, listed } from '../../sim/words.ts';
import {
  WRITE_OUTCOMES,
  type Analysis,
  type Finding,
  type FindingCounts,
  type FindingKind,
  type Mark,
  type Store,
} from './analysis.ts';
import { clipped, type LogStep, type LogTrace } from '../log.ts';
import { labelOf, type Resource } from './resources.ts';

export const FINDING_NAMES: Record<FindingKind, string> = {
  'stale-write': 'Stale write',
  'blind-write': 'Blind write',
  'blind-retry': 'Blind retry',
  'repeated-write': 'Repeated write',
};

/** The page with a guarded tool for a store, relative to the site's root. */
export const recipeFor = (store: Store): string => `fix.html?store=${store}`;

const ENDINGS = { landed: ' It landed.', unknown: ' It may have landed.', refused: '' };

const short = (name: string | undefined): string => clipped(name ?? '', 32);
const named = (resource: Resource): string => short(labelOf(resource));

function duration(seconds: number): string {
  if (seconds < 0.95) return '<1 s';
  if (seconds < 99.5) return `${Math.round(seconds)} s`;
  if (seconds < 5970) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800 ? `${Math.round(seconds / 3600)} h` : `${Math.round(seconds / 86_400)} days`;
}

/** Nothing where the log has no clock, or its clock ran backwards. */
export function secondsBetween(trace: LogTrace, from: number, to: number): number | undefined {
  const seconds = Math.round((trace[to]?.time ?? NaN) - (trace[from]?.time ?? NaN)) / 1000;
  return seconds >= 0 ? seconds : undefined;
}

/** “9 steps, 42 s”. */
export function ageInWords(trace: LogTrace, look: number, write: number): string {
  const seconds = secondsBetween(trace, look, write);
  return counted(write - look, 'step') + (seconds === undefined ? '' : `, ${duration(seconds)}`);
}

function describeStaleness(trace: LogTrace, finding: Finding): string {
  const { cause, step, look, rival, refusal, earlier = 0, newer = 0, lost = [], elsewhere } = finding;
  const relied =
    look === undefined ? '' : ` relied on step ${look + 1} (${ageInWords(trace, look, step)} old)`;
  const raced = rival === undefined ? '' : `, but another worker wrote it at step ${rival + 1}`;
  if (elsewhere) {
    const { file, line, run, step: at } = elsewhere;
    const place = [file, line ? `line ${line}` : `run ${run + 1}, step ${at + 1}`].filter(Boolean).join(', ');
    return `${relied}, but another conversation had written it since (${place})`;
  }
  if (cause === 'parallel')
    return ` was sent together with the write at step ${(rival ?? 0) + 1}. Both succeeded, but the look at step ${newer + 1} lacks that one`;
  if (cause === 'resent')
    return ` resent the content that was refused as out of date at step ${earlier + 1}, with no new look`;
  if (cause === 'undone')
    return ` was made from the copy at step ${(look ?? 0) + 1}, and left out ${listed(lost.map((value) => `“${short(value)}”`))}, which step ${newer + 1} had shown since`;
  if (cause === 'text-gone') return `${relied}${raced}. The text that it saw there was gone`;
  return `${relied}${raced}${refusal === undefined ? '' : `${relied ? '. It' : ''} was refused as out of date`}`;
}

/** Steps are counted from 1 here, as the inspector counts them. */
export function describeFinding(trace: LogTrace, finding: Finding): string {
  const { kind, step, resource, look, earlier = 0, refusal, newKey } = finding;
  const write = `The ${short(itemAt(trace, step).tool)} call${resource ? ` on ${named(resource)}` : ''}`;
  switch (kind) {
    case 'stale-write':
      return `${write}${describeStaleness(trace, finding)}.`;
    case 'blind-write':
      if (look !== undefined)
        return `${write} was refused as not read. The tool did not count what step ${look + 1} showed.`;
      return `${write} came with no look at it${refusal === undefined ? '' : ', and was refused for that'}.`;
    case 'blind-retry':
      return `${write} failed at step ${earlier + 1}, and was sent again ${newKey ? 'under another key,' : 'unchanged'} with no look between.`;
    case 'repeated-write':
      return `${write} succeeded at step ${earlier + 1}, and again here ${newKey ? 'under another key, ' : ''}with nothing between to call for it.`;
  }
}

/** One part of a finding, and the step that shows it. */
export interface FindingPart {
  readonly part: string;
  readonly step: number;
}

/** Each call comes with its result, since that is what says that it landed or failed. */
export function partsOf(finding: Finding, { resultOf }: Analysis): FindingPart[] {
  const { step, look, newer, rival, earlier, refusal } = finding;
  const steps = {
    look,
    'newer look': newer,
    'other write': rival,
    'other result': resultOf(rival ?? -1),
    'first try': earlier,
    'first result': resultOf(earlier ?? -1),
    write: step,
    [refusal === undefined ? 'result' : 'refusal']: resultOf(step),
  };
  return Object.entries(steps).flatMap(([part, at]) => (at === undefined ? [] : { part, step: at }));
}

export function isOtherWorker({ agent }: LogStep, { lead }: Analysis): boolean {
  return agent !== undefined && agent !== lead;
}

function describeWrite(trace: LogTrace, who: string, { step, resource, look, renewed }: Mark): string {
  const write = `${who} writes ${named(resource)} with ${short(itemAt(trace, step).tool)}`;
  if (look === undefined) return `${write}. The log has no earlier look at it.`;
  return `${write}, relying on ${renewed ? 'its own write' : 'its look'} at step ${look + 1}: ${ageInWords(trace, look, step)} old.`;
}

/** One sentence, of bounded length, on what a step means for the evidence. */
export function describeStep(trace: LogTrace, analysis: Analysis, at: number): string {
  const step = itemAt(trace, at);
  const who = isOtherWorker(step, analysis) ? 'Another worker' : 'The agent';
  const marks = analysis.marksAt.get(at) ?? [];
  const finding = findingAt(analysis, at);
  if (finding)
    return `${FINDING_NAMES[finding.kind]}. ${describeFinding(trace, finding)}${ENDINGS[finding.outcome]}`;
  const [mark] = marks;
  const quoted = `“${clipped(step.content, 90)}”`;
  if (step.kind === 'action')
    return mark?.writes ? describeWrite(trace, who, mark) : `${who} calls ${short(step.tool)}.`;
  if (step.kind === 'thought') return `${who} thinks, which refreshes nothing: ${quoted}`;
  if (step.kind === 'compaction') return 'The application replaces earlier turns with a summary.';
  if (step.kind !== 'observation')
    return `${{ person: 'The user', model: who }[step.actor as string] ?? 'The application'} says: ${quoted}`;
  if (mark && !mark.failed) {
    const more = marks.length > 1 ? ` and ${counted(marks.length - 1, 'other resource')}` : '';
    return `${who} now holds a copy of ${named(mark.resource)}${more}. From here it ages.`;
  }
  const [written] = analysis.marksAt.get(step.call ?? -1) ?? [];
  const { status = step.error ? 'failed' : 'unknown', cancelled } = analysis.answerOf(step.call ?? -1) ?? {};
  if (status === 'failed' || mark?.failed)
    return `${short(step.tool) || 'The call'} ${cancelled ? 'is cancelled' : 'fails'}: ${quoted}`;
  if (written?.writes && status === 'unknown')
    return `The answer does not say whether the write landed: ${quoted}`;
  if (written?.writes)
    return `The write succeeds, which renews what its agent knows of ${named(written.resource)}.`;
  return `${short(step.tool) || 'The tool'} answers${step.content ? `: ${quoted}` : ' with nothing.'}`;
}

/** How many of these, in the order of their steps or of another key, come before some value of it. */
export function countBefore<Key extends string = 'step'>(
  items: readonly Readonly<Record<NoInfer<Key>, number>>[],
  step: number,
  key = 'step' as Key,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (itemAt(items, middle)[key] < step) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function findingAt({ findings }: Analysis, at: number): Finding | undefined {
  const finding = findings[countBefore(findings, at)];
  return finding?.step === at ? finding : undefined;
}

/** “24 steps, 9 tool calls, 3 resources”. */
export function summarise(trace: LogTrace, { coverage: { calls }, lanes }: Analysis): string {
  return [counted(trace.length, 'step'), counted(calls, 'tool call'), counted(lanes.length, 'resource')].join(
    ', ',
  );
}

/** “3 findings (1 landed, 2 refused)”. */
export function tally(counts: FindingCounts): string {
  const totals = WRITE_OUTCOMES.map((outcome) =>
    Object.values(counts).reduce((sum, each) => sum + each[outcome], 0),
  );
  const parts = totals.flatMap((total, at) => (total > 0 ? `${inDigits(total)} ${WRITE_OUTCOMES[at]}` : []));
  const all = totals.reduce((sum, total) => sum + total);
  return counted(all, 'finding') + (all > 0 ? ` (${parts.join(', ')})` : '');
}
