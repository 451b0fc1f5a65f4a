import { inDollars } from '../words.ts';

const PLAIN = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 15 });

/** A number to a few significant digits, with an exponent where it would otherwise be long. */
export function figures(value: number, digits = 2): string {
  const short = Number(value.toPrecision(digits));
  return short !== 0 && (short < 1e-4 || short >= 1e7)
    ? short.toExponential().replace('e+', 'e')
    : PLAIN.format(short);
}

export function percentage(share: number, places = 1): string {
  return `${(100 * share).toFixed(places)}%`;
}

export function roundedDollars(amount: number): string {
  return amount >= 0.1 && amount < 100 ? `$${amount.toFixed(2)}` : inDollars(amount, amount < 1 ? 2 : 3);
}

const SECONDS = { millisecond: 0.001, second: 1, minute: 60, hour: 3600, day: 86_400, year: 31_557_600 };
export type TimeUnit = keyof typeof SECONDS;

/** A length of time, in the unit that a person would choose for it. */
export function duration(amount: number, unit: TimeUnit): string {
  const units = Object.keys(SECONDS) as TimeUnit[];
  const inUnit = (other: TimeUnit): number => amount * (SECONDS[unit] / SECONDS[other]);
  const best = units.findLast((other) => inUnit(other) >= (other === 'second' ? 0.1 : 2)) ?? 'millisecond';
  const text = figures(inUnit(best));
  return `${text} ${best}${text === '1' ? '' : 's'}`;
}
