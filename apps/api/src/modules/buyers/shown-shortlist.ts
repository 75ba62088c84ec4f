import type { Mark, MarkInput, ShownShortlist } from '@agent-panel/validation/deals';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { agentToReach, linkEnded } from '../links';
import { presentListing, visibleListings, watermarking } from '../listings';
import { notify } from '../notifications';
import { markOf, shortlistLink } from './shortlist-store';

/** The link rests while its lead's agent is deactivated. */
async function openShortlist(db: Db, token: string) {
  const link = await shortlistLink.open(db, token);
  if (!link?.expiresAt) throw linkEnded();
  const shortlist = await db
    .selectFrom('shortlists')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .innerJoin('accounts', 'accounts.id', 'agentId')
    .selectAll('shortlists')
    .select('agentId')
    .where('shortlists.id', '=', link.subjectId)
    .where('isActive', '=', 1)
    .executeTakeFirstOrThrow(linkEnded);
  return { ...shortlist, expiresAt: link.expiresAt };
}

/** It does not name the client, since a link gets passed on. */
export async function readShortlist(db: Db, token: string): Promise<ShownShortlist> {
  const { id, agentId, note, expiresAt } = await openShortlist(db, token);
  const own = db.selectFrom('shortlistItems').where('shortlistId', '=', id);
  const items = await own.selectAll().orderBy('id').execute();
  const listings = await visibleListings(db, null)
    .where('listings.id', 'in', own.select('listingId'))
    .execute();
  const marked = await watermarking(db);
  return {
    agent: await agentToReach(db, agentId),
    note,
    expiresAt,
    items: items.flatMap((item) => {
      const listing = listings.find((each) => each.id === item.listingId);
      return listing ? { ...markOf(item), listing: marked(presentListing(listing, null)) } : [];
    }),
  };
}

export async function markListing(
  trx: Db,
  token: string,
  listingId: number,
  change: MarkInput,
): Promise<Mark> {
  const { id: shortlistId, inquiryId, agentId } = await openShortlist(trx, token);
  const item = trx
    .updateTable('shortlistItems')
    .where((eb) => eb.and({ shortlistId, listingId }))
    .returningAll();
  const before = await item.set({ listingId }).executeTakeFirstOrThrow(() => notFound('Property'));

  const now = new Date().toISOString();
  const { reaction, wantsViewing, comment } = { ...markOf(before), ...change };
  const after = await item
    .set({
      reaction,
      comment,
      reactedAt:
        reaction === before.reaction && comment === before.comment ? before.reactedAt : now,
      viewingAskedAt: wantsViewing ? (before.viewingAskedAt ?? now) : null,
    })
    .executeTakeFirstOrThrow();

  // The notice names no client, so neither a hand-over nor an erasure has to find it.
  if (wantsViewing && before.viewingAskedAt === null)
    await notify(trx, agentId, {
      kind: 'viewing-asked',
      title: 'A client asks to view {{name}}',
      link: `?section=inquiries&open=${inquiryId}`,
      subjectId: inquiryId,
      subjectName: before.listingName,
      detail: null,
    });
  return markOf(after);
}
