import type { Affiliated } from '@agent-panel/domain/core';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import type { Condition } from '../../platform/search/filter-to-sql';
import { keepsFile, type StoredDeal } from '../deals';
import { nameOf, notifyManagers } from '../firms';
import { notify } from '../notifications';

/** The deals that were made in this firm, or by this agent in none. */
export const inBook = (bookId: number): Condition =>
  sql`(deals."agencyId" = ${bookId} or (deals."agencyId" is null and deals."agentId" = ${bookId}))`;

export function requireKeeper(caller: Affiliated, deal: StoredDeal): void {
  if (!keepsFile(caller, deal)) throw new HttpError(403, 'Only a manager can do this.');
}

export interface Stamp {
  by: string;
  at: string;
}

/** It holds the name, which must outlast the member's place in the firm. */
export const stampOf = async (db: Db, { id }: Affiliated): Promise<Stamp> => ({
  by: await nameOf(db, id),
  at: new Date().toISOString(),
});

export const readStamp = (stored: string | null | undefined): Stamp | null =>
  JSON.parse(stored ?? 'null');

export const fileLink = (dealId: number): string => `?section=deals&deal=${dealId}&part=file`;

/** It names no person and no cause, since it also goes out by email and push. */
export async function askKeepers(trx: Db, deal: StoredDeal, isOneOfMany = false): Promise<void> {
  const notice = {
    kind: 'deal-file',
    title: isOneOfMany
      ? "Some deals' files need your decision"
      : 'The file of {{name}} needs your decision',
    link: isOneOfMany ? '?section=deals&tab=compliance' : fileLink(deal.id),
    subjectId: deal.id,
    subjectName: deal.listingName,
    detail: null,
  };
  if (deal.agencyId === null) await notify(trx, deal.agentId, notice);
  else await notifyManagers(trx, deal.agencyId, notice);
}
