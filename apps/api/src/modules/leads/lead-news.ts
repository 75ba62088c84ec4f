import { announcement } from '../../platform/modules/announcement';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { Parties } from '../agencies';

/** The ids of leads that have just been stored, or whose name, phone or email may have changed. */
export const leadsDescribed = announcement<number[]>();

export interface LeadMove {
  leads: Condition;
  to: Parties;
}

/** These leads are about to go to another member, or to the firm's queue. */
export const leadsMoving = announcement<LeadMove>();
