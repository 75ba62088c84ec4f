import type { Slots } from '@agent-panel/remote-kit';
import type { ReactNode } from 'react';
import { DealList } from './board/deal-list';
import { Documents } from './documents/documents';

export const LeadDeals = ({ inquiryId, askedAbout, deals }: Slots['lead-deals']): ReactNode => (
  <DealList about={{ inquiryId }} askedAbout={askedAbout} known={deals} />
);

export const LeadDocuments = ({ inquiryId }: Slots['lead-documents']): ReactNode => (
  <Documents holder={{ of: 'lead', id: inquiryId }} />
);
