import { foldForSearch, phrase } from '@agent-panel/domain/core';
import {
  aboutRow,
  counted,
  MEMBERS_OWN,
  type ReadRow,
  type Remark,
} from '@agent-panel/validation/import';
import type { Db } from '../../platform/database/tables';
import type { Team } from './import-scope';

/**
 * Leaves out the new rows that a member has as their own listing, which the firm cannot change.
 * It also notes the rows that name a member while their listing stays unassigned.
 */
export async function settleHeldRows(
  db: Db,
  { firmId, idByEmail }: Team,
  rows: ReadRow[],
  agentOf: (row: ReadRow['source']) => number,
): Promise<Remark[]> {
  const held = await db
    .selectFrom('listings')
    .select(['agentId', 'searchReference'])
    .where('agentId', 'in', [firmId, ...idByEmail.values()])
    .where((eb) => eb.or([eb('agentId', '=', firmId), eb('firmId', 'is', null)]))
    .execute();
  const keys = new Set(held.map(({ agentId, searchReference }) => `${agentId} ${searchReference}`));
  const isHeldBy = (agentId: number, { values }: ReadRow): boolean =>
    keys.has(`${agentId} ${foldForSearch(values.reference ?? '')}`);

  const own = rows.filter((row) => row.outcome === 'new' && isHeldBy(agentOf(row.source), row));
  for (const row of own) row.outcome = 'left-out';
  const waiting = rows.filter(
    (row) => row.saved && agentOf(row.source) !== firmId && isHeldBy(firmId, row),
  );
  return [
    ...own.map(({ source }) => aboutRow(source, MEMBERS_OWN)),
    ...waiting
      .slice(0, 1)
      .map(({ source }) =>
        aboutRow(
          source,
          phrase(
            "These listings are in already, and stay unassigned. Assign them in Firm's Stock, or undo their import and upload the file again. Rows: {{rows}}.",
            { rows: counted(waiting.length) },
          ),
        ),
      ),
  ];
}
