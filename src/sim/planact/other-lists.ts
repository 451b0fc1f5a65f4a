import { range } from '../lists.ts';
import { numberedLists, type FoundList } from './numbered-lists.ts';
import { markerOf } from './plan-markers.ts';

/** A reply's lines. Those that a list has already taken are null. */
type Rest = readonly (string | null)[];

const ITEM = /^([ \t]*)(?:[-*+•]|\(?(?:[A-Za-z]|[IVX]{2,4}|[ivx]{2,4})[.)]) +(?=\S)/;

/** Lists with bullets or letters. They are given numbers, and then read like any other. */
export function bulletedLists(lines: Rest): FoundList[] {
  if (!lines.some((line) => line && ITEM.test(line))) return [];
  let [count, depth] = [0, 0];
  return numberedLists(
    lines.map((line) => {
      const [mark, indent = ''] = ITEM.exec(line ?? '') ?? [];
      if (line === null || (!mark && /^\S/.test(line))) count = 0;
      if (line === null || !mark || (count > 0 && indent.length > depth)) return line ?? '---';
      [count, depth] = [count + 1, indent.length];
      return `${indent}${count}. ${line.slice(mark.length)}`;
    }),
  );
}

export function looksLikeJson(line: string): boolean {
  return /^\s*(?:\{|\[\s*(?:["{\]]|$))/.test(line);
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** An item is text, or an object whose texts are joined. A number before it is dropped. */
function itemText(item: unknown): string {
  const parts: unknown[] = isObject(item) ? Object.values(item) : [item];
  const text = parts
    .filter((part) => typeof part === 'string' && !/^\d*$/.test(part))
    .join(': ')
    .replace(/\s+/g, ' ')
    .trim();
  return markerOf(text)?.text ?? text;
}

/** Enough for `{"response": {"plan": {"steps": […]}}}`. */
const DEEPEST = 3;

function arraysIn(value: unknown, key: string, depth = 0): [key: string, items: unknown[]][] {
  if (Array.isArray(value)) return [[key, value]];
  if (!isObject(value) || depth === DEEPEST) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    arraysIn(inner, name.replaceAll('_', ' '), depth + 1),
  );
}

/** The arrays of the one JSON value in a reply, bare or fenced. An array's key introduces it. */
export function jsonLists(lines: Rest): FoundList[] {
  const start = lines.findIndex((line) => line && looksLikeJson(line));
  if (start < 0) return [];
  const end = lines.findLastIndex((line) => line && /[\]}]$/.test(line.trimEnd()));
  let value: unknown;
  try {
    value = JSON.parse(lines.slice(start, end + 1).join('\n'));
  } catch {
    return [];
  }
  const span = range(end + 1 - start).map((at) => start + at);
  return arraysIn(value, '')
    .map(([leadIn, items]) => ({ leadIn, items: items.map(itemText).filter(Boolean) }))
    .filter(({ items }) => items.length > 0)
    .map((list, at) => ({ ...list, lines: at === 0 ? span : [start] }));
}
