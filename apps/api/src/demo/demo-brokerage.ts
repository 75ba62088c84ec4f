import type { LeadSource } from '@agent-panel/domain/leads';
import { leadInput } from '@agent-panel/validation/leads';
import { answerInvitation, changeMember, createInvitation } from '../modules/firms';
import { bookViewing, changeInquiry, createLead } from '../modules/leads';
import { giveListings } from '../modules/listings';
import { hoursAgo } from './demo-clock';
import type { DemoSite } from './demo-site';

// prettier-ignore
const MANAGERS_LEADS: [source: LeadSource, days: number, minutesToAnswer: number, wish: string][] = [
  ['portal', 3, 12, 'A two-bed near the canal, ready to move in.'],
  ['whatsapp', 6, 5, 'Three flats for staff, in one building.'],
  ['portal', 11, 35, 'A townhouse with a garden, up to 3 million.'],
  ['call', 17, 0, 'Wants to let an office from next quarter.'],
];

/** The demo agency owns its agent's stock, and has a manager who also sells, a coordinator and an accountant. */
export async function seedBrokerage({ db, accounts }: DemoSite): Promise<void> {
  const { agency, agent2, manager } = accounts;
  const agencyId = agency.id;
  await giveListings(db, { agencyId, agentId: agent2.id });

  for (const role of ['manager', 'coordinator', 'accountant'] as const) {
    const parties = { agencyId, agentId: accounts[role].id };
    await answerInvitation(
      db,
      parties.agentId,
      await createInvitation(db, parties, hoursAgo(60 * 24)),
      'ACCEPTED',
    );
    await changeMember(db, parties, { role }, agencyId);
  }

  for (const [index, [source, days, minutes, message]] of MANAGERS_LEADS.entries()) {
    const contact = { name: `Demo Client ${index + 1}`, phone: `050 000 0${301 + index}` };
    const id = await createLead(
      db,
      manager,
      leadInput.parse({ ...contact, source, message }),
      hoursAgo(days * 24),
    );
    const act = { by: manager, at: hoursAgo(days * 24 - minutes / 60) };
    await changeInquiry(db, act, id, { status: 'IN_PROGRESS' });
    const startsAt = hoursAgo((days - 2) * 24).toISOString();
    if (index % 2 === 0) await bookViewing(db, act, id, { startsAt, minutes: 30, place: null });
  }
}
