import { bookOf, foldForSearch } from '@agent-panel/domain/core';
import { sql } from 'kysely';
import type { ImportedLead } from '../../leads';
import {
  addUnits,
  countImportedUnits,
  removeImportedUnits,
  unitKeptBy,
  unitsReachedBy,
  writeUnit,
} from '../../owners';
import { peopleFor } from '../../people';
import { withoutBlanks, type RecordKeeper } from './record-keeper';

const homeOf = ({ building, number }: { building?: unknown; number?: unknown } = {}): string =>
  foldForSearch([building, number].join('|'));

const addressOf = ({ phone, email }: ImportedLead): string => phone ?? email?.toLowerCase() ?? '';

export const unitKeeper: RecordKeeper = {
  column: 'unitId',
  rowsAtOnce: 500,
  // The unit of a colleague's client is the colleague's, and the row that brought it is still remembered.
  isHeld: (caller) =>
    sql`exists (select 1 from units where units.id = "unitId" and (${unitKeptBy(caller)}
      or (units."importId" in (select id from "leadImports" where "accountId" = ${caller.id})
        and exists (select 1 from people where people.id = units."personId" and "bookId" = ${bookOf(caller)}))))`,
  identityOf: (row) => [
    addressOf(row),
    homeOf(row.unit),
    row.unit?.number ?? [row.unit?.beds, row.unit?.size, row.recordId],
  ],
  valuesOf: ({ unit, message }) => withoutBlanks({ ...unit, notes: message }),
  // An owner's Record ID stands beside each of their units.
  isAlike: (said, values) => homeOf(said) === homeOf(values),
  async known({ db, caller, importId }, rows) {
    const bookIds = [...new Set(rows.map(({ holder }) => holder.firmId ?? holder.agentId))];
    const units = await unitsReachedBy(db, caller, bookIds, rows.map(addressOf));
    const held = new Set(
      units.flatMap((unit) => (unit.importId === importId ? [] : unit.key + homeOf(unit))),
    );
    return new Map(
      rows.filter((row) => held.has(addressOf(row) + homeOf(row.unit))).map((row) => [row, null]),
    );
  },
  async add({ db, caller, importId }, rows) {
    const personIds = await peopleFor(db, caller, rows, importId);
    return addUnits(
      db,
      rows.flatMap(({ unit, message }, at) =>
        unit ? { ...unit, notes: message || null, personId: personIds[at] ?? 0, importId } : [],
      ),
    );
  },
  async read({ db, caller }, id) {
    const unlisted = db
      .selectFrom('units')
      .selectAll()
      .where('id', '=', id)
      .where('listingId', 'is', null);
    return (await unlisted.where(unitKeptBy(caller)).executeTakeFirst()) ?? null;
  },
  write: ({ db, caller }, id, change) => writeUnit(db, caller, id, change),
  count: ({ db, caller, importId }) => countImportedUnits(db, caller, importId),
  remove: ({ db, caller, importId }) => removeImportedUnits(db, caller, importId),
};
