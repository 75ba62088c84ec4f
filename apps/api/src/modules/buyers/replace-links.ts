import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { SecretLink } from '../../platform/links/secret-links';
import type { Condition } from '../../platform/search/filter-to-sql';
import { lockAgencyOf, membersOf, notifyManagers, type Parties } from '../firms';
import type { LeadMove } from '../leads';
import { notify } from '../notifications';
import { shortlistLink } from './shortlist-store';

/** Each keeps its expiry, and whoever has the lead is told to send it. */
async function replaceLinks(trx: Db, links: SecretLink[], to: Parties): Promise<void> {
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

const linksOf = (trx: Db, leads: Condition): Promise<SecretLink[]> =>
  shortlistLink.show(
    trx,
    sql`(select id from shortlists where "inquiryId" in (select id from inquiries where ${leads}))`,
  );

/** The last agent has a copy of each link, with which they could read the client's answers and give them. */
export async function replaceShortlistLinks(trx: Db, { leads, to }: LeadMove): Promise<void> {
  await replaceLinks(trx, await linksOf(trx, leads), to);
}

/** So has a manager who made one for a colleague's client, though that lead does not move when they go. */
export async function replaceLeaversLinks(
  trx: Db,
  { agencyId, agentId: leaverId }: Parties,
): Promise<void> {
  const holders = [agencyId, ...(await membersOf(trx, agencyId)).map(({ id }) => id)];
  for (const agentId of holders.filter((id) => id !== leaverId)) {
    const links = await linksOf(trx, sql`"agentId" = ${agentId}`);
    const made = links.filter(({ makerId }) => makerId === leaverId);
    await replaceLinks(trx, made, { agencyId, agentId });
  }
}

export async function replaceOnDeactivation(trx: Db, { id }: { id: number }): Promise<void> {
  const agencyId = await lockAgencyOf(trx, id);
  if (agencyId !== null) await replaceLeaversLinks(trx, { agencyId, agentId: id });
}
