import type { DealStage } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { Caller } from '../platform/access/caller';
import { addOffer, createDeal, markPaid, moveDeal } from '../modules/deals';
import { changeAvailability } from '../modules/listings';
import { hoursAgo } from './demo-clock';
import { idNamed } from './demo-records';
import type { DemoSite } from './demo-site';

type Row = [
  who: 'agent' | 'agent2' | 'manager',
  listing: string,
  price: number,
  days: number,
  stage: DealStage,
  more?: {
    lead?: string;
    counter?: number;
    isPaid?: boolean;
    reason?: string;
    coBrokerPercent?: number;
  },
];

// prettier-ignore
const ROWS: Row[] = [
  ['agent', 'Upgraded two-bed', 118_000, 270, 'won', { isPaid: true }],
  ['agent', 'Old Town three-bed', 2_700_000, 12, 'lost', { reason: 'The owner would not go below 3.1 million.' }],
  ['agent', 'Single-row townhouse', 2_400_000, 9, 'contract', { coBrokerPercent: 50 }],
  ['agent', 'Boulevard one-bed', 1_950_000, 2, 'offer', { lead: 'Demo Investor 7', counter: 2_040_000 }],
  ['agent2', 'Independent villa', 370_000, 300, 'won', { isPaid: true }],
  ['manager', 'Two-bed overlooking', 1_980_000, 1, 'offer', { lead: 'Demo Client 1' }],
  ['agent', 'شقة بغرفتين', 2_260_000, 480, 'won', { isPaid: true }],
];

export async function seedDeals({ db, accounts }: DemoSite): Promise<void> {
  for (const [who, listing, price, days, stage, more = {}] of ROWS) {
    const { lead, counter, isPaid, reason = null, coBrokerPercent } = more;
    const agent: Caller = {
      ...accounts[who],
      firmId: who === 'agent' ? null : accounts.agency.id,
    };
    const listingId = await idNamed(db, 'listings', listing);
    const inquiryId = lead ? await idNamed(db, 'inquiries', lead) : null;
    const coBroker = coBrokerPercent ? { coBrokerPercent, coBrokerName: 'Demo Partner Homes' } : {};
    const id = await createDeal(
      db,
      agent,
      { listingId, inquiryId, price, ...coBroker },
      hoursAgo(days * 24),
    );
    const later = hoursAgo((days - 0.5) * 24);

    if (counter)
      await addOffer(
        db,
        agent,
        id,
        { party: 'owner', amount: counter, note: 'Furniture included.' },
        later,
      );
    await moveDeal(db, agent, id, { stage, reason, isStillLooking: false }, later);
    if (isPaid)
      await markPaid(db, who === 'agent' ? agent : accounts.agency, id, dubaiDate(later, 7));
    // Those were long ago, and the homes are advertised again.
    if (stage === 'won')
      await changeAvailability(db, listingId, 'available', { actorId: agent.id, cause: 'form' });
  }
}
