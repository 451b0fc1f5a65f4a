import type { ComponentProps, ReactElement, ReactNode } from 'react';

interface HeadingProps {
  title: ReactNode;
  className?: string;
  /** Stands at the other end of the line. */
  children?: ReactNode;
}

/** The heading of any part of a figure. */
export function Heading({ title, className = '', children }: HeadingProps): ReactElement {
  return (
    <p className={`heading ${className}`.trim()}>
      <b>{title}</b> <span>{children}</span>
    </p>
  );
}

interface Props extends ComponentProps<'div'> {
  /** The world is drawn solid, and whatever an agent keeps in mind dashed. */
  of: 'world' | 'memory';
  title: string;
  aside?: ReactNode;
}

export function Panel({ of, title, aside, className = '', children, ...rest }: Props): ReactElement {
  return (
    <div className={`panel ${of} ${className}`.trim()} role="group" aria-label={title} {...rest}>
      <Heading title={title}>{aside}</Heading>
      {children}
    </div>
  );
}
