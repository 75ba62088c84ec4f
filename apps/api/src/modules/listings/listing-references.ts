import { foldForSearch } from '@agent-panel/domain/core';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { assignedTo } from './listing-visibility';
import type { ListingsTable } from './listings-table';

/** The last number given to each agent, so that a deleted listing's reference is not given again. */
export interface ReferenceCountersTable {
  agentId: number;
  lastNumber: number;
}

declare module '../../platform/database/tables' {
  interface Tables {
    referenceCounters: ReferenceCountersTable;
  }
}

export type ReferenceColumns = Pick<ListingsTable, 'reference' | 'searchReference'>;

const FIRST_NUMBER = 1001;

export const referenceColumns = (reference: string): ReferenceColumns => ({
  reference,
  searchReference: foldForSearch(reference),
});

/** Until the transaction ends, no other gives out or claims a reference of this agent. */
export async function lockReferences(trx: Db, agentId: number): Promise<number> {
  const { lastNumber } = await trx
    .insertInto('referenceCounters')
    .values({ agentId, lastNumber: FIRST_NUMBER - 1 })
    .onConflict((conflict) =>
      conflict
        .column('agentId')
        .doUpdateSet((eb) => ({ lastNumber: eb.ref('referenceCounters.lastNumber') })),
    )
    .returning('lastNumber')
    .executeTakeFirstOrThrow();
  return lastNumber;
}

/**
 * New references, such as AP7-1042 for agent 7. They pass over those that the agent has, and over
 * `alsoTaken`: references that the same transaction has yet to store.
 */
export async function generateReferences(
  trx: Db,
  agentId: number,
  count: number,
  alsoTaken: string[] = [],
): Promise<ReferenceColumns[]> {
  let lastNumber = await lockReferences(trx, agentId);
  if (count === 0) return [];
  const prefix = `AP${agentId}-`;
  const searchPrefix = foldForSearch(prefix);
  const stored = await trx
    .selectFrom('listings')
    .select('searchReference')
    .where(assignedTo(agentId))
    .where('searchReference', 'like', `${searchPrefix}%`)
    .execute();
  const taken = new Set([
    ...stored.map(({ searchReference }) => searchReference),
    ...alsoTaken.map(foldForSearch),
  ]);

  const references: ReferenceColumns[] = [];
  while (references.length < count) {
    lastNumber += 1;
    const searchReference = `${searchPrefix}${lastNumber}`;
    if (!taken.has(searchReference))
      references.push({ reference: `${prefix}${lastNumber}`, searchReference });
  }
  await trx
    .updateTable('referenceCounters')
    .set({ lastNumber })
    .where('agentId', '=', agentId)
    .execute();
  return references;
}

export async function isReferenceTaken(
  trx: Db,
  agentId: number,
  reference: string,
  listingId?: number,
): Promise<boolean> {
  await lockReferences(trx, agentId);
  const holder = await trx
    .selectFrom('listings')
    .select('id')
    .where(assignedTo(agentId))
    .where('searchReference', '=', foldForSearch(reference))
    .executeTakeFirst();
  return holder !== undefined && holder.id !== listingId;
}

/** The reference that the agent asked for, unless another of their listings has it; or a new one. */
export async function claimReference(
  trx: Db,
  agentId: number,
  wanted: string | null | undefined,
  listingId?: number,
): Promise<ReferenceColumns> {
  if (!wanted) {
    const [generated] = await generateReferences(trx, agentId, 1);
    if (!generated) throw new Error('No reference was generated');
    return generated;
  }
  if (await isReferenceTaken(trx, agentId, wanted, listingId)) {
    const message = 'Another of your properties has this reference.';
    throw new HttpError(409, message, [{ field: 'reference', message }]).withCode('already-exists');
  }
  return referenceColumns(wanted);
}

/** A pending edit holds no claim on its new reference, so the approval checks it again. */
export async function requireFreeReference(
  trx: Db,
  { id, agentId }: { id: number; agentId: number },
  reference: string,
): Promise<void> {
  if (await isReferenceTaken(trx, agentId, reference, id))
    throw new HttpError(
      409,
      'The agent has since given this reference to another property.',
    ).withCode('already-exists');
}
