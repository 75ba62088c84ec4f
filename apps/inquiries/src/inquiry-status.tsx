import type { InquiryFilter, InquiryStatus } from '@agent-panel/domain/leads';
import { Tag } from '@agent-panel/ui/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const TONES = { NEW: 'error', IN_PROGRESS: 'warning', RESOLVED: 'success', CLOSED: 'default' };

export function useStatusLabels(): Record<InquiryFilter, string> {
  const { t } = useTranslation();
  return {
    NEW: t('New'),
    IN_PROGRESS: t('In Progress'),
    RESOLVED: t('Resolved'),
    CLOSED: t('Closed'),
    PENDING: t('New or In Progress'),
    FINISHED: t('Resolved or Closed'),
  };
}

export function StatusTag({ status }: { status: InquiryStatus }): ReactNode {
  return <Tag color={TONES[status]}>{useStatusLabels()[status]}</Tag>;
}
