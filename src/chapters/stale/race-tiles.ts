import type { EpisodeResult } from '../../sim/inventory/episode.ts';
import type { Tone } from '../../ui/outcomes.tsx';

export const GUARD_TITLES = { none: 'With no check', revision: 'With the revision check' };

export function toneOf({ outcome, needless }: EpisodeResult): Tone {
  return needless ? 'needless' : outcome;
}

export function raceName(tone: Tone): string {
  return tone === 'needless' ? 'canceled, needlessly' : tone;
}
