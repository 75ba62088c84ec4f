import type { Affiliated } from '@agent-panel/domain/core';
import { RENEWAL_DAYS } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { Page } from '@agent-panel/validation/core';
import type { FilesQuery, ListingFile } from '@agent-panel/validation/deals';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Flag, Tables } from '../../platform/database/tables';
import { containsText, type Condition } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { allOf, wordsOf } from '../../platform/search/word-search';
import { asFlag, privateDetailsSeenBy, findPrivateListing } from '../listings';
import { phoneFragment } from '../people';
import { detailsOf, type PrivateDetailsTable } from './private-details-table';

export type FileRow = PrivateDetailsTable &
  Pick<ListingFile, 'listingName' | 'reference' | 'areaId' | 'contactId'> & { doNotContact: Flag };

const SEARCHED = [
  'privateDetails.searchText',
  'listings.searchName',
  'listings.searchReference',
  'listings.searchHome',
];

export function filesWhere(
  db: Db,
  listings: Condition,
): SelectQueryBuilder<Tables, 'privateDetails' | 'listings', FileRow> {
  return db
    .selectFrom('privateDetails')
    .innerJoin('listings', 'listings.id', 'privateDetails.listingId')
    .selectAll('privateDetails')
    .select(['listings.name as listingName', 'reference', 'areaId'])
    .select(
      sql<
        number | null
      >`(select "personId" from ownerships where ownerships."listingId" = listings.id and until is null)`.as(
        'contactId',
      ),
    )
    .select(
      asFlag(sql`exists (select 1 from ownerships join people on people.id = "personId"
      where ownerships."listingId" = listings.id and until is null and "doNotContact" = 1)`).as(
        'doNotContact',
      ),
    )
    .where(listings);
}

export function presentFile(row: FileRow): ListingFile {
  const { listingId, listingName, reference, areaId, contactId } = row;
  return {
    listingId,
    listingName,
    reference,
    areaId,
    contactId,
    doNotContact: row.doNotContact === 1,
    ...detailsOf(row),
  };
}

export async function readFile(
  db: Db,
  caller: Affiliated,
  listingId: number,
): Promise<ListingFile> {
  const { name, reference, areaId } = await findPrivateListing(db, caller, listingId);
  const row = await filesWhere(db, sql`listings.id = ${listingId}`).executeTakeFirst();
  return {
    listingId,
    listingName: name,
    reference,
    areaId,
    contactId: row?.contactId ?? null,
    doNotContact: row?.doNotContact === 1,
    ...detailsOf(row),
  };
}

function mentions(text: string): Condition {
  const inAny = (word: string): Condition =>
    sql`(${sql.join(
      SEARCHED.map((column) => containsText(column, word)),
      sql` or `,
    )})`;
  const inWords = allOf(wordsOf(text).map(inAny));
  const digits = phoneFragment(text);
  return digits ? sql`(${inAny(digits)} or ${inWords})` : inWords;
}

export function endsSoon(column: string): Condition {
  const now = new Date();
  return sql`${sql.ref(column)} between ${dubaiDate(now, -RENEWAL_DAYS.overdue)} and ${dubaiDate(now, RENEWAL_DAYS.shown)}`;
}

/** A home that was sold has another landlord. */
export const isDueForRenewal = (): Condition => sql`(${endsSoon('privateDetails.tenancyEnd')}
  and coalesce(occupancy, 'tenanted') = 'tenanted' and availability <> 'sold')`;

export function listFiles(
  db: Db,
  caller: Affiliated,
  query: FilesQuery,
): Promise<Page<ListingFile>> {
  const files = filesWhere(db, privateDetailsSeenBy(caller))
    .where(mentions(query.q ?? ''))
    .$if(query.due === 'renewal', (all) => all.where(isDueForRenewal()).orderBy('tenancyEnd'))
    .orderBy('listings.id', 'desc');
  return readPage(files, query, presentFile);
}
