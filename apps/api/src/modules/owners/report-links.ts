import type { Affiliated } from '@agent-panel/domain/core';
import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import type { ReportSetUp } from '@agent-panel/validation/deals';
import { sql, type Expression, type SqlBool } from 'kysely';
import { newToken } from '../../platform/access/link-tokens';
import type { Db } from '../../platform/database/tables';
import { DAY_MS } from '../../platform/jobs/define-job';
import { expiryIn, linkEnded, linkTo } from '../links';
import { findConfidedListing } from '../listings';

export interface ReportLinksTable {
  listingId: number;
  token: string;
  makerId: number;
  expiresAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    reportLinks: ReportLinksTable;
  }
}

/** Its maker has a copy, so a link works only while they are active, and the listing is theirs or their firm's. */
const workingLinks = (db: Db) =>
  db
    .selectFrom('reportLinks')
    .innerJoin('listings', 'listings.id', 'listingId')
    .innerJoin('accounts as maker', 'maker.id', 'makerId')
    .selectAll('reportLinks')
    .where('expiresAt', '>', new Date().toISOString())
    .where('maker.isActive', '=', 1)
    .where(
      sql<boolean>`(maker.id = listings."agentId" or listings."firmId" in (maker.id, maker."agencyId"))`,
    );

export const openReportLink = (db: Db, token: string): Promise<ReportLinksTable> =>
  workingLinks(db).where('token', '=', token).executeTakeFirstOrThrow(linkEnded);

export async function reportLinkOf(db: Db, listingId: number): Promise<ReportSetUp['link']> {
  const link = await workingLinks(db).where('listingId', '=', listingId).executeTakeFirst();
  return link ? linkTo('report', link) : null;
}

/** The one before it stops working. */
export async function renewReportLink(
  db: Db,
  caller: Affiliated,
  listingId: number,
): Promise<void> {
  await findConfidedListing(db, caller, listingId);
  const link = {
    token: newToken(),
    makerId: caller.id,
    expiresAt: expiryIn(CLIENT_LIMITS.reportDays),
  };
  await db
    .insertInto('reportLinks')
    .values({ ...link, listingId })
    .onConflict((conflict) => conflict.column('listingId').doUpdateSet(link))
    .execute();
}

export async function endReportLinks(db: Db, ofListings: Expression<SqlBool>): Promise<void> {
  await db
    .deleteFrom('reportLinks')
    .where('listingId', 'in', db.selectFrom('listings').select('id').where(ofListings))
    .execute();
}

export const madeAt = ({ expiresAt }: ReportLinksTable): string =>
  new Date(Date.parse(expiresAt) - CLIENT_LIMITS.reportDays * DAY_MS).toISOString();
