import type { ComponentProps, ReactNode } from 'react';
import styles from './tag.module.css';

interface Props extends ComponentProps<'span'> {
  /** `success`, `warning`, `error` or `processing`. Anything else is neutral. */
  color?: string;
  variant?: 'outlined';
  icon?: ReactNode;
}

/** It looks like antd's `Tag`, at a fraction of the cost in a list's rows. */
export function Tag({ color, variant, icon, className = '', children, ...span }: Props): ReactNode {
  return (
    <span {...span} className={`${styles.tag} ${className}`} data-tone={color} data-look={variant}>
      {icon}
      {children}
    </span>
  );
}
