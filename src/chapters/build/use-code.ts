import { useEffect } from 'react';
import type { PracticeId } from '../../sim/challenges/worlds/index.ts';
import { saveAnswers } from '../../store/progress.ts';
import { codeKey } from '../../store/saved-challenges.ts';
import { useFigure } from '../../ui/figure/context.ts';
import { useAnswers } from '../../ui/learning/use-answers.ts';
import { shippedCode } from './lessons.ts';

export interface Code {
  /** What the editor holds. */
  readonly code: string;
  readonly saved: string | undefined;
  /** It came from a link or a button, and the reader has saved other code. Edits then leave that alone. */
  readonly borrowed: boolean;
  /** Whether saved code will survive a reload. */
  readonly kept: boolean;
  edit(code: string): void;
  /** Makes what the editor holds the reader's saved code. */
  keep(): void;
}

/** The code of one challenge: the figure's `code` setting, else the reader's saved code, else the starter. */
export function useCode(id: PracticeId, given: string | null): Code {
  const { set, embed } = useFigure();
  const [answers, kept] = useAnswers();
  const saved = answers[codeKey(id)] || undefined;
  const code = given ?? saved ?? shippedCode(id, 'starter');
  const borrowed = saved !== undefined && code !== saved;
  const save = (text: string): void => saveAnswers({ [codeKey(id)]: text });

  // A link carries what the editor shows. An embed waits, or the builder would put its user's answer in a snippet.
  useEffect(() => {
    if (given === null && saved && !embed)
      set((now) => (now.challenge === id && now.code === null ? { code: saved } : {}));
  }, [id, given, saved, embed, set]);

  return {
    ...{ code, saved, borrowed, kept },
    edit(text) {
      if (!borrowed) save(text);
      set({ code: text });
    },
    keep: () => save(code),
  };
}
