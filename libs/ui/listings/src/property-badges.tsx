import { awaitsDeveloper, LISTING_STATUS } from '@agent-panel/domain/listings';
import { Tag } from '@agent-panel/ui/core';
import type { Listing } from '@agent-panel/validation/listings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Where a listing stands with the admin and, in a project, with its developer. */
export function PropertyBadges({ listing }: { listing: Listing }): ReactNode {
  const { t } = useTranslation();
  const { listingStatus, developerApprovalStatus, project } = listing;

  const pending = <Tag color="warning">{t('Pending')}</Tag>;
  const admin = {
    [LISTING_STATUS.public]: listing.isPublic ? (
      <Tag color="success">{t('Public')}</Tag>
    ) : (
      <Tag color="error">{t('Off the site')}</Tag>
    ),
    [LISTING_STATUS.pending]: pending,
    [LISTING_STATUS.developerApproved]: pending,
    [LISTING_STATUS.adminRejected]: <Tag color="error">{t('Admin Rejected')}</Tag>,
    [LISTING_STATUS.projectPending]: null,
  };
  const developer = {
    APPROVED: <Tag color="success">{t('Dev Approved')}</Tag>,
    PENDING: awaitsDeveloper({ statusId: listingStatus.id, developerApprovalStatus }) && (
      <Tag color="warning">{t('Dev Pending')}</Tag>
    ),
    REJECTED: <Tag color="error">{t('Dev Rejected')}</Tag>,
  };

  return (
    <>
      {admin[listingStatus.id]}
      {project && developer[developerApprovalStatus]}
    </>
  );
}
