import { useFormat } from '@agent-panel/ui/core';
import { CHANNEL_LABELS, PORTAL_LABELS } from '@agent-panel/ui/leads';
import type { Performance } from '@agent-panel/validation/firms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../brokerage.module.css';

export function PortalFigures({ portals }: Pick<Performance, 'portals'>): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormat();
  return (
    <div className={styles.table} tabIndex={0} role="region" aria-label={t('Leads by portal')}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('Portal')}</th>
            <th scope="col">{t('Leads')}</th>
            <th scope="col">{t('Unanswered')}</th>
            <th scope="col">{t('Median response, min')}</th>
          </tr>
        </thead>
        <tbody>
          {portals.map(({ portal, channel, leads, unanswered, medianResponseMinutes: median }) => (
            <tr key={`${portal}/${channel}`}>
              <th scope="row">
                {t(PORTAL_LABELS[portal])}
                {channel && ` · ${t(CHANNEL_LABELS[channel])}`}
              </th>
              <td>{number(leads)}</td>
              <td>{number(unanswered)}</td>
              <td>{median === null ? '–' : number(median)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
