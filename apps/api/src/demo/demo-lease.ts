import { dubaiDate } from '@agent-panel/domain/listings';
import { stageInput } from '@agent-panel/validation/deals';
import { createDeal, markPaid, moveDeal } from '../modules/deals';
import { hoursAgo } from './demo-clock';
import type { DemoSite } from './demo-site';

const DAYS_AGO = 290;

const inDays = (days: number): string => dubaiDate(new Date(), days);

/** The demo agency let another firm's unit in Abu Dhabi, and its renewal is near. */
export async function seedLease({ db, accounts: { agency } }: DemoSite): Promise<void> {
  const unit = { building: 'Demo Reem Tower', number: '803', emirate: 'Abu Dhabi' };
  const at = hoursAgo(DAYS_AGO * 24);
  const id = await createDeal(db, agency, { kind: 'lease', unit, price: 84_000 }, at);
  const [startsOn, endsOn] = [inDays(-DAYS_AGO), inDays(364 - DAYS_AGO)];
  const tenancy = { startsOn, endsOn, deposit: 4200 };
  await moveDeal(db, agency, id, stageInput.parse({ stage: 'won', tenancy }), at);
  await markPaid(db, agency, id, startsOn);
}
