import type { PermitAuthority } from '@agent-panel/domain/listings';
import type { Listing } from '@agent-panel/validation/listings';
import { QRCode } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './permit-details.module.css';
import { useFormat } from '@agent-panel/ui/core';

export type PermitListing = Partial<
  Pick<Listing, 'reference' | 'permitNumber' | 'permitAuthority' | 'permitExpiry' | 'permitUrl'>
>;

/** A longer link makes a denser code, which needs more room to be scanned. */
const codeSize = (link: string): number => (link.length > 200 ? 240 : 132);

export function useAuthorityLabels(): Record<PermitAuthority, string> {
  const { t } = useTranslation();
  return {
    RERA: t('RERA (Dubai)'),
    DTCM: t('DTCM (Dubai holiday homes)'),
    ADREC: t('ADREC (Abu Dhabi)'),
    EXEMPT: t('Exempt'),
  };
}

/** The code holds the authority's link exactly as it was given: it cannot be derived from the number. */
export function PermitDetails({ listing }: { listing: PermitListing }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const authorities = useAuthorityLabels();
  const { reference, permitNumber, permitAuthority, permitExpiry, permitUrl } = listing;
  const facts = [
    { label: t('Reference'), value: reference, dir: 'ltr' },
    { label: t('Permit number'), value: permitNumber, dir: 'ltr' },
    { label: t('Permit authority'), value: permitAuthority && authorities[permitAuthority] },
    { label: t('Valid until'), value: permitExpiry && format.date(permitExpiry) },
  ].filter(({ value }) => value);

  return (
    <div className={styles.permit}>
      <dl className={styles.facts}>
        {facts.map(({ label, value, dir }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <bdi dir={dir}>{value}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      {permitUrl && (
        <a className={styles.link} href={permitUrl} target="_blank" rel="noreferrer nofollow">
          <span className={styles.code} aria-hidden>
            <QRCode
              type="svg"
              bordered={false}
              color="currentColor"
              size={codeSize(permitUrl)}
              value={permitUrl}
            />
          </span>
          {t('Check the permit at {{site}}', { site: new URL(permitUrl).hostname })}
        </a>
      )}
    </div>
  );
}
