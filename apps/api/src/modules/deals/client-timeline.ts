import type { Affiliated } from '@agent-panel/domain/core';
import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import { CONTACT_KINDS } from '@agent-panel/domain/leads';
import type { ClientEvent } from '@agent-panel/validation/deals';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { privateDetailsSeenBy } from '../listings';
import { isFromTheirTime, seePerson } from '../people';
import { dealSeenBy } from './deal-queries';

const NO_TEXT = sql`cast(null as text)`;
const NO_AMOUNT = sql`cast(null as double precision)`;

type Source = RawBuilder<unknown>;

/** Each gives a kind, a time, a listing's name, a text and an amount. */
function ofLeads(ids: Source): Source[] {
  const items = sql`"shortlistItems" join shortlists on shortlists.id = "shortlistId" where "inquiryId" in ${ids}`;
  return [
    sql`select 'lead', "createdAt", nullif("propertyName", ''), nullif(message, ''), ${NO_AMOUNT} from inquiries where id in ${ids}`,
    sql`select 'note', "createdAt", ${NO_TEXT}, value, ${NO_AMOUNT} from "inquiryEvents"
      where "inquiryId" in ${ids} and kind = 'note' and value is not null`,
    sql`select kind, "createdAt", ${NO_TEXT}, outcome, ${NO_AMOUNT} from "inquiryEvents"
      where "inquiryId" in ${ids} and kind in (${sql.join(CONTACT_KINDS)})`,
    sql`select 'shortlist', "createdAt", ${NO_TEXT}, note, ${NO_AMOUNT} from shortlists where "inquiryId" in ${ids}`,
    sql`select coalesce(reaction, 'comment'), "reactedAt", "listingName", comment, ${NO_AMOUNT} from ${items}
      and coalesce(reaction, comment) is not null`,
    sql`select 'viewing-asked', "viewingAskedAt", "listingName", ${NO_TEXT}, ${NO_AMOUNT} from ${items}`,
    sql`select coalesce(outcome, 'viewing'), "startsAt", "listingName", feedback, ${NO_AMOUNT} from viewings
      where "inquiryId" in ${ids} and "cancelledAt" is null`,
  ];
}

function ofListings(ids: Source, personId: number): Source[] {
  return [
    sql`select 'instruction', coalesce(nullif(since, ''), "privateDetails"."createdAt"), name, ${NO_TEXT}, ${NO_AMOUNT}
      from ownerships join listings on listings.id = ownerships."listingId"
      join "privateDetails" on "privateDetails"."listingId" = listings.id
      where listings.id in ${ids} and "personId" = ${personId}`,
    sql`select 'price-agreed', "answeredAt", name, ${NO_TEXT}, "priceProposals".amount
      from "priceProposals" join listings on listings.id = "listingId"
      where "listingId" in ${ids} and answer = 'agreed' and ${isFromTheirTime('priceProposals', [personId])}`,
  ];
}

function ofDeals(theirs: Source): Source[] {
  return [
    sql`select case party when 'client' then 'offer' else 'counter-offer' end, offers."createdAt", "listingName", note, amount
      from offers join deals on deals.id = "dealId" where ${theirs}`,
    sql`select stage, "closedAt", "listingName", "lostReason", price from deals where ${theirs}`,
  ];
}

/** Newest first, from the records themselves, so it shows nothing that was corrected, handed over or erased. */
export async function readClientTimeline(
  db: Db,
  caller: Affiliated,
  contactId: number,
): Promise<ClientEvent[]> {
  const { records } = await seePerson(db, caller, contactId);
  const leads = sql`(${sql.join([0, ...records.flatMap(({ inquiryId }) => inquiryId ?? [])])})`;
  const listings = sql`(select "listingId" from ownerships join listings on listings.id = "listingId"
    where "personId" = ${contactId} and ${privateDetailsSeenBy(caller)})`;
  const sources = [
    ...ofLeads(leads),
    ...ofListings(listings, contactId),
    ...ofDeals(
      sql`deals.id in (select id from deals where "inquiryId" in ${leads}
        union select id from deals where "ownerId" = ${contactId}
        union select id from deals where ${isFromTheirTime('deals', [contactId])}) and ${dealSeenBy(caller)}`,
    ),
  ];
  const { rows } = await sql<Omit<ClientEvent, 'outcome'>>`
    with events (kind, at, "listingName", text, amount) as (${sql.join(sources, sql` union all `)})
    select * from events where at is not null order by at desc limit ${CLIENT_LIMITS.timelineEntries}`.execute(
    db,
  );
  // A contact's outcome comes in the place of its text.
  return rows.map((row) =>
    CONTACT_KINDS.some((kind) => kind === row.kind)
      ? { ...row, text: null, outcome: row.text as ClientEvent['outcome'] }
      : { ...row, outcome: null },
  );
}
