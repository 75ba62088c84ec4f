import {
  COLUMNS_OF,
  LEAD_COLUMNS,
  type LeadMapping,
  type LeadReading,
  type LeadReadOptions,
} from '@agent-panel/validation/import';
import { Button, Checkbox, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import page from '../bulk-upload.module.css';
import styles from '../import/column-matcher.module.css';

interface Props extends Pick<LeadReading, 'kind' | 'columns' | 'joined'> {
  mapping: LeadMapping;
  leftOut: string[];
  onChange(change: Pick<LeadReadOptions, 'mapping' | 'leftOut'>): void;
}

export function LeadMatcher({
  kind,
  columns,
  mapping,
  joined,
  leftOut,
  onChange,
}: Props): ReactNode {
  const { t } = useTranslation();
  const options = columns.map(({ name }) => ({ value: name }));
  const [matchedAtFirst] = useState(mapping);
  const [showsAll, setShowsAll] = useState(
    () => !(mapping.name ?? mapping.firstName) || !(mapping.phone ?? mapping.email),
  );
  const shown = COLUMNS_OF[kind].filter(
    (name) => showsAll || (matchedAtFirst[name] ?? mapping[name]),
  );
  const spare = options
    .map(({ value }) => value)
    .filter((name) => joined.includes(name) || leftOut.includes(name));
  return (
    <>
      <h3 className={styles.title}>{t('Match Columns')}</h3>
      <div className={styles.fields}>
        {shown.map((name) => (
          <div key={name} className={styles.field}>
            <label htmlFor={`lead-${name}`}>{t(LEAD_COLUMNS[name])}</label>
            <Select
              id={`lead-${name}`}
              allowClear
              showSearch
              placeholder={t('Not in this file')}
              value={mapping[name]}
              options={options}
              onChange={(header?: string) => onChange({ mapping: { ...mapping, [name]: header } })}
            />
            <span className={styles.example}>
              <bdi>{columns.find((column) => column.name === mapping[name])?.example}</bdi>
            </span>
          </div>
        ))}
      </div>
      {!showsAll && (
        <div>
          <Button onClick={() => setShowsAll(true)}>{t('Match More Columns')}</Button>
        </div>
      )}
      {spare.length > 0 && (
        <div role="group" aria-labelledby="spare-columns">
          <p id="spare-columns" className={page.hint}>
            {t(
              'These columns are kept as a note, or as further phones and emails. Untick one to leave it out.',
            )}
          </p>
          <Checkbox.Group
            options={spare}
            value={spare.filter((name) => !leftOut.includes(name))}
            onChange={(kept) => onChange({ leftOut: spare.filter((name) => !kept.includes(name)) })}
          />
        </div>
      )}
    </>
  );
}
