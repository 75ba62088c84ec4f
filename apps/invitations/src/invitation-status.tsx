import type { InvitationStatus } from '@agent-panel/domain/core';
import { Tag } from '@agent-panel/ui/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const TONES = { PENDING: 'warning', ACCEPTED: 'success', REJECTED: 'error' };

export function useStatusLabels(): Record<InvitationStatus, string> {
  const { t } = useTranslation();
  return { PENDING: t('Pending'), ACCEPTED: t('Accepted'), REJECTED: t('Rejected') };
}

export function StatusBadge({ status }: { status: InvitationStatus }): ReactNode {
  const labels = useStatusLabels();
  return <Tag color={TONES[status]}>{labels[status]}</Tag>;
}
