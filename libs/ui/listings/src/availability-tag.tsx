import type { Availability } from '@agent-panel/domain/listings';
import { Tag } from '@agent-panel/ui/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function useAvailabilityLabels(): Record<Availability, string> {
  const { t } = useTranslation();
  return {
    available: t('Available'),
    'under-offer': t('Under offer'),
    sold: t('Sold'),
    rented: t('Rented'),
    withdrawn: t('Withdrawn'),
  };
}

/** Nothing for a listing that is simply available. */
export function AvailabilityTag({ availability }: { availability?: Availability }): ReactNode {
  const labels = useAvailabilityLabels();
  if (!availability || availability === 'available') return null;
  return <Tag color="warning">{labels[availability]}</Tag>;
}
