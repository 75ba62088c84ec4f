import type { Affiliated } from '@agent-panel/domain/core';
import type { Requirement } from '@agent-panel/domain/deals';
import { sql } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { findHeldLead, leadsOfSamePerson } from '../leads';

export interface RequirementsTable extends Omit<Requirement, 'categoryIds' | 'areaIds'> {
  inquiryId: number;
  /** Set while it is as a file gave it. */
  importId: number | null;
  /** JSON: `number[]`. */
  categoryIds: string;
  /** JSON: `number[]`. */
  areaIds: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    requirements: RequirementsTable;
  }
}

export function requirementOf(row: Omit<RequirementsTable, 'importId'>): Requirement {
  const { purpose, minBudget, maxBudget, minBeds, maxBeds } = row;
  return {
    ...{ purpose, minBudget, maxBudget, minBeds, maxBeds },
    categoryIds: JSON.parse(row.categoryIds) as number[],
    areaIds: JSON.parse(row.areaIds) as number[],
  };
}

/** The person's: the one that was given with this lead, or else with the latest other. */
const rowFor = (
  db: Db,
  caller: Affiliated,
  inquiryId: number,
): Promise<RequirementsTable | undefined> =>
  db
    .selectFrom('requirements')
    .selectAll()
    .where('inquiryId', 'in', leadsOfSamePerson(caller, inquiryId))
    .orderBy(sql`"inquiryId" = ${inquiryId}`, 'desc')
    .orderBy('inquiryId', 'desc')
    .executeTakeFirst();

export async function findRequirement(
  db: Db,
  caller: Affiliated,
  inquiryId: number,
): Promise<Requirement | null> {
  const row = await rowFor(db, caller, inquiryId);
  return row ? requirementOf(row) : null;
}

/** Null removes it. */
export function saveRequirement(
  db: Db,
  caller: Affiliated,
  leadId: number,
  wanted: Requirement | null,
): Promise<void> {
  return atomically(db, async (trx) => {
    await findHeldLead(trx, caller, leadId);
    const inquiryId = (await rowFor(trx, caller, leadId))?.inquiryId ?? leadId;
    await writeRequirement(trx, inquiryId, wanted, null);
  });
}

export async function writeRequirement(
  trx: Db,
  inquiryId: number,
  wanted: Requirement | null,
  importId: number | null,
): Promise<void> {
  if (!wanted)
    return void (await trx.deleteFrom('requirements').where('inquiryId', '=', inquiryId).execute());
  const columns = {
    ...wanted,
    importId,
    categoryIds: JSON.stringify([...new Set(wanted.categoryIds)]),
    areaIds: JSON.stringify([...new Set(wanted.areaIds)]),
  };
  await trx
    .insertInto('requirements')
    .values({ ...columns, inquiryId })
    .onConflict((conflict) => conflict.column('inquiryId').doUpdateSet(columns))
    .execute();
}
