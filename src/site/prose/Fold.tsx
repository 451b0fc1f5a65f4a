import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: string;
  /** What is inside, for a reader who is deciding whether to open it. */
  teaser?: string;
  children: ReactNode;
}

export function Fold({ title, teaser, children }: Props): ReactElement {
  return (
    <details className="fold">
      <summary>
        {title}
        {teaser && <span className="teaser"> {teaser}</span>}
      </summary>
      {children}
    </details>
  );
}
