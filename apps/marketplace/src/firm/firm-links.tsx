import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFirmQuery } from '../marketplace-api';
import { usePageLink } from '../use-page-link';
import { FIRM_PATHS } from './firm-paths';
import styles from './firm.module.css';

/** For the top of the front page, from where its footer is a long way down. */
export function FirmLinks(): ReactNode {
  const { t } = useTranslation();
  const linkTo = usePageLink();
  if (!useFirmQuery(undefined).data?.firm) return null;
  return (
    <div className={styles.links}>
      <Button {...linkTo(FIRM_PATHS.about)}>{t('About us')}</Button>
      <Button {...linkTo(FIRM_PATHS.listWithUs)}>{t('List with us')}</Button>
    </div>
  );
}
