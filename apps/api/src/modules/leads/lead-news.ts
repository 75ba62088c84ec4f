import { announcement } from '../../platform/modules/announcement';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { Parties } from '../firms';

export interface LeadMove {
  leads: Condition;
  to: Parties;
}

/** These leads are about to go to another member, or to the firm's queue. */
export const leadsMoving = announcement<LeadMove>();
