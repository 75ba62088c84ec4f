import type { Message } from '@agent-panel/domain/core';
import { useSay } from '@agent-panel/ui/core';
import {
  isSideHeader,
  REQUIRED_COLUMNS,
  STORED_COLUMNS,
  type ReadOptions,
} from '@agent-panel/validation/import';
import { Alert, Button, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import page from '../bulk-upload.module.css';
import type { OpenedFile } from '../reading/file-session';
import styles from './column-matcher.module.css';
import { ColumnSource } from './column-source';

interface Props {
  /** Why the file is not the template, if it was meant to be. */
  fault: Message | null;
  isRecalled: boolean;
  columns: OpenedFile['columns'];
  options: ReadOptions;
  onChange(changes: ReadOptions): void;
}

export function ColumnMatcher({ fault, isRecalled, columns, options, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const say = useSay();
  const [showsAll, setShowsAll] = useState(false);
  // A field stays in view when its match is cleared.
  const [firstShown] = useState(() =>
    STORED_COLUMNS.filter(
      (name) =>
        REQUIRED_COLUMNS.includes(name) || options.mapping?.[name] || options.fixedValues?.[name],
    ),
  );
  const used = Object.values(options.mapping ?? {});
  const unused = columns
    .map(({ name }) => name)
    .filter((name) => !used.includes(name) && !isSideHeader(name));

  return (
    <>
      <Alert
        type="info"
        showIcon
        title={
          isRecalled
            ? t('This file is matched the way your last one with these headers was.')
            : fault
              ? t('This is not our template, so match its columns to ours below.')
              : t('We matched your columns to ours. Check them below.')
        }
        description={
          fault && (
            <Typography.Paragraph style={{ margin: 0 }} ellipsis={{ rows: 2, expandable: true }}>
              {say(fault)}
            </Typography.Paragraph>
          )
        }
      />
      <h3 className={styles.title}>{t('Match Columns')}</h3>
      <div className={styles.fields}>
        {(showsAll ? STORED_COLUMNS : firstShown).map((name) => (
          <ColumnSource
            key={name}
            name={name}
            columns={columns}
            options={options}
            onChange={onChange}
          />
        ))}
      </div>
      <div className={page.actions}>
        {!showsAll && firstShown.length < STORED_COLUMNS.length && (
          <Button onClick={() => setShowsAll(true)}>{t('Match More Fields')}</Button>
        )}
        {unused.length > 0 && (
          <p className={page.hint}>{t('Not imported: {{names}}', { names: unused.join(', ') })}</p>
        )}
      </div>
    </>
  );
}
