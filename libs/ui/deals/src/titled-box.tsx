import { useId, type ReactNode } from 'react';
import styles from './records.module.css';

interface Props {
  title: string;
  /** Beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

export function TitledBox({ title, action, children }: Props): ReactNode {
  const titleId = useId();
  return (
    <section className={styles.box} aria-labelledby={titleId}>
      <div className={styles.actions} style={{ justifyContent: 'space-between' }}>
        <h2 id={titleId} className={styles.heading}>
          {title}
        </h2>
        {action}
      </div>
      {children}
    </section>
  );
}
