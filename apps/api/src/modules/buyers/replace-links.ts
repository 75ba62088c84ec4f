import { newToken } from '../../platform/access/link-tokens';
import type { Db } from '../../platform/database/tables';
import { notifyManagers } from '../agencies';
import type { LeadMove } from '../leads';
import { notify } from '../notifications';

/** The last agent has a copy of each link, with which they could read the client's answers and give them. */
export async function replaceShortlistLinks(trx: Db, { leads, to }: LeadMove): Promise<void> {
  const open = await trx
    .selectFrom('shortlists')
    .innerJoin('shortlistItems', 'shortlistItems.shortlistId', 'shortlists.id')
    .select((eb) => ['shortlists.id', 'inquiryId', eb.fn.min('listingName').as('listingName')])
    .where('expiresAt', '>', new Date().toISOString())
    .where('inquiryId', 'in', trx.selectFrom('inquiries').select('id').where(leads))
    .groupBy(['shortlists.id', 'inquiryId'])
    .execute();
  for (const { id } of open)
    await trx.updateTable('shortlists').set({ token: newToken() }).where('id', '=', id).execute();

  // One notice for each client, since each must be written to. It does not name them.
  for (const [inquiryId, subjectName] of new Map(
    open.map((list) => [list.inquiryId, list.listingName]),
  )) {
    const notice = {
      kind: 'shortlist-replaced',
      title: 'The shortlist with {{name}} has a new link. Send it to the client',
      link: `?section=inquiries&open=${inquiryId}`,
      subjectId: inquiryId,
      subjectName,
      detail: null,
    };
    await (to.agentId === to.agencyId
      ? notifyManagers(trx, to.agencyId, notice)
      : notify(trx, to.agentId, notice));
  }
}
