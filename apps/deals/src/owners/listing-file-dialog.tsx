import { failureOf } from '@agent-panel/api-client';
import type { Slots } from '@agent-panel/remote-kit';
import { Loaded } from '@agent-panel/ui/core';
import { RecordDialog, TitledBox } from '@agent-panel/ui/deals';
import { Alert, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DealList } from '../board/deal-list';
import { MatchingBuyers } from './matching-buyers';
import { Documents } from '../documents/documents';
import { OwnerDetails } from './owner-details';
import { useFileQuery } from './owners-api';
import { RenewalGuide } from './renewal-guide';
import { ReportSetUp } from './report-set-up';

export function ListingFileDialog({
  listingId,
  firstPart,
  onSend,
  onClose,
}: Slots['listing-file']): ReactNode {
  const { t } = useTranslation();
  const query = useFileQuery(listingId);
  const parts = [
    { value: 'owner', label: t('Owner') },
    { value: 'buyers', label: t('Buyers') },
    { value: 'report', label: t('Report') },
  ];
  const [part, setPart] = useState(
    parts.find(({ value }) => value === firstPart)?.value ?? 'owner',
  );
  const name = query.currentData?.listingName;

  // A colleague may offer the listing, though its owner is not theirs to know.
  const isColleagues = query.error !== undefined && failureOf(query.error).status === 404;
  const buyers = (
    <>
      <MatchingBuyers listingId={listingId} onSend={onSend} />
      <DealList about={{ listingId }} />
    </>
  );

  return (
    <RecordDialog title={name ?? t('Owner and buyers')} onClose={onClose}>
      {isColleagues ? (
        <>
          <Alert
            showIcon
            type="info"
            title={t("Only a listing's agent and the firm's managers see its owner.")}
          />
          {buyers}
        </>
      ) : (
        <Loaded query={query}>
          {(file) => (
            <>
              <Segmented
                block
                aria-label={t('Show')}
                options={parts}
                value={part}
                onChange={setPart}
              />
              {part === 'owner' && (
                <>
                  <OwnerDetails file={file} />
                  <RenewalGuide file={file} />
                  <TitledBox title={t('Documents')}>
                    <Documents holder={{ of: 'listing', id: listingId }} />
                  </TitledBox>
                </>
              )}
              {part === 'buyers' && buyers}
              {part === 'report' && <ReportSetUp file={file} />}
            </>
          )}
        </Loaded>
      )}
    </RecordDialog>
  );
}
