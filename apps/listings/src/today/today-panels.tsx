import { allOf, anyOf, atMost, equals, oneOf } from '@agent-panel/api-client';
import {
  dubaiDate,
  isRejected,
  LISTING_STATUS,
  ON_OFFER,
  PERMIT_NOTICE_DAYS,
  permitDaysLeft,
} from '@agent-panel/domain/listings';
import { rejectionReason } from '@agent-panel/ui/listings';
import { FileProtectOutlined, ToolOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ListingPanel } from './listing-panel';

const URGENT_DAYS = 3;

const IS_ON_OFFER = oneOf('availability', ON_OFFER);

function ExpiringPermits(): ReactNode {
  const { t } = useTranslation();
  const now = new Date();

  function timeLeft(count: number): string {
    if (count < 0) return t('Expired');
    if (count === 0) return t('Last day');
    return t('{{count}} days left', { count, defaultValue_one: '1 day left' });
  }

  return (
    <ListingPanel
      title={t('Permits expiring')}
      icon={<FileProtectOutlined />}
      emptyText={t('No permit expires within {{days}} days.', { days: PERMIT_NOTICE_DAYS })}
      filter={allOf(IS_ON_OFFER, atMost('permitExpiry', dubaiDate(now, PERMIT_NOTICE_DAYS)))}
      sort="permit-expiry"
      listParams={{ sort: 'permit-expiry' }}
      describe={({ permitExpiry, permitNumber, pendingEdit }) => {
        const isRenewed = pendingEdit?.changes.some(({ field }) => field === 'permitExpiry');
        if (pendingEdit && isRenewed && !isRejected(pendingEdit))
          return { detail: permitNumber, when: t('Renewal in review') };
        const days = permitExpiry ? permitDaysLeft(permitExpiry, now) : 0;
        return { detail: permitNumber, when: timeLeft(days), isUrgent: days <= URGENT_DAYS };
      }}
    />
  );
}

function RejectionsToMend(): ReactNode {
  const { t } = useTranslation();
  const wasRejected = anyOf(
    equals('listingStatus.id', LISTING_STATUS.adminRejected),
    equals('developerApprovalStatus', 'REJECTED'),
    equals('pendingEdit.listingStatus.id', LISTING_STATUS.adminRejected),
    equals('pendingEdit.developerApprovalStatus', 'REJECTED'),
  );
  return (
    <ListingPanel
      title={t('Rejections to mend')}
      icon={<ToolOutlined />}
      emptyText={t('Nothing to mend.')}
      filter={allOf(IS_ON_OFFER, wasRejected)}
      sort="changed"
      listParams={{ tab: 'rejected' }}
      describe={(listing) => ({
        detail: rejectionReason(listing) ?? listing.pendingEdit?.reason,
        when:
          (listing.pendingEdit ?? listing).listingStatus.id === LISTING_STATUS.adminRejected
            ? t('Admin')
            : t('Developer'),
      })}
    />
  );
}

export function TodayPanels(): ReactNode {
  return (
    <>
      <ExpiringPermits />
      <RejectionsToMend />
    </>
  );
}
