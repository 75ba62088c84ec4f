import { Tag } from '@agent-panel/ui/core';
import { COLUMNS, needsReview, type ImportProject } from '@agent-panel/validation/import';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PreviewChange } from '../reading/file-session';
import styles from './change-list.module.css';
import { useShownValue } from './use-shown-value';

interface Props {
  changes: PreviewChange[];
  projects: ImportProject[];
}

/** Each listing that the file changes, field by field. */
export function ChangeList({ changes, projects }: Props): ReactNode {
  const { t } = useTranslation();
  const shownValue = useShownValue(projects);

  return changes.map(({ number, saved, values, changed }) => (
    <table key={number} className={styles.change}>
      <caption>
        <span>
          <strong dir="ltr">{saved.reference}</strong>
          <bdi>{saved.name}</bdi>
          <Tag>{t('Row {{row}}', { row: number })}</Tag>
          <Tag>{needsReview(changed) ? t('Goes back to review') : t('No new review')}</Tag>
        </span>
      </caption>
      <thead>
        <tr>
          <th scope="col">{t('Field')}</th>
          <th scope="col">{t('Now')}</th>
          <th scope="col">{t('After the upload')}</th>
        </tr>
      </thead>
      <tbody>
        {changed.map((column) => (
          <tr key={column}>
            <th scope="row">{t(COLUMNS[column].label)}</th>
            <td>
              <bdi>{shownValue(saved, column) || t('(empty)')}</bdi>
            </td>
            <td className={styles.after}>
              <bdi>{shownValue(values, column) || t('(cleared)')}</bdi>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  ));
}
