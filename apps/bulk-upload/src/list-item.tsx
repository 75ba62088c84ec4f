import type { ReactNode } from 'react';
import styles from './bulk-upload.module.css';

interface Props {
  picture: ReactNode;
  title: string;
  detail: ReactNode;
  children: ReactNode;
}

export function ListItem({ picture, title, detail, children }: Props): ReactNode {
  return (
    <li className={styles.item}>
      <span className={styles.badge} aria-hidden>
        {picture}
      </span>
      <div className={styles.itemText}>
        <strong>
          <bdi>{title}</bdi>
        </strong>
        <div className={styles.hint}>{detail}</div>
      </div>
      <div className={styles.actions}>{children}</div>
    </li>
  );
}
