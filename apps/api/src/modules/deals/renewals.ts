import { findArea, type Affiliated } from '@agent-panel/domain/core';
import { lastNoticeDay, nextTerm, OPEN_STAGES } from '@agent-panel/domain/deals';
import { isRental } from '@agent-panel/domain/listings';
import type { Page, PageQuery } from '@agent-panel/validation/core';
import type { DueRenewal, RenewalInput } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import { takeSiteTurn } from '../../platform/database/take-turn';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { readPage } from '../../platform/search/read-page';
import { leadWorkedBy } from '../leads';
import { privateDetailsSeenBy, STATED_PRICE } from '../listings';
import { endsSoon, isDueForRenewal, readFile } from '../owners';
import { createDeal } from './create-deal';
import { dealSeenBy } from './deal-queries';
import { wrongStage } from './deal-store';
import { listingKey } from './deal-subject';
import { tenancyColumns } from './deal-tenancy';
import { tenancyOf, type StoredDeal } from './deals-table';

type Due = Omit<DueRenewal, 'noticeBy'> & { areaId: number | null; unit: string | null };

const NONE = sql`cast(null as integer)`;

/** The tenancies of the caller's listings, and the caller's leases of other homes, that end soon. */
export function listRenewals(
  db: Db,
  caller: Affiliated,
  paging: PageQuery,
): Promise<Page<DueRenewal>> {
  const due = sql<Due>`(
    select listings.id as "listingId", ${NONE} as "dealId", name, "tenancyEnd", "areaId", cast(null as text) as unit
    from "privateDetails" join listings on listings.id = "listingId"
    where ${privateDetailsSeenBy(caller)} and ${isDueForRenewal()}
    union all
    select ${NONE}, deals.id, "listingName", "tenancyEnd", "areaId", unit
    from deals left join listings on listings.id = "listingId"
    where ${endsSoon('deals.tenancyEnd')} and stage = 'won' and ${dealSeenBy(caller)}
      and (unit is not null or (availability <> 'sold' and not coalesce(${privateDetailsSeenBy(caller)}, false)))
      and not exists (select 1 from deals later where later."homeKey" = deals."homeKey" and later.stage = 'won'
        and later."tenancyEnd" > deals."tenancyEnd"
        and coalesce(later."agencyId", later."agentId") = coalesce(deals."agencyId", deals."agentId")))`;
  const all = db
    .selectFrom(due.as('due'))
    .selectAll()
    .orderBy('tenancyEnd')
    .orderBy('listingId')
    .orderBy('dealId');
  return readPage(all, paging, ({ areaId, unit, ...row }) => ({
    ...row,
    noticeBy: lastNoticeDay(
      row.tenancyEnd,
      findArea(areaId)?.emirate ?? JSON.parse(unit ?? '{}').emirate,
    ),
  }));
}

/** The term that ends. A listing's own details say when and at what rent, since they may have been corrected. */
async function findLastTerm(trx: Db, caller: Affiliated, { listingId, dealId }: RenewalInput) {
  const won = trx
    .selectFrom('deals')
    .selectAll()
    .where((eb) => eb.and({ stage: 'won', kind: 'lease' }))
    .where(dealSeenBy(caller));
  if (listingId === null) {
    const last = await won.where('id', '=', dealId).executeTakeFirstOrThrow(() => notFound('Deal'));
    return { last, homeKey: last.homeKey, endsOn: last.tenancyEnd, rent: last.price };
  }
  const { tenancyEnd: endsOn, currentRent } = await readFile(trx, caller, listingId);
  const last = await won
    .where('listingId', '=', listingId)
    .orderBy('closedAt', 'desc')
    .executeTakeFirst();
  const { asked, saleTypeId } = await trx
    .selectFrom('listings')
    .select(['saleTypeId', sql<number | null>`${STATED_PRICE}`.as('asked')])
    .where('id', '=', listingId)
    .executeTakeFirstOrThrow();
  const isSameTenant = last && (last.tenancyEnd ?? endsOn) === endsOn;
  return {
    last: isSameTenant ? last : undefined,
    homeKey: listingKey(listingId),
    endsOn,
    rent: currentRent ?? last?.price ?? (isRental(saleTypeId) ? asked : null),
  };
}

async function sameTerms(trx: Db, caller: Affiliated, last: StoredDeal) {
  const { feePercent, ownerFeePercent, minimumFee, unit } = last;
  const lead = await trx
    .selectFrom('inquiries')
    .select('id')
    .where('id', '=', last.inquiryId)
    .where(leadWorkedBy(caller))
    .executeTakeFirst();
  const home = unit
    ? { unit: JSON.parse(unit), ownerName: last.ownerName, ownerPhone: last.ownerPhone }
    : { listingId: last.listingId ?? 0 };
  return { feePercent, ownerFeePercent, minimumFee, inquiryId: lead?.id, ...home };
}

/** Opens the next term's deal, with the last one's tenant, rent and cheques. Returns its id, or that of one which is open already. */
export async function startRenewal(
  trx: Db,
  caller: Affiliated,
  input: RenewalInput,
): Promise<number> {
  await takeSiteTurn(trx);
  const { last, homeKey, endsOn, rent } = await findLastTerm(trx, caller, input);
  if (endsOn === null || rent === null)
    throw wrongStage("Add the tenancy's end and its rent first.");
  const begun = await trx
    .selectFrom('deals')
    .select('id')
    .where((eb) => eb.and({ homeKey, isRenewal: 1 }))
    .where((eb) =>
      eb.or([
        eb('stage', 'in', OPEN_STAGES),
        eb('stage', '=', 'won').and('tenancyEnd', '>', endsOn),
      ]),
    )
    .where(dealSeenBy(caller))
    .executeTakeFirst();
  if (begun) return begun.id;

  const before = last && tenancyOf(last);
  const lease = { kind: 'lease', price: rent } as const;
  const { tenancy, tenancyEnd } = tenancyColumns(lease, {
    ...nextTerm({ startsOn: before?.startsOn, endsOn }),
    cheques: before?.cheques.length ?? 0,
    deposit: before?.deposit ?? null,
    ejariNumber: null,
  });
  const terms = last ? await sameTerms(trx, caller, last) : { listingId: input.listingId ?? 0 };
  return createDeal(trx, caller, { ...lease, ...terms }, new Date(), {
    isRenewal: 1,
    tenancy,
    tenancyEnd,
  });
}
