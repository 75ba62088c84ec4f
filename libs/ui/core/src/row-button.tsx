import type { ComponentProps, ReactNode } from 'react';
import styles from './row-button.module.css';

interface Look {
  /** No border, as for an icon alone. */
  isQuiet?: boolean;
  isSmall?: boolean;
  isPrimary?: boolean;
  className?: string;
}

const classOf = ({ isQuiet, isSmall, isPrimary, className }: Look): string =>
  [
    styles.button,
    isQuiet && styles.quiet,
    isSmall && styles.small,
    isPrimary && styles.primary,
    className,
  ]
    .filter(Boolean)
    .join(' ');

/** For what each row of a list repeats, and for a lead's many buttons. It looks like antd's `Button`, which is most of a row's cost. */
export function RowButton({
  isQuiet,
  isSmall,
  isPrimary,
  className,
  ...button
}: Look & ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      {...button}
      className={classOf({ isQuiet, isSmall, isPrimary, className })}
    />
  );
}

export function RowLink({
  isQuiet,
  isSmall,
  isPrimary,
  className,
  ...link
}: Look & ComponentProps<'a'>): ReactNode {
  return <a {...link} className={classOf({ isQuiet, isSmall, isPrimary, className })} />;
}
