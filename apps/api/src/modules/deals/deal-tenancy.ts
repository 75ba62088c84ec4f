import { holdsListing, spreadCheques, type DealStage } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { Tenancy, TenancyInput } from '@agent-panel/validation/deals';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import { changeOccupation, type Occupation } from '../owners';
import { setDealTasks } from '../tasks';
import { tenancyOf, type StoredDeal } from './deals-table';

export function tenancyColumns(
  deal: Pick<StoredDeal, 'kind' | 'price'>,
  input: TenancyInput | undefined,
): Partial<Pick<StoredDeal, 'price' | 'tenancy' | 'tenancyEnd'>> {
  if (!input) return {};
  if (deal.kind !== 'lease') throw badField('tenancy', 'Only a lease has a tenancy.');
  const { rent: price = deal.price, cheques, ...rest } = input;
  const tenancy: Tenancy = {
    ...rest,
    cheques:
      typeof cheques === 'number'
        ? spreadCheques(input, price, cheques)
        : cheques.toSorted((a, b) => a.dueOn.localeCompare(b.dueOn)),
  };
  return { price, tenancy: JSON.stringify(tenancy), tenancyEnd: tenancy.endsOn };
}

/**
 * A won lease makes its listing tenanted, and one that is no longer won puts back what it found. A tenant
 * who has moved into an empty home stays there while the lease is only reopened. `before` is the deal as stored.
 */
export async function followTenancy(
  trx: Db,
  listingId: number,
  before: StoredDeal,
  { stage, price, ...deal }: Omit<StoredDeal, 'stage'> & { stage: DealStage | null },
): Promise<{ homeBefore: string | null; isOccupied: boolean }> {
  const tenancy = tenancyOf(deal);
  let found: Occupation | null = JSON.parse(before.homeBefore ?? 'null');
  const home = await changeOccupation(trx, listingId, (now) => {
    // A later term, or a correction by hand, outlasts this deal.
    const isOurs = found === null || now.tenancyEnd === before.tenancyEnd;
    if (stage === 'won' && tenancy) {
      found ??= now;
      return isOurs
        ? { occupancy: 'tenanted', tenancyEnd: tenancy.endsOn, currentRent: price }
        : null;
    }
    const isOpen = stage === 'offer' || holdsListing(stage);
    const hasMovedIn = tenancy !== null && tenancy.startsOn <= dubaiDate(new Date());
    if (isOpen && hasMovedIn && found?.occupancy !== 'tenanted') return null;
    const restored = isOurs ? found : null;
    found = null;
    return restored;
  });
  return { homeBefore: found && JSON.stringify(found), isOccupied: home.occupancy === 'tenanted' };
}

/** At nine in Dubai on each cheque's day. One that was due before the lease was entered needs no reminder. */
export function remindOfCheques(trx: Db, deal: StoredDeal): Promise<void> {
  const cheques = deal.stage === 'won' ? (tenancyOf(deal)?.cheques ?? []) : [];
  const enteredOn = dubaiDate(new Date(deal.createdAt));
  const tasks = cheques.flatMap(({ dueOn, amount }, index) =>
    dueOn < enteredOn
      ? []
      : {
          key: `cheque-${index + 1}`,
          title: `Rent cheque ${index + 1}/${cheques.length}: AED ${amount.toLocaleString('en')}`,
          dueAt: `${dueOn}T05:00:00.000Z`,
        },
  );
  return setDealTasks(trx, deal, tasks);
}
