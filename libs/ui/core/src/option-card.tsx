import type { ReactNode } from 'react';
import styles from './option-card.module.css';
import stateStyles from './states.module.css';

interface Props {
  icon: ReactNode;
  title: string;
  description: string;
  onClick(): void;
}

export function OptionCard({ icon, title, description, onClick }: Props): ReactNode {
  return (
    <button type="button" className={styles.option} onClick={onClick}>
      <span className={`${stateStyles.icon} ${styles.icon}`} aria-hidden>
        {icon}
      </span>
      <strong>{title}</strong> <span>{description}</span>
    </button>
  );
}
