import type { Affiliated } from '@agent-panel/domain/core';
import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import type { ReportSetUp } from '@agent-panel/validation/deals';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { DAY_MS } from '../../platform/jobs/define-job';
import { defineLink, type SecretLink } from '../../platform/links/secret-links';
import { everyoneIn } from '../firms';
import { expiryIn, linkEnded, linkTo } from '../links';
import { findPrivateListing } from '../listings';

const reportLink = defineLink('report', { isShownAgain: true });

/** Its maker has a copy, so a link works only while they are active, and the listing is theirs or their firm's. */
async function isMakerInCharge(db: Db, { subjectId, makerId }: SecretLink): Promise<boolean> {
  const listing = await db
    .selectFrom('listings')
    .innerJoin('accounts as maker', (join) =>
      join.on('maker.id', '=', makerId).on('maker.isActive', '=', 1),
    )
    .select('listings.id')
    .where('listings.id', '=', subjectId)
    .where(
      sql<boolean>`(maker.id = listings."agentId" or maker.id in ${everyoneIn(sql.ref('listings.firmId'))})`,
    )
    .executeTakeFirst();
  return listing !== undefined;
}

export async function openReportLink(
  db: Db,
  token: string,
): Promise<{ listingId: number; expiresAt: string; madeAt: string }> {
  const link = await reportLink.open(db, token);
  if (!link?.expiresAt || !(await isMakerInCharge(db, link))) throw linkEnded();
  const madeAt = new Date(
    Date.parse(link.expiresAt) - CLIENT_LIMITS.reportDays * DAY_MS,
  ).toISOString();
  return { listingId: link.subjectId, expiresAt: link.expiresAt, madeAt };
}

export async function reportLinkOf(db: Db, listingId: number): Promise<ReportSetUp['link']> {
  const [link] = await reportLink.show(db, [listingId]);
  return link && (await isMakerInCharge(db, link)) ? linkTo('report', link) : null;
}

/** The one before it stops working. */
export async function renewReportLink(
  db: Db,
  caller: Affiliated,
  listingId: number,
): Promise<void> {
  await findPrivateListing(db, caller, listingId);
  await reportLink.issue(db, listingId, {
    makerId: caller.id,
    expiresAt: expiryIn(CLIENT_LIMITS.reportDays),
  });
}

export const endReportLinks = (db: Db, ofListings: Expression<SqlBool>): Promise<void> =>
  reportLink.end(db, sql`(select id from listings where ${ofListings})`);
