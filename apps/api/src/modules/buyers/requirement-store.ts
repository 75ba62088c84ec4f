import type { Affiliated } from '@agent-panel/domain/core';
import type { Requirement } from '@agent-panel/domain/deals';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { findHeldLead } from '../leads';

export interface RequirementsTable extends Omit<Requirement, 'categoryIds' | 'areaIds'> {
  inquiryId: number;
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

export function requirementOf(row: RequirementsTable): Requirement {
  const { purpose, minBudget, maxBudget, minBeds, maxBeds } = row;
  return {
    ...{ purpose, minBudget, maxBudget, minBeds, maxBeds },
    categoryIds: JSON.parse(row.categoryIds) as number[],
    areaIds: JSON.parse(row.areaIds) as number[],
  };
}

export async function findRequirement(db: Db, inquiryId: number): Promise<Requirement | null> {
  const row = await db
    .selectFrom('requirements')
    .selectAll()
    .where('inquiryId', '=', inquiryId)
    .executeTakeFirst();
  return row ? requirementOf(row) : null;
}

/** Null removes it. */
export function saveRequirement(
  db: Db,
  caller: Affiliated,
  inquiryId: number,
  wanted: Requirement | null,
): Promise<void> {
  return atomically(db, async (trx) => {
    await findHeldLead(trx, caller, inquiryId);
    if (!wanted)
      return void (await trx
        .deleteFrom('requirements')
        .where('inquiryId', '=', inquiryId)
        .execute());
    const columns = {
      ...wanted,
      categoryIds: JSON.stringify([...new Set(wanted.categoryIds)]),
      areaIds: JSON.stringify([...new Set(wanted.areaIds)]),
    };
    await trx
      .insertInto('requirements')
      .values({ ...columns, inquiryId })
      .onConflict((conflict) => conflict.column('inquiryId').doUpdateSet(columns))
      .execute();
  });
}
