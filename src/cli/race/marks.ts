import { randomInt } from 'node:crypto';
import { range } from '../../sim/lists.ts';
import type { MarkCounts } from '../../sim/race/round.ts';

/** With no vowel, they spell no word that the data might hold. */
const LETTERS = 'bcdfghjkmnpqrstvwxz';

export interface Marks {
  next(): string;
  countIn(text: string): MarkCounts;
}

/** Marks such as `kqzt007`. All have one length, so none is part of another, and an earlier race's do not count. */
export function newMarks(most: number): Marks {
  const tag = range(4)
    .map(() => LETTERS.charAt(randomInt(LETTERS.length)))
    .join('');
  const digits = Math.max(3, String(most).length);
  const pattern = new RegExp(`${tag}\\d{${digits}}`, 'g');
  let made = 0;
  return {
    next: () => tag + String((made += 1)).padStart(digits, '0'),
    countIn(text) {
      const counts: Record<string, number> = {};
      for (const [mark] of text.matchAll(pattern)) counts[mark] = (counts[mark] ?? 0) + 1;
      return counts;
    },
  };
}
