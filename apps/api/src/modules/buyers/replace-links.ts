import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { notifyManagers } from '../firms';
import type { LeadMove } from '../leads';
import { notify } from '../notifications';
import { shortlistLink } from './shortlist-store';

/** The last agent has a copy of each link, with which they could read the client's answers and give them. */
export async function replaceShortlistLinks(trx: Db, { leads, to }: LeadMove): Promise<void> {
  const links = await shortlistLink.show(
    trx,
    sql`(select id from shortlists where "inquiryId" in (select id from inquiries where ${leads}))`,
  );
  if (links.length === 0) return;
  for (const { subjectId, expiresAt } of links)
    await shortlistLink.issue(trx, subjectId, { expiresAt });

  const open = await trx
    .selectFrom('shortlists')
    .innerJoin('shortlistItems', 'shortlistItems.shortlistId', 'shortlists.id')
    .select((eb) => ['inquiryId', eb.fn.min('listingName').as('listingName')])
    .where(
      'shortlists.id',
      'in',
      links.map(({ subjectId }) => subjectId),
    )
    .groupBy('inquiryId')
    .execute();
  // One notice for each client, since each must be written to. It does not name them.
  for (const { inquiryId, listingName: subjectName } of open) {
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
