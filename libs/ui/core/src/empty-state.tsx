import { InboxOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import styles from './states.module.css';

interface Props {
  title: string;
  description?: string;
  icon?: ReactNode;
  /** The next step, as a button. */
  children?: ReactNode;
}

export function EmptyState({
  title,
  description,
  icon = <InboxOutlined />,
  children,
}: Props): ReactNode {
  return (
    <div className={styles.state}>
      <span className={styles.icon} aria-hidden>
        {icon}
      </span>
      <p className={styles.title}>{title}</p>
      {description && <p className={styles.detail}>{description}</p>}
      {children}
    </div>
  );
}
