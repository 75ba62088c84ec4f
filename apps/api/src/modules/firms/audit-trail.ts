import { firmOf, type Affiliated, type AuditKind } from '@agent-panel/domain/core';
import type { Page, PageQuery } from '@agent-panel/validation/core';
import type { AuditDetail, AuditEntry } from '@agent-panel/validation/firms';
import type { Generated } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { readInBatches } from '../../platform/http/stream-rows';
import { readPage } from '../../platform/search/read-page';

const BATCH_ROWS = 200;

/** No row names a client, so an erasure leaves the trail whole. */
export interface FirmEventsTable {
  id: Generated<number>;
  agencyId: number;
  kind: AuditKind;
  actorId: number | null;
  /** The member whom it is about. */
  memberId: number | null;
  /** JSON: `AuditDetail`. */
  detail: string;
  createdAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    firmEvents: FirmEventsTable;
  }
}

interface Deed extends AuditDetail {
  kind: AuditKind;
  actorId: number | null;
  memberId?: number;
}

export async function audit(
  trx: Db,
  agencyId: number,
  { kind, actorId, memberId, ...detail }: Deed,
): Promise<void> {
  const createdAt = new Date().toISOString();
  await trx
    .insertInto('firmEvents')
    .values({ agencyId, kind, actorId, memberId, detail: JSON.stringify(detail), createdAt })
    .execute();
}

/** Call it before any member's export is sent. It does nothing for someone in no firm. */
export async function auditExport(db: Db, caller: Affiliated, what: string): Promise<void> {
  const firmId = firmOf(caller);
  if (firmId !== null) await audit(db, firmId, { kind: 'exported', actorId: caller.id, what });
}

const trailOf = (db: Db, agencyId: number) =>
  db
    .selectFrom('firmEvents')
    .leftJoin('accounts as actor', 'actor.id', 'actorId')
    .leftJoin('accounts as member', 'member.id', 'memberId')
    .select(['firmEvents.id', 'kind', 'detail', 'firmEvents.createdAt'])
    .select(['actor.name as actorName', 'member.name as memberName'])
    .where('firmEvents.agencyId', '=', agencyId)
    .orderBy('firmEvents.id', 'desc');

const present = (event: Omit<AuditEntry, 'detail'> & { detail: string }): AuditEntry => ({
  ...event,
  detail: JSON.parse(event.detail),
});

export const readAudit = (db: Db, agencyId: number, paging: PageQuery): Promise<Page<AuditEntry>> =>
  readPage(trailOf(db, agencyId), paging, present);

export function auditOfFirm(db: Db, agencyId: number): AsyncGenerator<AuditEntry[]> {
  const events = trailOf(db, agencyId).limit(BATCH_ROWS);
  return readInBatches<AuditEntry>(async (last) =>
    (await (last ? events.where('firmEvents.id', '<', last.id) : events).execute()).map(present),
  );
}
