import { foldForSearch } from '@agent-panel/domain/core';
import type { ListingValues, Mapping } from '@agent-panel/validation/import';
import type { Caller } from '../../platform/access/caller';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import {
  ownedBy,
  createListingInserter,
  generateReferences,
  referenceColumns,
  lockReferences,
  reviseListings,
  submittedColumns,
  type NewListing,
} from '../listings';
import { inheritedColumns, type ProjectRow } from '../projects';
import { toContent } from './listing-values';
import { changedMeanwhile, type ListingUpdate } from './update-listings';

const ROWS_PER_STATEMENT = 100;
const MAX_NAME_LENGTH = 200;

interface KeyedRow {
  number: number;
  values: ListingValues;
  /** Stored as the listing's `requestKey`, whose unique index settles two imports at once. A row with a reference needs none. */
  key: string | null;
}
import { holdOwners } from '../agencies';

export interface CheckedImport {
  agent: Caller;
  fileName: string;
  fileKey: string;
  fixedValues: Mapping;
  rows: KeyedRow[];
  changes: ListingUpdate[];
  projects: ProjectRow[];
  /** A change to a public listing waits beside it. */
  keepLive: boolean;
  /** How many good rows the file has, new or not. */
  total: number;
  skipped: number;
}

async function checkStillFree(trx: Db, agentId: number, references: string[]): Promise<void> {
  if (references.length === 0) return;
  const wanted = new Set(references.map(foldForSearch));
  const own = await trx
    .selectFrom('listings')
    .select(['reference', 'searchReference'])
    .where(ownedBy(agentId))
    .execute();
  const taken = own.find(({ searchReference }) => wanted.has(searchReference));
  if (taken) throw changedMeanwhile(taken.reference);
}

/** One transaction. */
export function storeImport(
  db: Db,
  {
    agent,
    fileName,
    fileKey,
    fixedValues,
    rows,
    changes,
    projects,
    total,
    skipped,
    keepLive,
  }: CheckedImport,
): Promise<{ importId: number; created: number }> {
  return db.transaction().execute(async (transaction) => {
    // First, or two imports of one agent with shared rows could deadlock on PostgreSQL.
    await lockReferences(transaction, agent.id);
    const owners = await holdOwners(transaction, agent.id);
    const standalone = { inherited: {}, submitted: submittedColumns(owners, null) };
    const byProject = new Map<number | null, typeof standalone>(
      projects.map((project) => [
        project.id,
        { inherited: inheritedColumns(project), submitted: submittedColumns(owners, project.id) },
      ]),
    );

    const { id: importId } = await transaction
      .insertInto('imports')
      .values({
        agentId: agent.id,
        fileName: fileName.replaceAll('\0', '').slice(0, MAX_NAME_LENGTH),
        fileKey,
        fixedValues: JSON.stringify(fixedValues),
        importedAt: new Date().toISOString(),
        created: 0,
        updated: changes.length,
        unchanged: 0,
        skipped,
        removed: 0,
        reverted: 0,
      })
      .returning('id')
      .executeTakeFirstOrThrow();

    const wanted = rows.flatMap(({ values }) => values.reference ?? []);
    const references = await generateReferences(
      transaction,
      agent.id,
      rows.length - wanted.length,
      wanted,
    );
    await checkStillFree(transaction, agent.id, wanted);
    const author = { actorId: agent.id, cause: 'import', importId } as const;
    await reviseListings(
      transaction,
      changes,
      author,
      ({ reference }) => changedMeanwhile(reference),
      { keepLive },
    );

    const unused = references.values();
    const toRow = ({ key, number, values }: KeyedRow): NewListing => {
      const reference = values.reference ? referenceColumns(values.reference) : unused.next().value;
      if (!reference) throw new Error('A row was left without a reference');
      const { inherited, submitted } = byProject.get(values.projectIdOfThis) ?? standalone;
      const origin = {
        requestKey: key,
        importId,
        importRow: number,
        untouchedSinceImport: importId,
      };
      return { ...toContent(values), ...inherited, ...submitted, ...reference, ...origin };
    };
    const insert = createListingInserter(transaction);
    let created = 0;
    for (const batch of inBatches(rows, ROWS_PER_STATEMENT))
      created += await insert(batch.map(toRow));

    await transaction
      .updateTable('imports')
      .set({ created, unchanged: total - created - changes.length })
      .where('id', '=', importId)
      .execute();
    return { importId, created };
  });
}
