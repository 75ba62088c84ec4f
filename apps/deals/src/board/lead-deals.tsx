import type { Slots } from '@agent-panel/remote-kit';
import type { ReactNode } from 'react';
import { DealList } from './deal-list';

export const LeadDeals = ({ inquiryId, askedAbout, deals }: Slots['lead-deals']): ReactNode => (
  <DealList about={{ inquiryId }} askedAbout={askedAbout} known={deals} />
);
