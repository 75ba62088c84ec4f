import type { LeadSource } from '@agent-panel/domain/leads';
import { leadInput } from '@agent-panel/validation/leads';
import dayjs from 'dayjs';
import { addNote } from '../modules/client-pages';
import { changeInquiry, setHeat, dayBounds, createLead, bookViewing } from '../modules/leads';
import { insertTask } from '../modules/tasks';
import { hoursAgo } from './demo-clock';
import type { DemoSite } from './demo-site';

type Lead = [source: LeadSource, days: number, minutesToAnswer: number, wish: string, end: string];

// prettier-ignore
const EARLIER_LEADS: Lead[] = [
  ['portal', 21, 25, 'A one-bed to let out, up to 1.4 million.', 'Will look again after the new year.'],
  ['call', 22, 0, 'A three-bed near a British school.', 'Signed in Arabian Ranches.'],
  ['whatsapp', 25, 8, 'A furnished studio, paid monthly.', 'Took a hotel apartment.'],
  ['portal', 27, 95, 'An office of about 1,200 sqft.', 'Lease signed for two years.'],
  ['walk-in', 30, 0, 'Wants a valuation of a townhouse.', 'Valuation sent.'],
  ['portal', 33, 40, 'Anything off-plan with a 60/40 plan.', 'Reserved with the developer.'],
  ['whatsapp', 36, 15, 'A two-bed with a sea view, from March.', 'Renewed the present lease.'],
  ['portal', 38, 180, 'A villa with a maid\'s room.', 'The budget was too low.'],
  ['call', 41, 0, 'Selling a two-bed that has a tenant.', 'Waiting for the lease to end.'],
  ['website', 46, 55, 'A shop on a busy street.', 'Nothing suitable.'],
];

/** Finished leads from the weeks before, so that the chart has a past. */
async function seedEarlierLeads({ db, accounts: { agent } }: DemoSite): Promise<void> {
  for (const [index, [source, days, minutes, message, note]] of EARLIER_LEADS.entries()) {
    // The first has since written again through the website.
    const contact =
      index === 0
        ? { name: 'Demo Investor 3', phone: '050 000 0103' }
        : { name: `Demo Lead ${index}`, phone: `050 000 0${200 + index}` };
    const lead = leadInput.parse({ ...contact, source, message });
    const hours = days * 24;
    const id = await createLead(db, agent, lead, hoursAgo(hours));
    const after = (wait: number) => ({ by: agent, at: hoursAgo(hours - wait) });
    await changeInquiry(db, after(minutes / 60), id, { status: 'IN_PROGRESS' });
    await changeInquiry(db, after(72), id, { note, status: index % 2 ? 'RESOLVED' : 'CLOSED' });
  }
}

export async function seedLeads(site: DemoSite): Promise<void> {
  await seedEarlierLeads(site);

  const { db, accounts } = site;
  const act = { by: accounts.agent, at: hoursAgo(26) };
  const inDubai = (days: number, hour: number): string =>
    dayjs(dayBounds('Asia/Dubai').today)
      .add(days * 24 + hour, 'hour')
      .toISOString();
  const idOf = async (name: string): Promise<number> =>
    (
      await db
        .selectFrom('inquiries')
        .select('id')
        .where('name', '=', name)
        .executeTakeFirstOrThrow()
    ).id;

  for (const [name, followUpAt] of [
    ['Demo Investor 7', inDubai(-1, 16)],
    ['Demo Tenant 6', inDubai(0, 15)],
    ['Demo Buyer 8', inDubai(3, 10)],
  ] as const)
    await changeInquiry(db, act, await idOf(name), { followUpAt });

  const hotId = await idOf('Demo Buyer 5');
  await setHeat(db, act, hotId, 'hot');
  const { personId } = await db
    .selectFrom('inquiries')
    .select('personId')
    .where('id', '=', hotId)
    .executeTakeFirstOrThrow();
  if (personId)
    await addNote(db, accounts.agent, personId, 'Demo note: easiest to reach after five.');
  for (const [title, dueAt] of [
    ['Demo task: send the floor plan', inDubai(0, 12)],
    ['Demo task: ask for the mortgage letter', inDubai(2, 10)],
  ] as const)
    await insertTask(db, { title, dueAt, personId, assigneeId: accounts.agent.id, firmId: null });

  for (const [name, startsAt, place] of [
    ['Demo Tenant 6', inDubai(0, 17), 'Tower lobby, by reception'],
    ['Demo Buyer 5', inDubai(1, 11), 'Main gate of the community'],
  ] as const)
    await bookViewing(db, act, await idOf(name), { startsAt, minutes: 45, place });
}
