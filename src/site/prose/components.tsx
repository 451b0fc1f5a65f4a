import type { ReactElement, ReactNode } from 'react';
import type { Outcome as OutcomeName } from '../../sim/trace.ts';
import { InlineCode } from '../../ui/GetCommand.tsx';
import { OutcomeWord } from '../../ui/outcomes.tsx';
import { Code } from './Code.tsx';
import { Fold } from './Fold.tsx';
import { Heading } from './Heading.tsx';

interface Parent {
  children: ReactNode;
}

function Subheading({ children }: Parent): ReactElement {
  return <Heading level={3}>{children}</Heading>;
}

function Sources({ children }: Parent): ReactElement {
  return (
    <section className="sources">
      <Heading>Sources</Heading>
      {children}
    </section>
  );
}

function Takeaways({ children }: Parent): ReactElement {
  return (
    <section className="takeaways">
      <Heading>To take away</Heading>
      {children}
    </section>
  );
}

function Outcome({ is }: { is: OutcomeName }): ReactElement {
  return <OutcomeWord outcome={is} />;
}

function Stale(): ReactElement {
  return <span className="stale-word">stale</span>;
}

function Fence({
  children,
}: {
  children: ReactElement<{ className?: string; children: string }>;
}): ReactElement {
  return (
    <Code
      source={children.props.children}
      language={children.props.className?.replace('language-', '') ?? 'text'}
    />
  );
}

function Table({ children }: Parent): ReactElement {
  return (
    <div className="table" tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}

/** What every chapter's MDX can use without an import, beside Figure and Widget. */
export const PROSE_COMPONENTS = {
  Code,
  Fold,
  Heading,
  Outcome,
  Sources,
  Stale,
  Takeaways,
  code: InlineCode,
  h2: Heading,
  h3: Subheading,
  pre: Fence,
  table: Table,
};
