import { Picture, useFormat } from '@agent-panel/ui/core';
import type { FieldChange } from '@agent-panel/validation/listings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { differingPart } from './differing-part';
import styles from './field-changes.module.css';

const DAY = /^\d{4}-\d\d-\d\d$/;

export function FieldChanges({ changes }: { changes: FieldChange[] }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (changes.length === 0) return null;

  function show(value: FieldChange['before'], change: FieldChange): ReactNode {
    const { isPicture, label, before, after } = change;
    if (value === null) return t('Not given');
    if (typeof value === 'number') return format.number(value);
    if (isPicture) return <Picture url={value} alt={label} className={styles.picture} />;
    const part = differingPart(value, String((value === before ? after : before) ?? ''));
    if (part === value) return <bdi>{DAY.test(value) ? format.date(value) : value}</bdi>;
    return (
      <details>
        <summary>
          <bdi>{part}</bdi>
        </summary>
        <bdi className={styles.whole}>{value}</bdi>
      </details>
    );
  }

  return (
    <table className={styles.changes}>
      <thead>
        <tr>
          <th scope="col">{t('Field')}</th>
          <th scope="col">{t('Before')}</th>
          <th scope="col">{t('After')}</th>
        </tr>
      </thead>
      <tbody>
        {changes.map((change) => (
          <tr key={change.field}>
            <th scope="row">{change.label}</th>
            <td>{show(change.before, change)}</td>
            <td>{show(change.after, change)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
