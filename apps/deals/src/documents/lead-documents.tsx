import type { Slots } from '@agent-panel/remote-kit';
import type { ReactNode } from 'react';
import { Documents } from './documents';

export const LeadDocuments = ({ inquiryId }: Slots['lead-documents']): ReactNode => (
  <Documents holder={{ of: 'lead', id: inquiryId }} />
);
