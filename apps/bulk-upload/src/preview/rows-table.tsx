import { messageOf } from '@agent-panel/domain/core';
import { useSay } from '@agent-panel/ui/core';
import { COLUMNS, type ImportProject, type StoredColumn } from '@agent-panel/validation/import';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PreviewRow } from '../reading/file-session';
import { CellInput } from './cell-input';
import { OutcomeTags } from './outcome-tags';
import styles from './preview.module.css';
import type { Correct } from './remark-list';
import { useShownValue } from './use-shown-value';

interface CellProps {
  row: PreviewRow;
  column: StoredColumn;
  shown: string;
  onCorrect: Correct;
}

function Cell({ row, column, shown, onCorrect }: CellProps): ReactNode {
  const { t } = useTranslation();
  const say = useSay();
  const [mode, setMode] = useState<'shown' | 'editing' | 'refocused'>('shown');
  const label = t('Row {{row}}, {{field}}', { row: row.number, field: t(COLUMNS[column].label) });
  const fault = row.faults.find((remark) => remark.column === column);
  const remark = fault ?? row.notes.find((note) => note.column === column);
  const text = fault ? fault.value : shown;

  if (mode === 'editing') {
    return (
      <CellInput
        label={label}
        text={row.cells[column] ?? ''}
        autoFocus
        onCommit={(typed) => onCorrect(row.number, column, typed)}
        onDone={(byKey) => setMode(byKey ? 'refocused' : 'shown')}
      />
    );
  }
  return (
    <button
      type="button"
      className={remark ? `${styles.cell} ${fault ? styles.faulty : styles.noted}` : styles.cell}
      aria-label={`${label}: ${text}`}
      title={remark ? say(messageOf(remark)) : text}
      autoFocus={mode === 'refocused'}
      onClick={() => setMode('editing')}
    >
      <bdi>{text}</bdi>
    </button>
  );
}

interface Props {
  rows: PreviewRow[];
  columns: StoredColumn[];
  projects: ImportProject[];
  onCorrect: Correct;
}

export function RowsTable({ rows, columns, projects, onCorrect }: Props): ReactNode {
  const { t } = useTranslation();
  const shownValue = useShownValue(projects);
  return (
    <div className={styles.scroller}>
      <table className={styles.table} aria-label={t('Rows as they will be saved')}>
        <thead>
          <tr>
            <th scope="col">{t('Row')}</th>
            <th scope="col">{t('Result')}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {t(COLUMNS[column].label)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.number}>
              <th scope="row">{row.number}</th>
              <td>
                <OutcomeTags outcome={row.outcome} caution={row.caution} />
              </td>
              {columns.map((column) => (
                <td key={column}>
                  <Cell
                    row={row}
                    column={column}
                    shown={shownValue(row.values, column)}
                    onCorrect={onCorrect}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
