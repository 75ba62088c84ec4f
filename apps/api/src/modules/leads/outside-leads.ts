import type { Db } from '../../platform/database/tables';
import { holdOwners, type Owners } from '../agencies';
import { listingRows, type ListingRow } from '../listings';
import { agentNotice } from '../notifications';
import { contactColumns } from './inquiry-columns';
import { insertInquiry, routeLead, tellOwners, type Origin } from './new-inquiries';

/** A lead from a portal or another website, which may lack anything. Its phone and email are valid. */
export interface OutsideLead extends Origin {
  name: string | null;
  phone: string | null;
  email: string | null;
  message: string | null;
  receivedAt: Date;
}

const shownName = ({ name, phone, email }: OutsideLead): string => name ?? phone ?? email ?? '—';

const readListing = (trx: Db, id: number): Promise<ListingRow> =>
  listingRows(trx).where('listings.id', '=', id).executeTakeFirstOrThrow();

/** What comes to a firm's own account is the firm's under either rule, so that it can be assigned. */
async function unassigned(trx: Db, accountId: number): Promise<Owners> {
  const owners = await holdOwners(trx, accountId);
  return owners.agencyId === accountId ? { ...owners, firmId: accountId } : owners;
}

/**
 * Stores a lead that was sent to a firm or to an agent with no firm. It goes the way of any inquiry
 * about its listing, live or not. Without a listing or a name it stays with the account itself.
 */
export async function receiveLead(
  trx: Db,
  accountId: number,
  listingId: number | null,
  lead: OutsideLead,
): Promise<number> {
  const { portal, channel, quotedReference, receivedAt } = lead;
  const routed = listingId && lead.name ? await routeLead(trx, listingId, readListing) : null;
  const listing = routed?.listing ?? (listingId ? await readListing(trx, listingId) : undefined);
  const canAnswer = routed && (await holdOwners(trx, routed.owners.agentId)).isActive;
  const owners = canAnswer ? routed.owners : await unassigned(trx, accountId);
  const name = shownName(lead);

  const id = await insertInquiry(trx, {
    lead: { ...lead, name, propertyId: listingId, source: portal ? 'portal' : 'website' },
    origin: { portal, channel, quotedReference },
    owners,
    listing,
    developerId: null,
    status: 'NEW',
    receivedAt,
  });
  const subject = { subjectId: id, subjectName: listing?.name ?? quotedReference ?? name };
  const notice = agentNotice({ kind: 'inquiry', ...subject, detail: name });
  await tellOwners(trx, owners, notice, new Date());
  return id;
}

/** For a lead whose details came late. It changes none that has a phone or an email by now. */
export async function completeLead(trx: Db, id: number, lead: OutsideLead): Promise<void> {
  const message = lead.message ?? '';
  await trx
    .updateTable('inquiries')
    .set({
      ...contactColumns({ ...lead, name: shownName(lead), propertyId: null }, message),
      message,
    })
    .where((eb) => eb.and({ id, phone: '', email: '' }))
    .execute();
}
