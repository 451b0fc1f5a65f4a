import type { ReactElement } from 'react';
import { PACKAGES } from '../catalog/packages.ts';

export function namesCommand(text: string): boolean {
  return /(?<![\w'"/-])observe-decide-act( [a-z]|$)/.test(text);
}

/** Stands wherever a page names the command. */
export function GetCommand(): ReactElement {
  return (
    <>
      <a href={PACKAGES.command} download>
        Download the command
      </a>
      , unpack it, and start it with <code translate="no">node observe-decide-act</code>. It needs only Node.
    </>
  );
}

/** Code within a sentence. */
export function InlineCode({ children }: { children: string }): ReactElement {
  return (
    <>
      <code translate="no">{children}</code>
      {namesCommand(children) && (
        <>
          {' ('}
          <a href={PACKAGES.command} download title="Unpack it, and run: node observe-decide-act">
            download
          </a>
          )
        </>
      )}
    </>
  );
}
