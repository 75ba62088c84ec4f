import type { ReactNode } from 'react';
import styles from './row-list.module.css';

/** A framed list. The parts of each `li` stand side by side, and wrap on a phone. */
export function RowList({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.rows}>{children}</ul>;
}
