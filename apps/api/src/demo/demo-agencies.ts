import { randomUUID } from 'node:crypto';
import { ROLE } from '@agent-panel/domain/core';
import { createAccount } from '../modules/accounts';
import { answerInvitation, createInvitation } from '../modules/firms';
import { changeSettingsOf } from '../modules/firms';
import { readFront, saveFront } from '../modules/marketplace';
import { updateProfile } from '../modules/profiles';
import { hoursAgo } from './demo-clock';
import { demoArea } from './demo-places';
import type { DemoSite } from './demo-site';
import { agencyLogo, skylineCover } from './pictures/branding';

async function describeAgency(
  { db, picture }: DemoSite,
  id: number,
  seed: number,
  areas: [string, ...string[]],
): Promise<void> {
  const home = demoArea(areas[0]);
  await updateProfile(db, id, {
    description: `A demo brokerage for sales and leasing in and around ${home.name}. It does not exist.`,
    address: `Office ${seed + 1}01, ${home.name}, ${home.emirate}`,
    businessEmail: `office${seed + 1}@example.com`,
    contactNumber1: `+971 4 200 000${seed}`,
    whatsappNumber: `+971 50 000 020${seed}`,
    webUrl: 'https://example.com',
    linkedinUrl: 'https://example.com/linkedin',
    instagramUrl: 'https://example.com/instagram',
    orn: `DEMO-10${seed}`,
    industryStartYear: 2008 + 4 * seed,
    areas: areas.map((name) => demoArea(name).id),
    profilePicture: await picture(agencyLogo(seed)),
    coverImageURL: await picture(skylineCover(seed + 1)),
  });
}

/** The second agent is in the demo agency's team. The first has two invitations to answer, and has turned one down. */
export async function seedAgencies(site: DemoSite): Promise<void> {
  const { db } = site;
  const { agent, agent2, agency } = site.accounts;
  const addAgency = (name: string, email: string): Promise<number> =>
    createAccount(db, { name, email, roleId: ROLE.agency, password: randomUUID() });
  const invite = (agencyId: number, agentId: number, days: number): Promise<number> =>
    createInvitation(db, { agencyId, agentId }, hoursAgo(days * 24));

  const harbour = await addAgency('Demo Harbour Homes', 'harbour@example.com');
  const dune = await addAgency('Demo Dune Estates', 'dune@example.com');
  for (const id of [agency.id, harbour, dune])
    await changeSettingsOf(db, id, { requiresPermit: false });
  await describeAgency(site, agency.id, 0, ['Business Bay', 'Downtown', 'The Greens']);
  await describeAgency(site, harbour, 1, ['Marina', 'JBR']);
  await describeAgency(site, dune, 2, ['Arabian Ranches', 'Town Square']);

  await saveFront(db, agency.id, {
    ...(await readFront(db, agency.id)),
    isShown: true,
    aboutAr: 'شركة وساطة تجريبية للبيع والتأجير في الخليج التجاري وما حوله. لا وجود لها في الواقع.',
    licence: 'DEMO-2008',
  });

  await answerInvitation(db, agent2.id, await invite(agency.id, agent2.id, 40), 'ACCEPTED');
  await answerInvitation(db, agent.id, await invite(dune, agent.id, 21), 'REJECTED');
  await invite(harbour, agent.id, 5);
  await invite(agency.id, agent.id, 1);
}
