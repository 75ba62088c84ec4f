import { useHost } from '@agent-panel/remote-kit';
import { lazyComponent } from '@agent-panel/ui/core';
import type { ReactNode } from 'react';

const BuyerPanel = lazyComponent(async () => (await import('./buyer-panel')).BuyerPanel);

/** A developer or an admin can open a lead too. What its client wants is the firm's business. */
export function LeadClient({ inquiryId }: { inquiryId: number }): ReactNode {
  if (!useHost().navigation.hasSection('clients')) return null;
  return <BuyerPanel key={inquiryId} inquiryId={inquiryId} linksToContact />;
}
