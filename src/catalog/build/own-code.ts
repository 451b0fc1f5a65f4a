import type { Language } from '../../interpreters/language.ts';

// Where the reader's code stands among their saved answers, which are its only home.

type Saved = Readonly<Record<string, string>>;

/** The language that the reader last chose, or wrote in. */
export const LANGUAGE_KEY = 'challenge.language';

export const codeKey = (id: string, language: Language): string =>
  `challenge.${id}.${language === 'js' ? 'code' : 'python'}`;

/** Whether any of their code has passed. */
export const solvedKey = (id: string): string => `challenge.${id}.solved`;

/** The code that passed last. */
export const passedKey = (id: string): string => `challenge.${id}.passed`;

/** Python, unless the reader has chosen otherwise, or has only ever written JavaScript. */
export function usualLanguage(saved: Saved): Language {
  const chosen = saved[LANGUAGE_KEY];
  if (chosen === 'js' || chosen === 'python') return chosen;
  return Object.keys(saved).some((key) => /^challenge\..+\.code$/.test(key)) ? 'js' : 'python';
}

/** The one in which the reader's work on this challenge is to be found. */
export function languageOfWork(id: string, saved: Saved): Language {
  const [js, python] = [codeKey(id, 'js') in saved, codeKey(id, 'python') in saved];
  if (js === python) return usualLanguage(saved);
  return js ? 'js' : 'python';
}
