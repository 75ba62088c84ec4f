import { LISTING_STATUS } from '@agent-panel/domain/listings';
import type { Listing } from '@agent-panel/validation/listings';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function EditBanners({ listing }: { listing: Listing }): ReactNode {
  const { t } = useTranslation();
  const {
    listingStatus,
    rejectedOrBlockReason,
    developerApprovalStatus,
    developerRejectReason,
    project,
  } = listing;
  const isRejected = listingStatus.id === LISTING_STATUS.adminRejected;

  return (
    <>
      {rejectedOrBlockReason && (
        <Alert
          showIcon
          type={isRejected ? 'error' : 'warning'}
          title={
            isRejected ? t('Rejected by the admin') : t('The admin rejected an earlier version')
          }
          description={<bdi>{rejectedOrBlockReason}</bdi>}
        />
      )}
      {developerApprovalStatus === 'REJECTED' && (
        <Alert
          showIcon
          type="error"
          title={t('Rejected by the developer')}
          description={<bdi>{developerRejectReason}</bdi>}
        />
      )}
      {project && (
        <Alert
          showIcon
          type="info"
          role="note"
          title={t('Project Property')}
          description={t(
            'Locked fields come from {{project}}. Saving sends this property back to its developer for approval.',
            { project: project.name },
          )}
        />
      )}
    </>
  );
}
