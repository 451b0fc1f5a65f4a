import { useEffectEvent, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { createStore, useStore } from 'zustand';
import type { Language } from '../../../interpreters/language.ts';
import type { LitLine } from '../replay/story.ts';
import type { MountedEditor, mountEditor } from './code-mirror.ts';
import { Listing } from './Listing.tsx';

const library = createStore<{ mount?: typeof mountEditor }>(() => ({}));

/** If it fails to load, the plain field goes on working. */
function loadEditor(): void {
  import('./code-mirror.ts').then(
    (module) => library.setState({ mount: module.mountEditor }),
    () => undefined,
  );
}

interface Props {
  code: string;
  language: Language;
  /** Undo never crosses from borrowed code to the reader's own, or back. */
  borrowed: boolean;
  lit: readonly LitLine[];
  onChange: (code: string) => void;
  onRun: () => void;
}

const SHORT_LINES = 7;
const LABEL = 'Your agent’s code';

/** A plain field over a listing, which CodeMirror replaces at the first sign of interest. */
export function Editor({ code, language, borrowed, lit, onChange, onRun }: Props): ReactElement {
  const { mount } = useStore(library);
  const host = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const [editor, setEditor] = useState<MountedEditor>();
  const changed = useEffectEvent(onChange);
  const run = useEffectEvent(onRun);

  useLayoutEffect(() => {
    const plain = field.current;
    if (!mount || !host.current || !plain) return;
    const focused = document.activeElement === plain;
    const mounted = mount(host.current, {
      label: LABEL,
      code: plain.value,
      language,
      selection: focused ? { anchor: plain.selectionStart, head: plain.selectionEnd } : undefined,
      onChange: (text) => changed(text),
      onRun: () => run(),
    });
    setEditor(mounted);
    return mounted.destroy;
  }, [mount, language]);
  useLayoutEffect(() => editor?.show(code, borrowed, lit), [editor, code, borrowed, lit]);

  return (
    <div
      className="editor layers"
      translate="no"
      data-short={code.split('\n').length <= SHORT_LINES || undefined}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && loadEditor()}
      onFocus={loadEditor}
    >
      {!editor && <Listing code={code} lit={lit} />}
      <div ref={host} />
      {!editor && (
        <textarea
          key={String(borrowed)}
          ref={field}
          aria-label={LABEL}
          value={code}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          onChange={({ target }) => onChange(target.value)}
          onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && onRun()}
        />
      )}
    </div>
  );
}
