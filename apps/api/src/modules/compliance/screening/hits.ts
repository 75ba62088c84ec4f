import { createHash } from 'node:crypto';
import { foldForSearch, type Affiliated } from '@agent-panel/domain/core';
import type { Hit, HitDecision } from '@agent-panel/validation/deals';
import { sql, type Selectable } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { notFound } from '../../../platform/http/http-error';
import type { Condition } from '../../../platform/search/filter-to-sql';
import { auditDeal, bookOfDeal, changingDeal, type StoredDeal } from '../../deals';
import type { ScreeningHitsTable } from '../compliance-tables';
import { askKeepers, inBook, requireKeeper, stampOf } from '../keepers';
import { dealsOfPerson, partiesOf } from '../parties';
import { screenOf, type Screen } from './list-store';

type HitRow = Selectable<ScreeningHitsTable>;

export const NOT_LET_GO: Condition = sql`not exists (
  select 1 from "dealFiles" where "dealId" = deals.id and "letGoAt" is not null)`;

export const SCREENED: Condition = sql`(deals.stage <> 'lost' and ${NOT_LET_GO})`;

export async function hitsWhere(db: Db, which: Condition): Promise<Hit[]> {
  const rows = await db
    .selectFrom('screeningHits')
    .selectAll()
    .where(which)
    .orderBy('id')
    .execute();
  return rows.map(({ id, partyName, state, createdAt, match, decisions }) => ({
    ...{ id, partyName, state, createdAt },
    match: JSON.parse(match),
    decisions: JSON.parse(decisions),
  }));
}

/** The same person's hits on the same entry, in every deal of the book. One decision serves them all. */
const twinsOf = (
  deal: StoredDeal,
  { personId, key }: Pick<HitRow, 'personId' | 'key'>,
): Condition =>
  sql`("personId" = ${personId} and key = ${key}
    and exists (select 1 from deals where deals.id = "dealId" and ${inBook(bookOfDeal(deal))}))`;

/** Stores the hits that these deals of one book do not have yet. Returns the deals with a new one to decide. */
export async function screenDeals(
  db: Db,
  screen: Screen,
  deals: StoredDeal[],
): Promise<StoredDeal[]> {
  const parties = await partiesOf(db, deals);
  const known = await db
    .selectFrom('screeningHits')
    .select(['dealId', 'key'])
    .where('dealId', 'in', [0, ...deals.map(({ id }) => id)])
    .execute();
  const flagged = new Set<StoredDeal>();
  for (const deal of deals) {
    const firms = {
      personId: null,
      names: [deal.developerName ?? [], deal.coBrokerName ?? []].flat(),
    };
    const found = [...parties(deal.id), firms].flatMap(({ personId, names }) =>
      names.flatMap((partyName) =>
        screen(partyName).map((match) => ({ personId, partyName, match })),
      ),
    );
    for (const { match, ...party } of found) {
      const key = createHash('sha256')
        .update(
          JSON.stringify([
            party.personId,
            foldForSearch(party.partyName),
            match.source,
            match.reference,
          ]),
        )
        .digest('base64url');
      if (known.some((hit) => hit.dealId === deal.id && hit.key === key)) continue;
      const twin = db
        .selectFrom('screeningHits')
        .select(['state', 'decisions'])
        .where(twinsOf(deal, { ...party, key }));
      const decided = (await twin.executeTakeFirst()) ?? {
        state: 'open' as const,
        decisions: '[]',
      };
      const added = await db
        .insertInto('screeningHits')
        .values({
          ...party,
          ...decided,
          key,
          dealId: deal.id,
          match: JSON.stringify(match),
          createdAt: new Date().toISOString(),
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      if (added && decided.state !== 'cleared') flagged.add(deal);
    }
  }
  return [...flagged];
}

/** For a few deals, at once. Their managers hear of new hits. */
export async function screenNow(db: Db, which: Condition): Promise<void> {
  for (const deal of await db
    .selectFrom('deals')
    .selectAll()
    .where(which)
    .where(NOT_LET_GO)
    .execute()) {
    const screen = await screenOf(db, bookOfDeal(deal));
    if (screen && (await screenDeals(db, screen, [deal])).length > 0) await askKeepers(db, deal);
  }
}

export const screenDeal = (db: Db, { dealId }: { dealId: number }): Promise<void> =>
  screenNow(db, sql`deals.id = ${dealId}`);

export const screenPerson = (db: Db, { personId }: { personId: number }): Promise<void> =>
  screenNow(db, sql`(${dealsOfPerson(personId)} and ${SCREENED})`);

/** A later decision does not remove an earlier one's reason. */
export function decideHit(
  db: Db,
  caller: Affiliated,
  { id, hitId }: { id: number; hitId: number },
  decision: HitDecision,
): Promise<void> {
  return changingDeal(db, caller, { id }, async (trx, deal) => {
    requireKeeper(caller, deal);
    const hit = await trx
      .selectFrom('screeningHits')
      .selectAll()
      .where((eb) => eb.and({ id: hitId, dealId: id }))
      .executeTakeFirstOrThrow(() => notFound('Match'));
    const earlier: Hit['decisions'] = JSON.parse(hit.decisions);
    if (hit.state === decision.state && earlier.at(-1)?.reason === decision.reason) return;
    const decisions = JSON.stringify([
      ...earlier,
      { ...decision, ...(await stampOf(trx, caller)) },
    ]);
    await trx
      .updateTable('screeningHits')
      .set({ state: decision.state, decisions })
      .where(sql<boolean>`(id = ${hitId} or ${twinsOf(deal, hit)})`)
      .execute();
    await auditDeal(trx, caller, deal, 'hit-decided');
  });
}
