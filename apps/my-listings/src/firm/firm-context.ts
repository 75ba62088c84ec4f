import type { Colleague } from '@agent-panel/validation/firms';
import { createContext } from 'react';
import type { Row } from '../my-listings-api';

export interface Firm {
  id: number;
  colleagues: Colleague[];
  canAssign: boolean;
}

/** Set where the list is the firm's, and not the caller's own. */
export const FirmContext = createContext<Firm | undefined>(undefined);

/** A colleague's is only to look at. */
export const canChange = (listing: Row): boolean => listing.canChange !== false;
