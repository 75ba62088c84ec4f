import { listingOutput } from '@agent-panel/validation/listings';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { asJsonArray, readInBatches } from '../../platform/http/stream-rows';
import { notesOfFirm, templatesOf } from '../client-pages';
import { identitiesOfFirm } from '../compliance';
import { auditOfFirm } from '../firms';
import { billingOf, dealsOfFirm, defaultsOf, listPayees, moneyOfFirm } from '../deals';
import { leadsOfFirm, sourcesOf } from '../leads';
import { presentForCaller, visibleListings, type ListingRow, type Reader } from '../listings';
import { plansOfFirm } from '../meeting';
import { filesOfFirm, unitsOfFirm } from '../owners';
import { peopleOfFirm } from '../people';
import { leadRecords, ownersPapers } from '../privacy';
import { projectsSoldBy } from '../sold-projects';
import { storedTasks } from '../tasks';
import { readFirm } from './firm-overview';

const BATCH_ROWS = 200;

async function* listingsOf(db: Db, manager: Reader, agencyId: number): AsyncGenerator<object[]> {
  const all = visibleListings(db, manager.caller)
    .where('listings.agencyId', '=', agencyId)
    .orderBy('listings.id')
    .limit(BATCH_ROWS);
  const batches = readInBatches<ListingRow>((last) =>
    all.where('listings.id', '>', last?.id ?? 0).execute(),
  );
  for await (const rows of batches) {
    const faqs = await db
      .selectFrom('faqs')
      .selectAll()
      .where(
        'itemId',
        'in',
        rows.map(({ id }) => id),
      )
      .orderBy('id')
      .execute();
    const papersOf = await ownersPapers(
      db,
      rows.map(({ id }) => id),
    );
    yield await Promise.all(
      rows.map(async (row) => ({
        ...listingOutput.parse(await presentForCaller(db, manager, row, undefined)),
        faqs: faqs.filter(({ itemId }) => itemId === row.id),
        // Not of what a member brought along.
        ...(row.firmId === agencyId && papersOf(row.id)),
      })),
    );
  }
}

/** One JSON document, written as it is read. Pictures are named by their addresses. */
export async function* exportFirm(
  db: Db,
  manager: Reader,
  agencyId: number,
): AsyncGenerator<string> {
  yield `{"firm":${JSON.stringify(await readFirm(db, agencyId))}`;
  yield `,"commissionDefaults":${JSON.stringify(await defaultsOf(db, { id: agencyId, firmId: agencyId }))}`;
  yield `,"billing":${JSON.stringify(await billingOf(db, agencyId))}`;
  yield `,"agentsPay":${JSON.stringify(await listPayees(db, agencyId))}`;
  yield `,"projects":${JSON.stringify(await projectsSoldBy(db, agencyId))}`;
  yield `,"messageTemplates":${JSON.stringify(await templatesOf(db, agencyId))}`;
  yield `,"sources":${JSON.stringify(await sourcesOf(db, agencyId))}`;
  yield `,"plans":${JSON.stringify(await plansOfFirm(db, agencyId))}`;
  const lists = {
    listings: listingsOf(db, manager, agencyId),
    leads: leadRecords(db, leadsOfFirm(db, agencyId)),
    people: peopleOfFirm(db, agencyId),
    identities: identitiesOfFirm(db, agencyId),
    privateDetails: filesOfFirm(db, agencyId),
    units: unitsOfFirm(db, agencyId),
    deals: dealsOfFirm(db, agencyId),
    ...moneyOfFirm(db, agencyId),
    notes: notesOfFirm(db, agencyId),
    tasks: storedTasks(db, sql`"firmId" = ${agencyId}`),
    audit: auditOfFirm(db, agencyId),
  };
  for (const [name, rows] of Object.entries(lists)) {
    yield `,"${name}":`;
    yield* asJsonArray<object>(rows);
  }
  yield '}';
}
