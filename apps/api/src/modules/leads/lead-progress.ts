import type { LeadProgress } from '@agent-panel/domain/leads';
import { sql } from 'kysely';
import type { Condition } from '../../platform/search/filter-to-sql';
import { mayBeContacted } from '../people';

/** Someone is still to be reached, and may be. */
export const IS_UNREACHED: Condition = sql`(inquiries."isUnreached" = 1 and ${mayBeContacted('inquiries.personId')})`;

/** The furthest that a lead has come. A deal begins with an offer. */
export const PROGRESS = sql<LeadProgress | null>`case
  when exists (select 1 from deals where "inquiryId" = inquiries.id and stage = 'won') then 'won'
  when exists (select 1 from deals where "inquiryId" = inquiries.id) then 'offer'
  when exists (select 1 from viewings where "inquiryId" = inquiries.id and "cancelledAt" is null) then 'viewing'
  when exists (select 1 from "inquiryEvents" where "inquiryId" = inquiries.id and outcome in ('spoke', 'not-interested'))
    or ("lastOutcome" is null and "isUnreached" = 0 and status in ('IN_PROGRESS', 'RESOLVED')) then 'contacted'
  end`;
