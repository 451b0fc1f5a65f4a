/** "52,569". */
export function inDigits(count: number): string {
  return count.toLocaleString('en-US');
}

/** "$0.000002", "$12,300". A price has no exponent, so below a billionth it is rounded. */
export function inDollars(amount: number, digits = 15): string {
  const rounding = {
    maximumSignificantDigits: digits,
    maximumFractionDigits: 9,
    roundingPriority: 'lessPrecision',
  } as const;
  return `$${amount.toLocaleString('en-US', rounding)}`;
}

/** "1 case", "2 cases". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${inDigits(count)} ${count === 1 ? one : many}`;
}

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const SMALL_NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** A small count as prose spells it. */
export function inWords(count: number): string {
  return SMALL_NUMBERS[count] ?? inDigits(count);
}
