import { useFormat } from '@agent-panel/ui/core';
import type { LeadImportResult } from '@agent-panel/validation/import';
import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../preview/preview.module.css';

/** The first rows, as they will be saved. */
export function LeadRows({ rows }: Pick<LeadImportResult, 'rows'>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const statuses = {
    NEW: t('New'),
    IN_PROGRESS: t('In Progress'),
    RESOLVED: t('Resolved'),
    CLOSED: t('Closed'),
  };
  const headers = [
    t('Name'),
    t('Phone'),
    t('Email'),
    t('Property'),
    t('Status'),
    t('Received'),
    t('Message'),
  ];
  return (
    <div className={styles.scroller} tabIndex={0} role="group" aria-label={t('The first leads')}>
      <table className={styles.table}>
        <thead>
          <tr>
            {[t('Row'), t('Result'), ...headers].map((header) => (
              <th key={header}>{header}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.number}>
              <th scope="row">{row.number}</th>
              <td>
                <span className={styles.tags}>
                  <Tag data-outcome={row.isKnown ? 'same' : 'new'}>
                    {row.isKnown ? t('Already in') : t('New lead')}
                  </Tag>
                </span>
              </td>
              {[
                row.name,
                row.phone,
                row.email,
                row.propertyName,
                statuses[row.status],
                row.receivedAt && format.dateTime(row.receivedAt),
                row.message,
              ].map((text, index) => (
                <td key={headers[index]}>
                  <span className={styles.shown}>
                    <bdi>{text}</bdi>
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
