import type { ReactElement } from 'react';
import { createCssVariablesTheme, createHighlighterCoreSync, type ThemedToken } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import json from 'shiki/langs/json.mjs';
import python from 'shiki/langs/python.mjs';
import sql from 'shiki/langs/sql.mjs';
import typescript from 'shiki/langs/typescript.mjs';
import { CodeFrame } from '../../ui/CodeFrame.tsx';
import { GetCommand, namesCommand } from '../../ui/GetCommand.tsx';

const highlighter = createHighlighterCoreSync({
  engine: createJavaScriptRegexEngine(),
  langs: [typescript, json, sql, python],
  themes: [createCssVariablesTheme({ name: 'tokens', variablePrefix: '--' })],
});

/** Classes, since a strict content policy blocks the style attributes that Shiki writes. */
const CLASSES: Record<string, string> = {
  'var(--token-keyword)': 'k',
  'var(--token-string)': 's',
  'var(--token-string-expression)': 's',
  'var(--token-function)': 'f',
  'var(--token-comment)': 'c',
};

type Mark = 'added' | 'removed' | undefined;

interface Props {
  source: string;
  language?: string;
  title?: string;
  download?: string;
  /** One for each line. */
  marks?: readonly Mark[];
}

/** prose.css has a rule for each depth up to this. */
const DEEPEST = 5;

/** A line too long for the screen wraps under its own start. */
function Line({ tokens, mark }: { tokens: readonly ThemedToken[]; mark: Mark }): ReactElement {
  const indent = Math.max(
    0,
    tokens
      .map(({ content }) => content)
      .join('')
      .search(/\S/),
  );
  return (
    <span data-depth={Math.min(Math.floor(indent / 2), DEEPEST) || undefined} data-mark={mark}>
      {tokens.map(({ color = '', content }, at) =>
        CLASSES[color] ? (
          <span key={at} className={CLASSES[color]}>
            {content}
          </span>
        ) : (
          content
        ),
      )}
      {'\n'}
    </span>
  );
}

/** Source text, highlighted when the page is built. */
export function Code({ source, language = 'typescript', title, download, marks }: Props): ReactElement {
  const lang = highlighter.getLoadedLanguages().includes(language) ? language : 'text';
  const lines = highlighter.codeToTokensBase(source.trimEnd(), { lang, theme: 'tokens' });
  return (
    <CodeFrame title={title} download={download} note={namesCommand(`${title} ${source}`) && <GetCommand />}>
      {lines.map((tokens, at) => (
        <Line key={at} tokens={tokens} mark={marks?.[at]} />
      ))}
    </CodeFrame>
  );
}
