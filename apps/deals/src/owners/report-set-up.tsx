import { Loaded, useAction } from '@agent-panel/ui/core';
import { ShareLink, TitledBox, recordStyles as styles } from '@agent-panel/ui/deals';
import type { ListingFile, ReportSetUp as SetUp } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  useEndReportLinkMutation,
  useRenewReportLinkMutation,
  useReportSetUpQuery,
} from './owners-api';
import { PriceProposals } from './price-proposals';

function ReportLink({ file, link }: { file: ListingFile; link: SetUp['link'] }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [renew, { isLoading }] = useRenewReportLinkMutation();
  const [end] = useEndReportLinkMutation();

  return (
    <TitledBox title={t("Owner's report")}>
      <p className={styles.quiet}>
        {t(
          'A live page with the views, leads, viewings, offers and prices. It needs no sign-in, and names no client.',
        )}
      </p>
      {link ? (
        <ShareLink
          link={link}
          phone={file.ownerPhone}
          greeting={t('Here is the live report on {{name}}:', { name: file.listingName })}
          end={() => end(file.listingId)}
        />
      ) : (
        <div>
          <Button
            type="primary"
            loading={isLoading}
            onClick={() => act(() => renew(file.listingId), { success: t('Link made') })}
          >
            {t('Make a Link')}
          </Button>
        </div>
      )}
    </TitledBox>
  );
}

export function ReportSetUp({ file }: { file: ListingFile }): ReactNode {
  const query = useReportSetUpQuery(file.listingId);
  return (
    <Loaded query={query}>
      {({ link, proposals }) => (
        <>
          <ReportLink file={file} link={link} />
          <PriceProposals listingId={file.listingId} proposals={proposals} />
        </>
      )}
    </Loaded>
  );
}
