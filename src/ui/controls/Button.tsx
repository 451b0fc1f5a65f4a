import type { ComponentProps, ReactElement } from 'react';

interface Props extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'text';
  /** Set as `aria-disabled`, so that a button that runs out keeps the keyboard's focus. */
  disabled?: boolean;
}

const CLASSES = { plain: 'button', primary: 'button primary', text: 'text-button' };

export function Button({
  look = 'plain',
  disabled = false,
  onClick,
  className,
  ...rest
}: Props): ReactElement {
  return (
    <button
      type="button"
      className={className ? `${CLASSES[look]} ${className}` : CLASSES[look]}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      {...rest}
    />
  );
}
