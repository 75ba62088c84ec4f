import { dubaiDate } from '@agent-panel/domain/listings';
import { privateDetailsInput, requirementInput, unitInput } from '@agent-panel/validation/deals';
import {
  addCalls,
  createShortlist,
  markListing,
  saveRequirement,
  shortlistLink,
} from '../modules/buyers';
import { bookViewing, recordOutcome } from '../modules/leads';
import { addUnits, proposePrice, renewReportLink, saveDetails } from '../modules/owners';
import { hoursAgo } from './demo-clock';
import { idNamed } from './demo-records';
import type { DemoSite } from './demo-site';

const inDays = (days: number): string => dubaiDate(new Date(), days);

async function seedOwners({ db, accounts }: DemoSite): Promise<void> {
  const tenanted = (days: number, currentRent: number) => ({
    occupancy: 'tenanted',
    tenancyEnd: inDays(days),
    currentRent,
  });
  // prettier-ignore
  const files = [
    ['agent', 'Upgraded two-bed', 1, { unitNumber: '1408', keys: 'With the tenant', ...tenanted(96, 118_000), indexRent: 140_000 }],
    ['agent', 'Boulevard one-bed', 1, { unitNumber: '903', keys: 'Office key box, hook 12', occupancy: 'vacant', isExclusive: true, agreementExpiry: inDays(45) }],
    ['agent', 'Family villa', 2, { unitNumber: 'Villa 27', keys: 'Owner opens, call an hour before' }],
    ['agent2', 'Independent villa', 3, { unitNumber: 'Villa 8', ...tenanted(66, 370_000) }],
  ] as const;
  for (const [who, listing, owner, details] of files) {
    const person = { ownerName: `Demo Owner ${owner}`, ownerPhone: `050 000 0${400 + owner}` };
    await saveDetails(
      db,
      accounts[who],
      await idNamed(db, 'listings', listing),
      privateDetailsInput.parse({ ...person, ...details }),
    );
  }

  const owner = await db
    .selectFrom('people')
    .select('id')
    .where('name', '=', 'Demo Owner 1')
    .executeTakeFirstOrThrow();
  const unit = unitInput.parse({
    building: 'Demo Quay Tower',
    number: '2204',
    beds: 2,
    size: 1180,
  });
  await addUnits(db, [{ ...unit, personId: owner.id }]);

  const listingId = await idNamed(db, 'listings', 'Boulevard one-bed');
  await renewReportLink(db, accounts.agent, listingId);
  await proposePrice(db, accounts.agent, listingId, {
    amount: 2_040_000,
    note: 'Two like it sold for just over 2 million this month.',
  });
}

async function seedBuyers({ db, accounts: { agent } }: DemoSite): Promise<void> {
  for (const [lead, wanted] of [
    [
      'Demo Investor 7',
      { purpose: 'buy', maxBudget: 2_700_000, minBeds: 1, maxBeds: 2, categoryIds: [1] },
    ],
    ['Demo Buyer 5', { purpose: 'buy', minBudget: 2_000_000, maxBudget: 7_500_000, minBeds: 3 }],
  ] as const)
    await saveRequirement(
      db,
      agent,
      await idNamed(db, 'inquiries', lead),
      requirementInput.parse(wanted),
    );

  const inquiryId = await idNamed(db, 'inquiries', 'Demo Investor 7');
  const [liked, disliked] = [
    await idNamed(db, 'listings', 'Boulevard one-bed'),
    await idNamed(db, 'listings', 'Creek-view two-bed'),
  ];
  const id = await createShortlist(db, agent, {
    inquiryId,
    listingIds: [liked, disliked],
    note: 'Both let easily. Tell me which you would like to see.',
  });
  const token = (await shortlistLink.show(db, [id]))[0]?.token ?? '';
  await markListing(db, token, liked, { reaction: 'liked' });
  await markListing(db, token, disliked, {
    reaction: 'disliked',
    comment: 'I would rather have one that is ready.',
  });

  const act = { by: agent, at: hoursAgo(96) };
  const viewing = await bookViewing(db, act, inquiryId, {
    startsAt: hoursAgo(72).toISOString(),
    minutes: 30,
    place: null,
  });
  await recordOutcome(db, act, viewing.id, {
    outcome: 'interested',
    feedback: 'Liked the light. Found the kitchen dated.',
    isShared: true,
  });
  await addCalls(db, await idNamed(db, 'listings', 'High-floor two-bed'), 'new');
}

export async function seedClients(site: DemoSite): Promise<void> {
  await seedOwners(site);
  await seedBuyers(site);
}
