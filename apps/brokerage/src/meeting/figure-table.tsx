import { useFormat } from '@agent-panel/ui/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../brokerage.module.css';

export interface Cell {
  value: number | null;
  note?: string | false;
  /** Shown in place of a missing value, where pressing it gives one. */
  prompt?: string;
  onPress?(): void;
}

export interface FigureRow {
  key: string | number;
  name: string;
  cells: Cell[];
}

interface Props {
  title: string;
  /** The first is over the rows' names. */
  headings: string[];
  rows: FigureRow[];
  total: Cell[];
}

export function FigureTable({ title, headings, rows, total }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();

  const line = ({ key, name, cells }: FigureRow): ReactNode => (
    <tr key={key}>
      <th scope="row">
        <bdi>{name}</bdi>
      </th>
      {cells.map(({ value, note, prompt, onPress }, index) => {
        const text = value === null ? (prompt ?? '–') : format.number(Math.round(value));
        return (
          <td key={index} data-heading={headings[index + 1]}>
            {onPress ? (
              <button
                type="button"
                aria-label={`${name}, ${headings[index + 1]}: ${text}`}
                onClick={onPress}
              >
                {text}
              </button>
            ) : (
              text
            )}
            {note && <small className={styles.quiet}> {note}</small>}
          </td>
        );
      })}
    </tr>
  );

  return (
    <div className={styles.table} tabIndex={0} role="region" aria-label={title}>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.map(line)}</tbody>
        <tfoot>{line({ key: '', name: t('All'), cells: total })}</tfoot>
      </table>
    </div>
  );
}
