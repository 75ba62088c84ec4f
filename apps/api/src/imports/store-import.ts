import { foldForSearch } from '@agent-panel/domain';
import type { ListingValues, Mapping } from '@agent-panel/validation/import';
import { CompiledQuery } from 'kysely';
import type { Caller } from '../access/caller';
import type { Db } from '../database/tables';
import type { ContentColumns } from '../listings/listing-columns';
import {
  generateReferences,
  referenceColumns,
  type ReferenceColumns,
} from '../listings/listing-references';
import { submittedColumns, type SubmittedColumns } from '../listings/submitted-columns';
import { inheritedColumns } from '../projects/inheritance';
import type { ProjectRow } from '../projects/projects-table';
import { toContent } from './listing-values';
import { changedMeanwhile, updateListing, type ChangedRow } from './update-listings';

const ROWS_PER_STATEMENT = 100;
const MAX_NAME_LENGTH = 200;

interface KeyedRow {
  number: number;
  values: ListingValues;
  /** Stored as the listing's `requestKey`, whose unique index settles two imports at once. A row with a reference needs none. */
  key: string | null;
}

export interface CheckedImport {
  agent: Caller;
  fileName: string;
  fileKey: string;
  fixedValues: Mapping;
  rows: KeyedRow[];
  changes: ChangedRow[];
  projects: ProjectRow[];
  /** How many good rows the file has, new or not. */
  total: number;
  skipped: number;
}

/** In parts, because merging them into one object costs as much as inserting it. */
type NewListing = [
  ContentColumns,
  SubmittedColumns,
  { requestKey: string | null; importId: number; importRow: number } & ReferenceColumns,
];

/** Every row has the same columns in the same order, so the SQL for a batch size is built once. */
function createInserter(db: Db): (batch: NewListing[]) => Promise<number> {
  const statements = new Map<number, string>();
  return async (batch) => {
    const sql =
      statements.get(batch.length) ??
      db
        .insertInto('listings')
        .values(batch.map(([content, submitted, keys]) => ({ ...content, ...submitted, ...keys })))
        .onConflict((conflict) => conflict.columns(['agentId', 'requestKey']).doNothing())
        .compile().sql;
    statements.set(batch.length, sql);
    const parameters: unknown[] = [];
    for (const part of batch.flat()) parameters.push(...Object.values(part));
    const { numAffectedRows } = await db.executeQuery(CompiledQuery.raw(sql, parameters));
    return Number(numAffectedRows);
  };
}

async function checkStillFree(trx: Db, agentId: number, references: string[]): Promise<void> {
  if (references.length === 0) return;
  const wanted = new Set(references.map(foldForSearch));
  const own = await trx
    .selectFrom('listings')
    .select(['reference', 'searchReference'])
    .where('agentId', '=', agentId)
    .execute();
  const taken = own.find(({ searchReference }) => wanted.has(searchReference));
  if (taken) throw changedMeanwhile(taken.reference);
}

/** One transaction. */
export function storeImport(
  db: Db,
  { agent, fileName, fileKey, fixedValues, rows, changes, projects, total, skipped }: CheckedImport,
): Promise<{ importId: number; created: number }> {
  const standalone = { inherited: {}, submitted: submittedColumns(agent, null) };
  const byProject = new Map<number | null, typeof standalone>(
    projects.map((project) => [
      project.id,
      { inherited: inheritedColumns(project), submitted: submittedColumns(agent, project.id) },
    ]),
  );

  return db.transaction().execute(async (transaction) => {
    // Locks the agent's row on PostgreSQL. Two imports with shared rows could otherwise deadlock.
    await transaction
      .updateTable('accounts')
      .set((eb) => ({ roleId: eb.ref('roleId') }))
      .where('id', '=', agent.id)
      .execute();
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
    for (const change of changes) await updateListing(transaction, agent, importId, change);

    const unused = references.values();
    const toRow = ({ key, number, values }: KeyedRow): NewListing => {
      const reference = values.reference ? referenceColumns(values.reference) : unused.next().value;
      if (!reference) throw new Error('A row was left without a reference');
      const { inherited, submitted } = byProject.get(values.projectIdOfThis) ?? standalone;
      return [
        Object.assign(toContent(values), inherited),
        submitted,
        { requestKey: key, importId, importRow: number, ...reference },
      ];
    };
    const insert = createInserter(transaction);
    let created = 0;
    for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
      created += await insert(rows.slice(start, start + ROWS_PER_STATEMENT).map(toRow));
    }

    await transaction
      .updateTable('imports')
      .set({ created, unchanged: total - created - changes.length })
      .where('id', '=', importId)
      .execute();
    return { importId, created };
  });
}
