import type { ReactNode } from 'react';
import styles from './page-header.module.css';

interface Props {
  title: string;
  description?: string;
  /** The page's own buttons. */
  children?: ReactNode;
}

export function PageHeader({ title, description, children }: Props): ReactNode {
  return (
    <div className={styles.header}>
      <div>
        <h1 className={styles.title}>{title}</h1>
        {description && <p className={styles.description}>{description}</p>}
      </div>
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}
