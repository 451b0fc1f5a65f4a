import { createStore } from 'zustand';
import type { Submission } from '../../catalog/build/coding.ts';
import { notLoaded } from '../../catalog/not-loaded.ts';
import type { Work } from '../../catalog/result.ts';
import { PythonUnavailable } from '../../interpreters/language.ts';
import type { Check } from '../../sim/challenges/check.ts';

/** Why this page cannot run Python, once it has tried. */
export const pythonRefusal = createStore<PythonUnavailable | null>(() => null);

/** The interpreters load with the first Run. */
export async function checkInPage(
  submission: Submission,
  { signal, progress }: Work<unknown>,
): Promise<Check | null> {
  const { checkApart } = await import('./interpreter/launch.ts').catch(notLoaded);
  const loading = (share: number): void => progress(share, 'Loading Python');
  try {
    if (submission.language === 'python') pythonRefusal.setState(null, true);
    return await checkApart(submission, { signal, progress, loading });
  } catch (error) {
    if (!(error instanceof PythonUnavailable)) throw error;
    pythonRefusal.setState(error, true);
    return null;
  }
}
