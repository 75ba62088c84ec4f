import {
  LEAD_COLUMN_NAMES,
  LEAD_COLUMNS,
  type LeadMapping,
  type LeadReading,
} from '@agent-panel/validation/import';
import { Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import page from '../bulk-upload.module.css';
import styles from '../import/column-matcher.module.css';

interface Props {
  columns: LeadReading['columns'];
  mapping: LeadMapping;
  joined: string[];
  onChange(mapping: LeadMapping): void;
}

export function LeadMatcher({ columns, mapping, joined, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const options = columns.map(({ name }) => ({ value: name }));
  const unused = columns
    .map(({ name }) => name)
    .filter((name) => ![...Object.values(mapping), ...joined].includes(name));
  return (
    <>
      <h3 className={styles.title}>{t('Match Columns')}</h3>
      <div className={styles.fields}>
        {LEAD_COLUMN_NAMES.map((name) => (
          <div key={name} className={styles.field}>
            <label htmlFor={`lead-${name}`}>{t(LEAD_COLUMNS[name])}</label>
            <Select
              id={`lead-${name}`}
              allowClear
              showSearch
              placeholder={t('Not in this file')}
              value={mapping[name]}
              options={options}
              onChange={(header?: string) => onChange({ ...mapping, [name]: header })}
            />
            <span className={styles.example}>
              <bdi>{columns.find((column) => column.name === mapping[name])?.example}</bdi>
            </span>
          </div>
        ))}
      </div>
      {joined.length > 0 && (
        <p className={page.hint}>
          {t('Added to the message: {{names}}', { names: joined.join(', ') })}
        </p>
      )}
      {unused.length > 0 && (
        <p className={page.hint}>{t('Not imported: {{names}}', { names: unused.join(', ') })}</p>
      )}
    </>
  );
}
