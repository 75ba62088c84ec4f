import { ROLE } from '@agent-panel/domain/core';
import type { InquiryStatus } from '@agent-panel/domain/leads';
import { inquiryInput } from '@agent-panel/validation/leads';
import { changeInquiry, createInquiry } from '../modules/leads';
import { hoursAgo } from './demo-clock';
import type { DemoSite } from './demo-site';

type Row = [
  who: string,
  listing: string,
  hours: number,
  status: InquiryStatus,
  message: string,
  note?: string,
];

// prettier-ignore
const ROWS: Row[] = [
  ['Buyer', 'High-floor two-bed', 0.3, 'NEW', 'Is it still available? I could view it tomorrow after five.'],
  ['Tenant', 'Bright studio', 2, 'NEW', 'Would the landlord take four cheques? I can move in on the first.'],
  ['Investor', 'Creek-view two-bed', 7, 'NEW', 'Please send the payment plan and the expected service charge.'],
  ['Buyer', 'شقة بغرفتين', 29, 'NEW', 'هل السعر قابل للتفاوض؟ أرغب في المعاينة يوم السبت.'],
  ['Buyer', 'Family villa', 50, 'IN_PROGRESS', 'We have a mortgage pre-approval. How far is the nearest school?', 'Wants to see the garden and the school run.'],
  ['Tenant', 'Fitted office', 75, 'IN_PROGRESS', 'We are a team of twelve. How many parking spaces come with it?', 'Asked the landlord for a third space.'],
  ['Investor', 'Boulevard one-bed', 120, 'IN_PROGRESS', 'What did it last rent for? I would pay cash.'],
  ['Buyer', 'Garden home', 170, 'RESOLVED', 'Could you arrange a video tour? I am abroad until next month.', 'Tour done; offer expected.'],
  ['Tenant', 'Upgraded two-bed', 220, 'RESOLVED', 'Are pets allowed, and is the chiller included?'],
  ['Buyer', 'Old Town three-bed', 300, 'CLOSED', 'Would the owner consider an offer of 2.7 million?', 'The owner declined.'],
  ['Investor', 'Creek-view two-bed', 380, 'RESOLVED', 'Can the unit be resold before handover?'],
  ['Buyer', 'Single-row townhouse', 460, 'CLOSED', 'Is the garden landscaped?', 'Bought elsewhere.'],
  ['Buyer', 'Island two-bed', 4, 'NEW', 'Does the terrace face the wheel or the sea?'],
  ['Tenant', 'Independent villa', 60, 'IN_PROGRESS', 'Who pays for the upkeep of the pool?'],
];

export async function seedInquiries({ db }: DemoSite): Promise<void> {
  for (const [index, [who, listing, hours, status, message, note]] of ROWS.entries()) {
    const property = await db
      .selectFrom('listings')
      .select(['id', 'agentId'])
      .where('name', 'like', `${listing}%`)
      .executeTakeFirstOrThrow();
    const input = inquiryInput.parse({
      propertyId: property.id,
      name: `Demo ${who} ${index + 1}`,
      email: `${who.toLowerCase()}${index + 1}@example.com`,
      phone: `050 000 0${101 + index}`,
      message,
    });
    const id = await createInquiry(db, input, hoursAgo(hours));
    if (status === 'NEW') continue;

    const by = { id: property.agentId, roleId: ROLE.agent };
    const answeredAt = hoursAgo(hours - 0.15 * index);
    await changeInquiry(db, { by, at: answeredAt }, id, { status: 'IN_PROGRESS' });
    await changeInquiry(db, { by, at: hoursAgo(hours - 20) }, id, { status, note: note ?? null });
  }
}
