import { sql } from 'kysely';
import type { Condition } from '../../platform/search/filter-to-sql';

/** Of a row of `shortlistItems` with its shortlist: a viewing was asked for, and no lead of that person has one booked since. */
export const AWAITS_BOOKING: Condition = sql`("viewingAskedAt" is not null and "shortlistItems"."listingId" is not null and not exists (
  select 1 from viewings
  where viewings."listingId" = "shortlistItems"."listingId" and "cancelledAt" is null and "startsAt" >= "viewingAskedAt"
    and viewings."inquiryId" in (
      select shortlists."inquiryId"
      union select theirs.id from inquiries asker join inquiries theirs on theirs."personId" = asker."personId"
      where asker.id = shortlists."inquiryId")))`;
