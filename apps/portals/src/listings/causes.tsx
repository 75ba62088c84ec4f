import { useFormat } from '@agent-panel/ui/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KEPT_FRESH, useCausesQuery } from '../portals-api';
import styles from '../portals.module.css';

interface Props {
  chosen: string | null;
  onChoose(cause?: string): void;
}

/** What keeps listings off the portals. Pressing a cause lists them, and pressing it again lists all. */
export function Causes({ chosen, onChoose }: Props): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormat();
  const { data: causes = [] } = useCausesQuery(undefined, KEPT_FRESH);
  if (causes.length === 0) return null;
  return (
    <ul className={styles.causes} aria-label={t('Held or refused, by cause')}>
      {causes.map(({ cause, message, listings }) => (
        <li key={cause}>
          <button
            type="button"
            aria-pressed={cause === chosen}
            onClick={() => onChoose(cause === chosen ? undefined : cause)}
          >
            <strong>{number(listings)}</strong> {message}
          </button>
        </li>
      ))}
    </ul>
  );
}
