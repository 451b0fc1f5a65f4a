// Goes by structure alone. Words such as “plan” or “risks” would pick the wrong list too often.
import { numberedLists, type FoundList } from './numbered-lists.ts';
import { bulletedLists, jsonLists, looksLikeJson } from './other-lists.ts';
import { markerOf, unfolded } from './plan-markers.ts';

export interface JudgedList extends Pick<FoundList, 'leadIn' | 'items'> {
  readonly taken: boolean;
}

export interface ParsedPlan {
  readonly steps: readonly string[];
  /** Every list in the reply, in order. */
  readonly lists: readonly JudgedList[];
  /** Why there is no plan. */
  readonly doubt: string | undefined;
  /** The lines that belong to no list, blank ones aside. */
  readonly ignored: readonly string[];
}

/** The reply's lines after any thinking, with each step, and each tag round a plan, on a line of its own. */
function linesOf(reply: string): string[] {
  const lines = reply
    .replace(/^\ufeff/, '')
    .replaceAll('\u00a0', ' ')
    // Some models leave out the opening tag, and some are cut off before the closing one.
    .replace(/^[^]*(?<!`)<\/think(?:ing)?>|^\s*<think(?:ing)?>[^]*/i, '')
    .replace(/^<plan>|<\/plan>$/gim, '\n$&\n')
    .split(/\r\n|[\n\r\u2028\u2029]/);
  const alone = lines.filter(markerOf).length === 1;
  return lines.flatMap((line) => ((markerOf(line) ? alone : /^[^\s{[-]/.test(line)) ? unfolded(line) : line));
}

function doubtOf(candidates: number, numbered: boolean, ignored: readonly string[]): string {
  if (candidates > 1) return `${candidates} ${numbered ? 'numbered ' : ''}lists could be the plan.`;
  if (ignored.length === 0) return 'The reply is empty.';
  return ignored.some(looksLikeJson)
    ? 'The reply looks like JSON, but it is broken or holds no list of text.'
    : 'The reply has no list: no numbers, letters, bullets or JSON array.';
}

/** Numbered lists outrank any other, and if one list is left, it is the plan. `picked` overrules that, counting lists from 1. */
export function parsePlan(reply: string, picked: readonly number[] = []): ParsedPlan {
  const texts = linesOf(reply);
  const numbered = new Set(numberedLists(texts));
  const found = [...numbered];
  // Each reader sees only the lines that the ones before it left.
  const rest = (): (string | null)[] => {
    const used = new Set(found.flatMap(({ lines }) => lines));
    return texts.map((text, at) => (used.has(at) ? null : text));
  };
  for (const read of [jsonLists, bulletedLists]) for (const list of read(rest())) found.push(list);
  found.sort((one, other) => (one.lines[0] ?? 0) - (other.lines[0] ?? 0));
  const ignored = rest().flatMap((text) => (text?.trim() ? text : []));

  const candidates = numbered.size || found.length;
  const absent = picked.find((number) => number > found.length);
  const lists = found.map((list, at): JudgedList => {
    const candidate = numbered.size === 0 || numbered.has(list);
    const taken = picked.length > 0 ? !absent && picked.includes(at + 1) : candidate && candidates === 1;
    return { leadIn: list.leadIn, items: list.items, taken };
  });
  const steps = lists.flatMap(({ items, taken }) => (taken ? items : []));
  const doubt = absent ? `The reply has no list ${absent}.` : doubtOf(candidates, numbered.size > 0, ignored);
  return { steps, lists, doubt: steps.length > 0 ? undefined : doubt, ignored };
}
