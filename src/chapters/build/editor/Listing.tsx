import type { ReactElement } from 'react';
import { Scroller } from '../../../ui/layout/Scroller.tsx';
import type { LitLine } from '../replay/story.ts';
import './editor.css';
import { lineMarks } from './line-marks.ts';

/** A comment, a string or a keyword, in JavaScript or Python. It only has to match the editor's colours on short code. */
const TOKEN =
  /(\/\/.*|# .*)|('[^']*'|"[^"]*"|`[^`]*`)|\b(and|async|await|const|continue|def|default|else|export|for|from|function|if|import|in|let|not|of|return|while)\b/;
const CLASSES = [undefined, 'comment', 'string', 'keyword'];

/** A saved run may hold a megabyte of source. */
const MOST_LINES = 2000;
const LONGEST_LINE = 1000;

/** Numbered lines of code, of which some may be lit. The first of those is kept in view. */
export function Listing({
  code,
  lit = [],
  label,
}: {
  code: string;
  lit?: readonly LitLine[];
  /** Without one, it only stands behind a field that has the same text. */
  label?: string;
}): ReactElement {
  const lines = code.trimEnd().split(/\r?\n/);
  const role = label
    ? { role: 'region', 'aria-label': label, tabIndex: 0 }
    : { 'aria-hidden': true, inert: true };
  return (
    <Scroller follow={[lit[0]?.line]} className="listing" translate="no" {...role}>
      {lines.slice(0, MOST_LINES).map((line, at) => (
        <div key={at} data-current={at + 1 === lit[0]?.line || undefined} {...lineMarks(line, at + 1, lit)}>
          {line
            .slice(0, LONGEST_LINE)
            .split(TOKEN)
            .map(
              (text, part) =>
                text && (
                  <span key={part} className={CLASSES[part % CLASSES.length]}>
                    {text}
                  </span>
                ),
            )}
          {line.length > LONGEST_LINE && '…'}
        </div>
      ))}
      {lines.length > MOST_LINES && <p>…</p>}
    </Scroller>
  );
}
