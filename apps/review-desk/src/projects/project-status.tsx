import { Tag } from '@agent-panel/ui/core';
import type { ProjectSubmission } from '@agent-panel/validation/listings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function ProjectStatus({ project }: { project: ProjectSubmission }): ReactNode {
  const { t } = useTranslation();
  const { approved, reviewStatus, withdrawnBy } = project;
  return (
    <>
      {withdrawnBy && (
        <Tag>
          {withdrawnBy === 'admin' ? t('Withdrawn by an admin') : t('Withdrawn by its developer')}
        </Tag>
      )}
      {!withdrawnBy && (approved || reviewStatus === 'approved') && (
        <Tag color="success">{t('Approved')}</Tag>
      )}
      {reviewStatus === 'pending' && (
        <Tag color="warning">{approved ? t('Edit pending') : t('Pending')}</Tag>
      )}
      {reviewStatus === 'rejected' && (
        <Tag color="error">{approved ? t('Edit rejected') : t('Rejected')}</Tag>
      )}
    </>
  );
}
