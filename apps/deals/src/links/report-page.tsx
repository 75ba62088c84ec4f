import { PageHeader, useFormat } from '@agent-panel/ui/core';
import { LinkPage, useLinkToken, recordStyles as styles } from '@agent-panel/ui/deals';
import { PropertyCard } from '@agent-panel/ui/listings';
import type { OwnerReport } from '@agent-panel/validation/deals';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOwnerReportQuery } from './links-api';
import page from './links.module.css';
import { PriceGuide } from './price-guide';
import { ProposalBox } from './proposal-box';
import { ReportOffers, ReportPrices, ReportViewings } from './report-lists';

function Totals({ totals }: Pick<OwnerReport, 'totals'>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const figures = [
    [t('Views on this site'), totals.views],
    [t('Leads'), totals.inquiries],
    [t('Viewings'), totals.viewings],
    [t('Offers'), totals.offers],
  ] as const;
  return (
    <div className={styles.figures}>
      {figures.map(([label, figure]) => (
        <div key={label} className={styles.box}>
          <span className={styles.quiet}>{label}</span>{' '}
          <span className={styles.figure}>{format.number(figure)}</span>
        </div>
      ))}
    </div>
  );
}

export function ReportPage(): ReactNode {
  const { t } = useTranslation();
  const token = useLinkToken();
  const query = useOwnerReportQuery(token);
  return (
    <LinkPage title={t("Owner's report")} query={query}>
      {({ listing, isPublic, proposal, ...report }) => (
        <div>
          <PageHeader
            title={t("Owner's report")}
            description={t('How your property is doing, as it stands now.')}
          />
          <div className={page.report}>
            <PropertyCard
              listing={listing}
              showReview={false}
              link={isPublic ? { href: `/property/${listing.id}` } : undefined}
            />
            <div className={styles.stack}>
              {!isPublic && (
                <Alert
                  showIcon
                  type="info"
                  title={t('The listing is not on the site at the moment.')}
                />
              )}
              {proposal && (
                <ProposalBox
                  token={token}
                  proposal={proposal}
                  listing={listing}
                  isInReview={report.isPriceInReview}
                />
              )}
              <Totals totals={report.totals} />
              <ReportViewings viewings={report.viewings} />
              <ReportOffers offers={report.offers} />
              <PriceGuide priceGuide={report.priceGuide} listing={listing} />
              <ReportPrices prices={report.prices} listing={listing} />
            </div>
          </div>
        </div>
      )}
    </LinkPage>
  );
}
