import { foldForSearch } from '@agent-panel/domain/core';
import type { ListingValues, Mapping } from '@agent-panel/validation/import';
import type { Caller } from '../../platform/access/caller';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { holdOwners, type Owners } from '../firms';
import {
  assignedTo,
  createListingInserter,
  generateReferences,
  referenceColumns,
  lockReferences,
  reviseListings,
  submittedColumns,
  type NewListing,
} from '../listings';
import { inheritedColumns, type ProjectRow } from '../projects';
import { startPhotoCopy } from './copy-photos';
import { storeMarks, type KeptMarks } from './imported-values';
import { toContent } from './listing-values';
import { storeDetails, withoutPrivate, type DetailsUpdate } from './private-columns';
import { changedMeanwhile, type ListingUpdate } from './update-listings';

const ROWS_PER_STATEMENT = 100;
const MAX_NAME_LENGTH = 200;

interface KeyedRow {
  number: number;
  /** Whose listing it becomes. The firm's own id stands for its queue. */
  agentId: number;
  values: ListingValues;
  /** Stored as the listing's `requestKey`, whose unique index settles two imports at once. A row with a reference needs none. */
  key: string | null;
}

export interface CheckedImport {
  agent: Caller;
  fileName: string;
  fileKey: string;
  /** Set if the rows are for a firm, and not for the caller alone. */
  firmId: number | null;
  fixedValues: Mapping;
  rows: KeyedRow[];
  changes: ListingUpdate[];
  detailChanges: DetailsUpdate[];
  marks: KeptMarks[];
  /** How many listings change, in either way. */
  updated: number;
  projects: ProjectRow[];
  /** A change to a public listing waits beside it. */
  keepLive: boolean;
  copyPhotos: boolean;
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
    .where(assignedTo(agentId))
    .execute();
  const taken = own.find(({ searchReference }) => wanted.has(searchReference));
  if (taken) throw changedMeanwhile(taken.reference);
}

/** Inserts the rows of one agent. Returns how many were new. */
async function insertRows(
  trx: Db,
  owners: Owners,
  rows: KeyedRow[],
  { importId, projects }: { importId: number; projects: ProjectRow[] },
): Promise<number> {
  const standalone = { inherited: {}, submitted: submittedColumns(owners, null) };
  const byProject = new Map<number | null, typeof standalone>(
    projects.map((project) => [
      project.id,
      { inherited: inheritedColumns(project), submitted: submittedColumns(owners, project.id) },
    ]),
  );
  const wanted = rows.flatMap(({ values }) => values.reference ?? []);
  const count = rows.length - wanted.length;
  const unused = (await generateReferences(trx, owners.agentId, count, wanted)).values();
  await checkStillFree(trx, owners.agentId, wanted);

  const toRow = ({ key, number, values }: KeyedRow): NewListing => {
    const reference = values.reference ? referenceColumns(values.reference) : unused.next().value;
    if (!reference) throw new Error('A row was left without a reference');
    const { inherited, submitted } = byProject.get(values.projectIdOfThis) ?? standalone;
    const origin = { requestKey: key, importId, importRow: number, untouchedSinceImport: importId };
    // Spreading a row's ninety columns into another object would take a third of the import.
    return Object.assign(toContent(values), inherited, submitted, { ...reference, ...origin });
  };
  const insert = createListingInserter(trx);
  let created = 0;
  for (const batch of inBatches(rows, ROWS_PER_STATEMENT))
    created += await insert(batch.map(toRow));
  return created;
}

/** In the order of their ids, or two imports with shared rows could deadlock on PostgreSQL. */
async function holdAgents(trx: Db, { agent, rows, firmId }: CheckedImport): Promise<Owners[]> {
  const held: Owners[] = [];
  const ids = new Set([agent.id, ...rows.map(({ agentId }) => agentId)]);
  for (const id of [...ids].sort((a, b) => a - b)) {
    await lockReferences(trx, id);
    held.push(await holdOwners(trx, id));
  }
  if (firmId !== null && held.some((owners) => owners.firmId !== firmId))
    throw new HttpError(
      409,
      "Nothing was imported: the firm's members changed while the file was being read. Upload it again.",
    ).withCode('stale-version');
  // An admin's rows are the queue's, which may be among them already.
  return [...new Map(held.map((owners) => [owners.agentId, owners])).values()];
}

/** One transaction. */
export function storeImport(
  db: Db,
  checked: CheckedImport,
): Promise<{ importId: number; created: number }> {
  const { agent, fileName, fileKey, fixedValues, rows, changes, projects } = checked;
  const { total, updated, skipped, keepLive, copyPhotos } = checked;
  return db.transaction().execute(async (transaction) => {
    const agents = await holdAgents(transaction, checked);
    const { id: importId } = await transaction
      .insertInto('imports')
      .values({
        agentId: agent.id,
        fileName: fileName.replaceAll('\0', '').slice(0, MAX_NAME_LENGTH),
        fileKey,
        fixedValues: JSON.stringify(withoutPrivate(fixedValues)),
        importedAt: new Date().toISOString(),
        created: 0,
        updated,
        unchanged: 0,
        skipped,
        removed: 0,
        reverted: 0,
      })
      .returning('id')
      .executeTakeFirstOrThrow();

    const author = { actorId: agent.id, cause: 'import', importId } as const;
    await reviseListings(
      transaction,
      changes,
      author,
      ({ reference }) => changedMeanwhile(reference),
      { keepLive },
    );

    let created = 0;
    for (const owners of agents) {
      const theirs = rows.filter(({ agentId }) => agentId === owners.agentId);
      created += await insertRows(transaction, owners, theirs, { importId, projects });
    }
    await storeDetails(transaction, importId, rows, checked.detailChanges);
    await storeMarks(transaction, importId, checked.marks);
    if (copyPhotos) await startPhotoCopy(transaction, importId);

    await transaction
      .updateTable('imports')
      .set({ created, unchanged: total - created - updated })
      .where('id', '=', importId)
      .execute();
    return { importId, created };
  });
}
