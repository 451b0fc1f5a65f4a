import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, type Command } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Language } from '../../../interpreters/language.ts';
import { range } from '../../../sim/lists.ts';
import type { LitLine } from '../replay/story.ts';
import { DEEPEST, lineMarks } from './line-marks.ts';

export interface EditorOptions {
  readonly label: string;
  readonly code: string;
  readonly language: Language;
  /** The selection to take over, with the focus. */
  readonly selection: { anchor: number; head: number } | undefined;
  onChange(code: string): void;
  onRun(): void;
}

export interface MountedEditor {
  show(code: string, borrowed: boolean, lit: readonly LitLine[]): void;
  destroy(): void;
}

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--code-keyword)' },
  { tag: [tags.string, tags.regexp], color: 'var(--code-string)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

/** The same measures as the listing that it replaces, in editor.css. */
const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'inherit', scrollbarWidth: 'thin' },
  '.cm-content': { padding: 'var(--space-2) 0', caretColor: 'var(--ink)' },
  '.cm-line': {
    position: 'relative',
    padding: '0 2px 0 calc(var(--hang, 2ch) + 1ch)',
    textIndent: 'calc(-1 * var(--hang, 2ch))',
  },
  ...Object.fromEntries(
    range(DEEPEST + 1).map((depth) => [`[data-depth="${depth}"]`, { '--hang': `${4 * depth + 2}ch` }]),
  ),
  '.cm-gutters': { border: '0', background: 'none', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '3ch', padding: '0 3px 0 0' },
  '[data-label]::after': {
    content: 'attr(data-label)',
    position: 'absolute',
    inset: '0 0 auto auto',
    paddingInline: 'var(--space-1)',
    background: 'var(--ink)',
    color: 'var(--card)',
    textIndent: '0',
  },
  '[data-lit]': { background: 'var(--lit)', boxShadow: 'inset 3px 0 var(--ink)' },
  '@media (forced-colors: active)': { '[data-lit]': { outline: '2px solid Highlight' } },
});

function markLines(lit: readonly LitLine[]): Extension {
  return EditorView.decorations.compute(['doc'], ({ doc }) =>
    Decoration.set(
      range(doc.lines).map((at) => {
        const { text, number, from } = doc.line(at + 1);
        return Decoration.line({ attributes: lineMarks(text, number, lit) }).range(from);
      }),
    ),
  );
}

/** Typing over a selection, Chrome would write an inline style, which a strict content policy reports as an error. */
const OVERTYPING = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || data === null || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type' });
    return true;
  },
});

/**
 * Tab indents a selection, or from within a line's indentation, since Python needs that. Anywhere else it leaves the
 * editor, as it does after Escape, and for a reader who is only tabbing through.
 */
function tabIndents(): Extension {
  let working = false;
  const indents =
    (command: Command): Command =>
    (view) => {
      const { doc, selection } = view.state;
      const { empty, head } = selection.main;
      const before = doc.sliceString(doc.lineAt(head).from, head);
      const inMargin = before.trim() === '' && (before !== '' || head < doc.length);
      return working && (!empty || inMargin) && command(view);
    };
  return [
    EditorView.domEventObservers({
      blur: () => void (working = false),
      mousedown: () => void (working = true),
      keydown: ({ key }) => void (working ||= key !== 'Tab' && key !== 'Shift'),
    }),
    keymap.of([{ key: 'Tab', run: indents(indentMore), shift: indents(indentLess) }]),
  ];
}

const LANGUAGES: Record<Language, () => Extension> = {
  js: () => javascriptLanguage,
  python: () => [pythonLanguage, indentUnit.of('    '), tabIndents()],
};

export function mountEditor(host: HTMLElement, options: EditorOptions): MountedEditor {
  // A strict content policy blocks the editor's styles in the document, and allows them in a shadow root.
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const [light, undoing] = [new Compartment(), new Compartment()];
  let wasBorrowed: boolean | undefined;
  let showing = false;
  const view = new EditorView({
    root,
    parent: root,
    doc: options.code,
    selection: options.selection ?? { anchor: 0 },
    extensions: [
      keymap.of([
        { key: 'Mod-Enter', run: () => (options.onRun(), true) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      [LANGUAGES[options.language](), syntaxHighlighting(COLOURS), indentOnInput(), bracketMatching()],
      [undoing.of(history()), lineNumbers(), EditorView.lineWrapping, THEME, OVERTYPING, light.of([])],
      EditorView.contentAttributes.of({ 'aria-label': options.label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !showing) options.onChange(state.doc.toString());
      }),
    ],
  });
  if (options.selection) view.focus();

  return {
    show(code, borrowed, lit) {
      showing = true;
      if (code !== view.state.doc.toString())
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
      showing = false;
      // Taken out and put back, the history is empty.
      if (borrowed !== wasBorrowed)
        for (const next of [[], history()]) view.dispatch({ effects: undoing.reconfigure(next) });
      wasBorrowed = borrowed;
      const { doc } = view.state;
      view.dispatch({ effects: light.reconfigure(markLines(lit)) });
      const first = lit[0]?.line;
      if (!first || first > doc.lines) return;
      // Its own scrollIntoView would move the page too.
      const { top, bottom } = view.lineBlockAt(doc.line(first).from);
      const box = view.scrollDOM;
      if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight)
        box.scrollTop = top - box.clientHeight / 2;
    },
    destroy: () => view.destroy(),
  };
}
