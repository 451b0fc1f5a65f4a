import type { ReactElement, ReactNode } from 'react';
import { Button } from './controls/Button.tsx';

interface Props {
  title: string | undefined;
  className?: string;
  /** The address of the file that is listed. */
  download?: string | undefined;
  /** Said under the listing. */
  note?: ReactNode;
  /** An element for each line. */
  children: ReactNode;
}

/** A listing in a chapter's prose. `site/prose/copying.ts` works its button. */
export function CodeFrame({ title, className = '', download, note, children }: Props): ReactElement {
  return (
    <div className={`code ${className}`.trim()}>
      <p className="code-title spread">
        <span>{title}</span>
        {download && (
          <a className="text-button" href={download} download>
            Download
          </a>
        )}
        <Button look="text" className="needs-script" aria-live="polite">
          Copy
        </Button>
      </p>
      <pre translate="no">
        <code>{children}</code>
      </pre>
      {note && <p className="code-note">{note}</p>}
    </div>
  );
}
