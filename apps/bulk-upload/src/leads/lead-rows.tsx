import { Tag, useFormat } from '@agent-panel/ui/core';
import type { LeadImportResult } from '@agent-panel/validation/import';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../preview/preview.module.css';
import { STAGE_LABELS, STATUS_LABELS } from './kind-words';

type Column = [header: string, cell: (row: LeadImportResult['rows'][number]) => ReactNode];

/** The first rows, as they will be saved. */
export function LeadRows({ kind, rows }: Pick<LeadImportResult, 'kind' | 'rows'>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const ofKind: Record<typeof kind, Column[]> = {
    leads: [
      [t('Property'), ({ propertyName }) => propertyName],
      [t('Status'), ({ status }) => status && t(STATUS_LABELS[status])],
      [t('Received'), ({ receivedAt }) => receivedAt && format.dateTime(receivedAt)],
      [t('Next Follow-up'), ({ followUpAt }) => followUpAt && format.dateTime(followUpAt)],
    ],
    owners: [
      [t('Building'), ({ unit }) => unit?.building],
      [t('Unit Number'), ({ unit }) => unit?.number],
      [t('Bedrooms'), ({ unit }) => unit?.beds],
      [t('Size'), ({ unit }) => unit?.size && format.number(unit.size)],
    ],
    deals: [
      [
        t('Property'),
        ({ propertyName, deal, reference }) =>
          propertyName ?? [deal?.building || reference, deal?.unit].join(' '),
      ],
      [t('Stage'), ({ deal }) => t(STAGE_LABELS[deal?.stage ?? 'offer'])],
      [t('Price or Yearly Rent'), ({ deal }) => deal && format.number(deal.price)],
      [t('Won or Lost On'), ({ deal }) => deal?.closedOn && format.date(deal.closedOn)],
    ],
  };
  const columns: Column[] = [
    [t('Name'), ({ name }) => name],
    [t('Phone'), ({ phone }) => phone],
    [t('Email'), ({ email }) => email],
    ...ofKind[kind],
    [t('Message'), ({ message }) => message],
  ];
  const headers = columns.map(([header]) => header);
  return (
    <div className={styles.scroller} tabIndex={0} role="group" aria-label={t('The first rows')}>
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
                    {row.isUpdated ? t('To update') : row.isKnown ? t('Already in') : t('New')}
                  </Tag>
                </span>
              </td>
              {columns.map(([header, cell]) => (
                <td key={header}>
                  <span className={styles.shown}>
                    <bdi>{cell(row)}</bdi>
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
