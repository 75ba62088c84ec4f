import { fromAreas, ROLE, type Area } from '@agent-panel/domain/core';
import { JAFZA_NAMES, needsPermit } from '@agent-panel/domain/listings';
import { sql } from 'kysely';
import type { Condition } from '../../platform/search/filter-to-sql';

/** `needsPermit`, for a listing that has no permit number in a firm that requires one. */
function lacksPermit(table: string, areas: readonly Area[]): string {
  const has = (column: string, names: string[]): string =>
    `(${names.map((name) => `${column} like '%${name}%'`).join(' or ')})`;
  const address = `${table}."searchAddress"`;
  return `${table}."permitNumber" is null
    and ${table}."agencyId" in (select firm.id from accounts firm where firm."roleId" = ${ROLE.agency}
      and firm.id not in (select lax.id from firms lax where lax."requiresPermit" = 0))
    and (${table}."areaId" in (${areas.flatMap((area) => (needsPermit(area) ? area.id : [])).join()})
      or (${table}."areaId" is null and ${has(address, ['dubai', 'abu dhabi'])} and not ${has(address, ['difc'])}))
    and not ${has(address, JAFZA_NAMES)}
    and not ${has(`coalesce(${table}."searchHome", '')`, JAFZA_NAMES)}`;
}

/**
 * What a statement reads of listings. One that scans an index first gathers all that lack a permit, from
 * an index of their own, so that it opens no row. One that opens its rows anyway asks those alone.
 */
export type Reads = 'index' | 'rows';

export const hasPermit = fromAreas((areas): Record<Reads, Condition> => ({
  index: sql.raw(
    `listings.id not in (select bare.id from listings bare where ${lacksPermit('bare', areas)})`,
  ),
  rows: sql.raw(`case when ${lacksPermit('listings', areas)} then 1 else 0 end = 0`),
}));
