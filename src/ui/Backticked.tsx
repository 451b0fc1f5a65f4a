import type { ReactElement } from 'react';
import { InlineCode } from './GetCommand.tsx';

/** A sentence in which whatever stands between backticks is code. */
export function Backticked({ children }: { children: string }): ReactElement {
  return (
    <>{children.split('`').map((part, at) => (at % 2 ? <InlineCode key={at}>{part}</InlineCode> : part))}</>
  );
}
