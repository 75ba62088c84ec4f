import type { SiteFirm } from '@agent-panel/validation/marketplace';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AbsentPage, MissingPage } from '../absent-page';
import { useFirmQuery } from '../marketplace-api';
import shared from '../marketplace.module.css';
import { PageTitle } from '../page-title';
import { FirmFooter } from './firm-footer';

interface Props {
  title: string;
  children(firm: NonNullable<SiteFirm['firm']>): ReactNode;
}

/** A page that exists only on a firm's own site. */
export function FirmPage({ title, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { data, error, refetch } = useFirmQuery(undefined);
  if (!data)
    return <AbsentPage error={error} missingTitle={t('Page not found')} onRetry={refetch} />;
  if (!data.firm) return <MissingPage title={t('Page not found')} />;
  return (
    <div className={shared.stack}>
      <PageTitle name={title} />
      {children(data.firm)}
      <FirmFooter />
    </div>
  );
}
