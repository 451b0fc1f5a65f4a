import { markerOf, withoutEmphasis, type Marker } from './plan-markers.ts';

/** A list in a model's reply, whether or not it is the plan. */
export interface FoundList {
  /** The line that introduces it, if any. */
  readonly leadIn: string;
  readonly items: readonly string[];
  /** The indexes of the lines that its items came from. */
  readonly lines: readonly number[];
}

interface Line {
  readonly at: number;
  readonly text: string;
  readonly code: boolean;
  /** A heading, or a line that ends in bold. */
  readonly title: boolean;
}

interface Draft {
  readonly marker: Marker;
  readonly line: Line;
  /** The lines after it, up to the next step. */
  readonly following: Line[];
}

interface DraftList {
  readonly leadIn: string;
  readonly drafts: Draft[];
}

const FENCE = /^\s*(```|~~~)[^`]*$/;
const DIVIDER = /^\s*(#{1,6} |[-*_]{3,}\s*$)|^<\/?\w+>\s*$/;
const BULLET = /^(?:[-*+•◦]|\(?[a-z][.)]|\d{1,2}[.)]) +/;
/** A larger number starts a step only where it is the next one: a wrapped line may begin with “8080.” */
const LARGEST_SKIP = 20;

/** Finds the lines that start a step, and gives each the lines that follow it. */
function draftLists(lines: readonly string[]): DraftList[] {
  const lists: DraftList[] = [];
  let fence: 'around' | 'within' | undefined;
  let subStep = 0;
  /** The latest unindented line since the last step. */
  let prose: string | undefined;
  for (const [at, raw] of lines.entries()) {
    const last = lists.at(-1)?.drafts.at(-1);
    const closes = fence === 'around' && FENCE.test(raw);
    if (FENCE.test(raw)) {
      // A fence straight after a step holds that step's code. Any other may hold a list, which ends with it.
      fence = fence ? undefined : last && prose === undefined ? 'within' : 'around';
      if (!closes) continue;
    }
    const code = fence === 'within';
    const text = closes ? '---' : code ? raw : withoutEmphasis(raw.replace(/^> ?/, ''));
    const line = { at, text, code, title: raw.startsWith('#') || raw.trimEnd().endsWith('**') };
    const marker = code ? undefined : markerOf(text);
    if (marker) {
      const previous = last?.marker.number ?? 0;
      const next = marker.number === previous + 1;
      const underTitle = last?.marker.titled && !marker.titled && !DIVIDER.test(prose ?? '');
      const under = underTitle || (last && marker.indent >= last.marker.indent + 2);
      if (under && (!next || (subStep > 0 && marker.number === subStep + 1))) subStep = marker.number;
      else if (next || marker.number <= LARGEST_SKIP) {
        // Markdown lets every item have the same number.
        const restarts = marker.number < previous || (marker.number === previous && prose !== undefined);
        if (!last || restarts) lists.push({ leadIn: prose ?? '', drafts: [] });
        lists.at(-1)?.drafts.push({ marker, line, following: [] });
        [subStep, prose] = [0, undefined];
        continue;
      }
    } else if (!code && /^\S/.test(text)) prose = closes ? '' : text;
    last?.following.push(line);
  }
  return lists;
}

/** A line as it is added to its step. An item loses its bullet, and is set off from the line before. */
function addition(line: string, previous: string, code: boolean, underTitle: boolean): string {
  const item = code ? line : line.replace(BULLET, '');
  if (previous === '') return item;
  if (/[.:;,!?]$/.test(previous)) return ` ${item}`;
  if (item !== line) return `; ${item}`;
  return `${underTitle ? ':' : ''} ${item}`;
}

function completed(draft: Draft, last: boolean, described: boolean): [string, number[]] {
  const { marker, following } = draft;
  const final = following.findLast(({ text }) => text.trim() !== '');
  let step = marker.text;
  let previous = step;
  let afterBlank = false;
  const taken: number[] = [];
  for (const { at, text, code, title } of following) {
    const line = text.trim();
    if (line === '') {
      afterBlank = true;
      continue;
    }
    if (!code && DIVIDER.test(text)) break;
    const attached = code || BULLET.test(line) || text.search(/\S/) > marker.indent;
    const awaited = previous === '' || previous.endsWith(':') || (described && taken.length === 0);
    if (!attached && !awaited) {
      const wrapped = !afterBlank && /^\p{Ll}/u.test(line) && !/[.!?]$/.test(previous);
      const labelsNextSteps = afterBlank && at === final?.at && (title || line.endsWith(':'));
      if (last ? !wrapped : labelsNextSteps) break;
    }
    step += addition(line, previous, code, draft.line.title && taken.length === 0);
    taken.push(at);
    [previous, afterBlank] = [line, false];
  }
  return [step, taken];
}

function finished({ leadIn, drafts }: DraftList): FoundList {
  const items: string[] = [];
  const lines: number[] = [];
  // Where the step before has a paragraph of its own, the last step's paragraph is no closing remark.
  let described = false;
  for (const draft of drafts) {
    const [text, taken] = completed(draft, draft === drafts.at(-1), described);
    described = (draft.marker.titled || draft.line.title) && taken.length > 0;
    if (text === '') continue;
    items.push(text);
    for (const at of [draft.line.at, ...taken]) lines.push(at);
  }
  return { leadIn, items, lines };
}

export function numberedLists(lines: readonly string[]): FoundList[] {
  return draftLists(lines)
    .map(finished)
    .filter(({ items }) => items.length > 0);
}
