import { callLink, emailLink } from '@agent-panel/domain/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFirmQuery } from '../marketplace-api';
import shared from '../marketplace.module.css';
import { usePageLink } from '../use-page-link';
import { FIRM_PATHS } from './firm-paths';
import styles from './firm.module.css';

export function FirmFooter(): ReactNode {
  const { t } = useTranslation();
  const linkTo = usePageLink();
  const firm = useFirmQuery(undefined).data?.firm;
  if (!firm) return null;
  const { name, office, phone, email, licence, orn } = firm;

  return (
    <footer className={`${styles.footer} ${shared.screenOnly}`}>
      <div className={styles.lines}>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        {licence && (
          <span className={shared.quiet}>{t('Trade licence {{licence}}', { licence })}</span>
        )}
        {orn && <span className={shared.quiet}>{t('ORN {{orn}}', { orn })}</span>}
      </div>
      <address className={styles.lines}>
        {office && <bdi>{office}</bdi>}
        {phone && (
          <a href={callLink(phone)}>
            <bdi dir="ltr">{phone}</bdi>
          </a>
        )}
        {email && (
          <a href={emailLink(email)}>
            <bdi>{email}</bdi>
          </a>
        )}
      </address>
      <nav className={styles.links} aria-label={t('This site')}>
        <a {...linkTo('/')}>{t('Properties')}</a>
        <a {...linkTo(FIRM_PATHS.about)}>{t('About us')}</a>
        <a {...linkTo(FIRM_PATHS.listWithUs)}>{t('List with us')}</a>
      </nav>
    </footer>
  );
}
