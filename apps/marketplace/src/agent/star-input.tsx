import { STAR_LEVELS } from '@agent-panel/domain/core';
import { StarFilled, StarOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './agent.module.css';

interface Props {
  id?: string;
  value?: number;
  onChange?(stars: number): void;
}

/** Radio buttons drawn as stars: antd's Rate does not tell a screen reader which star is which. */
export function StarInput({ id, value = 0, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <div id={id} className={styles.stars} role="radiogroup" aria-label={t('Rating')} tabIndex={-1}>
      {[...STAR_LEVELS].reverse().map((count) => (
        <label key={count}>
          <input
            type="radio"
            name={id}
            aria-label={t('{{count}} stars', { count, defaultValue_one: '1 star' })}
            checked={count === value}
            onChange={() => onChange?.(count)}
          />
          {count <= value ? <StarFilled aria-hidden /> : <StarOutlined aria-hidden />}
        </label>
      ))}
    </div>
  );
}
