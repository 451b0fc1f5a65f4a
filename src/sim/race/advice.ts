// A bad verdict may be the probe's fault. These say when that is likely, and what to change.
import { quote } from '../input-error.ts';
import type { Round } from './round.ts';

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];
const plainWords = (text: string): string =>
  [...new Set(wordsOf(text).filter((word) => !/\d/.test(word)))].sort().join(' ');

/** Whether a reply lacks something that every calm one had, or has other words where they all had the same. */
function differsInKind(reply: string, calm: readonly string[]): boolean {
  const [first = '', ...rest] = calm;
  const others = rest.map((text) => new Set(wordsOf(text)));
  const own = new Set(wordsOf(reply));
  if (wordsOf(first).some((word) => !own.has(word) && others.every((words) => words.has(word)))) return true;
  return new Set(calm.map(plainWords)).size === 1 && plainWords(reply) !== plainWords(first);
}

/** For a probe with no `saved`. `calm` holds the replies to writes that were saved. */
export function adviceForLoss(
  { verdict, exchanges, found = {} }: Round,
  calm: readonly string[],
): string | undefined {
  const lost = exchanges.filter(({ saved, mark = '' }) => saved && found[mark] === 0);
  const odd = lost.find(({ reply = '' }) => differsInKind(reply, calm));
  if (verdict !== 'lost' || !odd) return undefined;
  return `The reply ${quote(odd.reply ?? '', 120)} is unlike those to calm writes, so it may be a refusal. If it is, give the probe a saved(reply) that is false for it.`;
}

export function adviceForCalm({ verdict, exchanges, found, earlier }: Round): string | undefined {
  if (!found || verdict === 'held') return undefined;
  if (verdict === 'doubled')
    return 'If the read shows each record twice, give the probe a data(reply) that picks the part in which to count.';
  if (verdict === 'error')
    return exchanges.some(({ mark = '', saved, failed }) => found[mark] && !saved && !failed)
      ? 'Its mark is in the data, so check the probe’s saved(reply).'
      : 'The write’s reply may say what is wrong with its arguments.';
  return earlier > 0 || Object.values(found).some(Boolean)
    ? 'The read may be cut into pages, or each write may replace the last. The read must show every mark, and a write must keep what was there.'
    : 'Check that the write adds the mark, unchanged, to the data that the read shows.';
}
