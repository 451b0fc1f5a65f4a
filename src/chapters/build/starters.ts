import type { Language } from '../../interpreters/language.ts';
import type { ChallengeId } from '../../sim/challenges/worlds/index.ts';

const STARTERS = import.meta.glob<string>('../../sim/challenges/code/*-starter.*', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export function fileName(stem: string, language: Language): string {
  return `${stem}.${language === 'js' ? 'js' : 'py'}`;
}

export function starterOf(id: ChallengeId, language: Language): string {
  return STARTERS[`../../sim/challenges/code/${fileName(`${id}-starter`, language)}`] ?? '';
}
