import type { Said } from '@agent-panel/domain/core';
import { useSay } from '@agent-panel/ui/core';
import type { ColumnName } from '@agent-panel/validation/import';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import page from '../bulk-upload.module.css';
import { CellInput } from './cell-input';
import styles from './preview.module.css';

export type Correct<Column = ColumnName> = (row: number, column: Column, text: string) => void;

interface Props<Column> {
  remarks: (Said & { row: number; column: Column | null; value: string })[];
  /** In English. */
  labelOf(column: Column): string;
  onCorrect?: Correct<Column>;
}

/** With `onCorrect`, each value can be typed over. */
export function RemarkList<Column extends string>({
  remarks,
  labelOf,
  onCorrect,
}: Props<Column>): ReactNode {
  const { t } = useTranslation();
  const say = useSay();
  return (
    <ul className={page.list}>
      {remarks.map(({ row, column, value, message, phrase }) => {
        const place = column
          ? t('Row {{row}}, {{field}}', { row, field: t(labelOf(column)) })
          : t('Row {{row}}', { row });
        return (
          <li key={[row, column, value, message].join()} className={styles.remark}>
            <div>
              <strong>{place}</strong>
              <small>{column}</small>
            </div>
            <div>
              {column && onCorrect ? (
                <CellInput
                  label={place}
                  text={value}
                  isFaulty
                  onCommit={(text) => onCorrect(row, column, text)}
                />
              ) : (
                <bdi>{value}</bdi>
              )}
            </div>
            <div>{say(phrase ?? message)}</div>
          </li>
        );
      })}
    </ul>
  );
}
