import {
  areaUnitOf,
  COLUMNS,
  neededColumns,
  type AreaUnit,
  type Mapping,
  type ReadOptions,
  type StoredColumn,
} from '@agent-panel/validation/import';
import { Radio, Select } from 'antd';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CellInput } from '../preview/cell-input';
import type { OpenedFile } from '../reading/file-session';
import styles from './column-matcher.module.css';

/** The other options are the positions of the file's columns. */
const FIXED = -1;

function withEntry(entries: Mapping | undefined, name: StoredColumn, text?: string): Mapping {
  return Object.fromEntries(
    Object.entries({ ...entries, [name]: text }).filter(([, value]) => value !== undefined),
  );
}

interface Props {
  name: StoredColumn;
  columns: OpenedFile['columns'];
  options: ReadOptions;
  onChange(changes: ReadOptions): void;
}

/** Where one of our fields comes from: a column of the file, or one value for every row. */
export function ColumnSource({ name, columns, options, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const { mapping, fixedValues } = options;
  const label = t(COLUMNS[name].label);
  const needed = neededColumns((column) => Boolean(mapping?.[column] ?? fixedValues?.[column]));
  const isRequired = needed.includes(name) && !mapping?.reference;
  const fixed = fixedValues?.[name];
  const matched = columns.findIndex((column) => column.name === mapping?.[name]);
  const chosen = fixed === undefined ? (matched < 0 ? undefined : matched) : FIXED;

  function choose(choice?: number): void {
    onChange({
      mapping: withEntry(mapping, name, columns[choice ?? FIXED]?.name),
      fixedValues: withEntry(fixedValues, name, choice === FIXED ? '' : undefined),
      ...(name === 'landArea' && { areaUnit: undefined }),
    });
  }

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{isRequired ? t('{{label}} (required)', { label }) : label}</label>
      <Select
        id={id}
        value={chosen}
        placeholder={name === 'name' ? t('Composed from each row') : t('Not in this file')}
        status={isRequired && chosen === undefined ? 'error' : undefined}
        allowClear
        showSearch={{ optionFilterProp: 'label' }}
        options={[
          { value: FIXED, label: t('The same value for every row') },
          ...columns.map((column, value) => ({ value, label: column.name })),
        ]}
        onChange={choose}
      />
      {fixed === undefined ? (
        <span className={styles.example}>
          <bdi>{columns[matched]?.example}</bdi>
        </span>
      ) : (
        <CellInput
          label={t('{{label}} for every row', { label })}
          text={fixed}
          onCommit={(text) => onChange({ fixedValues: { ...fixedValues, [name]: text } })}
        />
      )}
      {name === 'landArea' && (
        <Radio.Group
          aria-label={t('Unit of the area column')}
          value={areaUnitOf(options)}
          options={[
            { value: 'sqft', label: t('sq ft') },
            { value: 'sqm', label: t('sq m, to convert') },
          ]}
          onChange={({ target }) => onChange({ areaUnit: target.value as AreaUnit })}
        />
      )}
    </div>
  );
}
