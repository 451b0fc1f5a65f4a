import { useEffect, useRef } from 'react';
import { languageShown, type CodingValues } from '../../catalog/build/coding.ts';
import { codeKey, LANGUAGE_KEY } from '../../catalog/build/own-code.ts';
import type { Language } from '../../interpreters/language.ts';
import { settleAddress } from '../../store/address.ts';
import { latestAnswers, saveAnswers } from '../../store/progress.ts';
import { earlierVersions, setAside } from '../../store/saved-challenges.ts';
import { useFigure } from '../../ui/figure/context.ts';
import { useAnswers } from '../../ui/learning/use-answers.ts';
import { starterOf } from './starters.ts';

/** The settings under which the editor shows the reader's own code. */
const NOTHING_LENT = { code: null, draft: null, fresh: false };

export interface Code {
  readonly language: Language;
  /** What the editor holds. */
  readonly code: string;
  readonly saved: string | undefined;
  /** It was lent by a link or a button, and stands in front of the saved code. Edits then leave that alone. */
  readonly borrowed: boolean;
  /** Whether saved code will survive a reload. */
  readonly kept: boolean;
  /** What was replaced, or was edited while borrowed. The latest is first. */
  readonly earlier: readonly string[];
  edit(code: string): void;
  borrow(code: string): void;
  /** Shows an earlier version. It is saved at once only where that replaces no work. */
  goBackTo(code: string): void;
  giveBack(): void;
  /** Makes what the editor holds the reader's saved code. */
  keep(): void;
  startOver(): void;
  switchTo(language: Language): void;
}

/** The editor shows what is lent to it, else the reader's saved code, else the starter. */
export function useCode(values: CodingValues): Code {
  const { set } = useFigure();
  const [answers, kept] = useAnswers();
  const { challenge, draft, fresh } = values;
  const language = languageShown(values, answers);
  const key = codeKey(challenge, language);
  const [saved, starter] = [answers[key], starterOf(challenge, language)];
  const isWork = (text = ''): boolean => text.trim() !== '' && text !== starter;
  const lent = draft?.code ?? values.code ?? (fresh ? starter : undefined);
  const code = lent ?? saved ?? starter;

  // The reader's own link lends nothing, and must not leave their answer in the address bar.
  const ownLink = !draft && !fresh && values.code === saved;
  useEffect(() => {
    if (ownLink) set({ code: null, language });
  }, [ownLink, language, set]);
  const borrowed = fresh || (lent !== undefined && isWork(saved) && !ownLink);

  function change(patch: Partial<CodingValues>): void {
    set(patch);
    settleAddress();
  }

  function giveBack(): void {
    if (lent !== undefined) change({ ...NOTHING_LENT, language });
  }

  /** What this editor last saved under each key, and its last draft. */
  const written = useRef<Record<string, string>>({});

  /** Whatever stood there is set aside, unless the reader is typing on from it. So each sitting leaves a version. */
  function save(text: string, typed = false): void {
    const before = latestAnswers()[key] ?? '';
    if (isWork(before) && !(typed && before === written.current[key])) setAside(key, before);
    written.current[key] = text;
    saveAnswers({ [key]: text, [LANGUAGE_KEY]: language });
    giveBack();
  }

  const borrow = (text: string): void => set({ draft: { code: text, language } });

  return {
    ...{ language, code, saved, borrowed, kept, borrow, giveBack },
    earlier: earlierVersions(key, answers).filter((each) => each !== saved && isWork(each)),
    edit(text) {
      if (!borrowed) return save(text, true);
      setAside(key, text, code === written.current.draft ? code : undefined);
      written.current.draft = text;
      borrow(text);
    },
    goBackTo: (text) => (fresh || isWork(saved) ? borrow(text) : save(text)),
    keep: () => save(code),
    startOver: () => (fresh ? change({ code: null, draft: null }) : save(starter)),
    switchTo(next) {
      if (values.code !== null && !draft) setAside(key, code);
      saveAnswers({ [LANGUAGE_KEY]: next });
      change({ language: next, code: null, draft: null, submitted: null });
    },
  };
}
