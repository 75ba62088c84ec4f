import { phrase, type Affiliated } from '@agent-panel/domain/core';
import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import type { Mark, SentShortlist, ShortlistInput } from '@agent-panel/validation/deals';
import type { Generated, Selectable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { badField, notFound } from '../../platform/http/http-error';
import { defineLink } from '../../platform/links/secret-links';
import { findHeldLead, leadWorkedBy, leadsOfSamePerson } from '../leads';
import { expiryIn, linkTo } from '../links';
import { asFlag, inStockOf, isPublic } from '../listings';
import { AWAITS_BOOKING } from './viewing-requests';

export interface ShortlistsTable {
  id: Generated<number>;
  inquiryId: number;
  note: string | null;
  createdAt: string;
}

/** In the order in which they were picked. The name outlives the listing. */
export interface ShortlistItemsTable {
  id: Generated<number>;
  shortlistId: number;
  listingId: number | null;
  listingName: string;
  reaction: Mark['reaction'];
  reactedAt: string | null;
  viewingAskedAt: string | null;
  comment: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    shortlists: ShortlistsTable;
    shortlistItems: ShortlistItemsTable;
  }
}

export const shortlistLink = defineLink('shortlist', { isShownAgain: true });

export const markOf = ({
  reaction,
  viewingAskedAt,
  comment,
}: Selectable<ShortlistItemsTable>): Mark => ({
  reaction,
  comment,
  wantsViewing: viewingAskedAt !== null,
});

export async function shortlistsOf(
  db: Db,
  caller: Affiliated,
  inquiryId: number,
): Promise<SentShortlist[]> {
  const own = db
    .selectFrom('shortlists')
    .where('inquiryId', 'in', leadsOfSamePerson(caller, inquiryId));
  const lists = await own.selectAll().orderBy('id', 'desc').execute();
  const items = await db
    .selectFrom('shortlistItems')
    .innerJoin('shortlists', 'shortlists.id', 'shortlistId')
    .selectAll('shortlistItems')
    .select(asFlag(AWAITS_BOOKING).as('awaitsBooking'))
    .where('shortlistId', 'in', own.select('id'))
    .orderBy('shortlistItems.id')
    .execute();
  const links = await shortlistLink.show(
    db,
    lists.map(({ id }) => id),
  );
  return lists.map((list) => ({
    ...list,
    link: linkTo(
      'shortlist',
      links.find(({ subjectId }) => subjectId === list.id),
    ),
    items: items
      .filter(({ shortlistId }) => shortlistId === list.id)
      .map((item) => ({ ...item, ...markOf(item), awaitsBooking: item.awaitsBooking === 1 })),
  }));
}

export async function createShortlist(
  trx: Db,
  caller: Affiliated,
  { inquiryId, listingIds, note }: ShortlistInput,
): Promise<number> {
  await findHeldLead(trx, caller, inquiryId);
  const limit = CLIENT_LIMITS.shortlistsPerClient;
  if ((await shortlistsOf(trx, caller, inquiryId)).length >= limit)
    throw badField(
      'listingIds',
      phrase('A client can have at most {{limit}} shortlists.', { limit }),
    );
  const ids = [...new Set(listingIds)];
  const listings = await trx
    .selectFrom('listings')
    .select(['id as listingId', 'name as listingName'])
    .where('id', 'in', ids)
    .where(inStockOf(caller))
    .where(isPublic('rows'))
    .execute();
  if (listings.length < ids.length)
    throw badField(
      'listingIds',
      phrase(
        "Only public properties of yours or your firm's can be sent. Not among them: {{value}}.",
        {
          value: ids.length - listings.length,
        },
      ),
    );

  const { id } = await trx
    .insertInto('shortlists')
    .values({
      inquiryId,
      note,
      createdAt: new Date().toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await shortlistLink.issue(trx, id, {
    makerId: caller.id,
    expiresAt: expiryIn(CLIENT_LIMITS.shortlistDays),
  });
  listings.sort((a, b) => ids.indexOf(a.listingId) - ids.indexOf(b.listingId));
  await trx
    .insertInto('shortlistItems')
    .values(listings.map((listing) => ({ ...listing, shortlistId: id })))
    .execute();
  return id;
}

/** What the client has answered stays. */
export async function endShortlist(db: Db, caller: Affiliated, id: number): Promise<void> {
  await db
    .selectFrom('shortlists')
    .select('id')
    .where('id', '=', id)
    .where('inquiryId', 'in', db.selectFrom('inquiries').select('id').where(leadWorkedBy(caller)))
    .executeTakeFirstOrThrow(() => notFound('Shortlist'));
  await shortlistLink.end(db, [id]);
}
