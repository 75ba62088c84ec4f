import type { ReferenceItem } from '@agent-panel/domain/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './tick-list.module.css';

type Chosen = { id: number }[];

interface Props {
  items: ReferenceItem[];
  disabled?: boolean;
  id?: string;
  value?: Chosen;
  onChange?(chosen: Chosen): void;
}

/** The browser's own checkboxes: forty of antd's take a tenth of the form's opening. */
export function TickList({ items, disabled, id, value = [], onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const without = (item: ReferenceItem): Chosen => value.filter((each) => each.id !== item.id);
  const inOrder = (chosen: Chosen): Chosen => chosen.toSorted((a, b) => a.id - b.id);
  return (
    <div id={id} className={styles.list}>
      {items.map((item) => (
        <label key={item.id}>
          <input
            type="checkbox"
            disabled={disabled}
            checked={value.some((each) => each.id === item.id)}
            onChange={({ target }) =>
              onChange?.(target.checked ? inOrder([...value, { id: item.id }]) : without(item))
            }
          />
          {t(item.name)}
        </label>
      ))}
    </div>
  );
}
