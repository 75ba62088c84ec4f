import sharp from 'sharp';
import { createAccount } from '../modules/accounts';
import { passOnChanges } from '../modules/listings';
import { storeUpload } from '../modules/media';
import { takeSiteTurn } from '../platform/database/take-turn';
import type { Storage } from '../platform/storage/open-storage';
import { DEMO_ACCOUNTS, type DemoAccount } from './demo-accounts';
import { seedDrafts } from './demo-adverts';
import { seedCompliance } from './demo-compliance';
import { seedDeveloper } from './demo-developer';
import { seedFaqs } from './demo-faqs';
import { seedAgencies } from './demo-agencies';
import { seedBrokerage } from './demo-brokerage';
import { seedClients } from './demo-clients';
import { seedDeals } from './demo-deals';
import { seedInquiries } from './demo-inquiries';
import { seedLeads } from './demo-leads';
import { seedLease } from './demo-lease';
import { seedListings } from './demo-listings';
import { seedOffPlan } from './demo-off-plan';
import { seedPortals } from './demo-portals';
import { seedProfile } from './demo-profile';
import { trimNotifications } from '../modules/notifications';
import { seedProjects } from './demo-projects';
import type { DemoSite } from './demo-site';

const PARTS: ((site: DemoSite) => Promise<void>)[] = [
  // In order: a part may use what those before it wrote.
  seedProjects,
  seedListings,
  seedDrafts,
  seedFaqs,
  seedProfile,
  seedDeveloper,
  seedAgencies,
  seedInquiries,
  seedLeads,
  seedBrokerage,
  seedPortals,
  seedDeals,
  seedOffPlan,
  seedLease,
  seedClients,
  seedCompliance,
];

async function createDemoSite({ db, files }: Storage, password: string): Promise<DemoSite> {
  const accounts = {} as DemoSite['accounts'];
  for (const [key, account] of Object.entries(DEMO_ACCOUNTS)) {
    const id = await createAccount(db, { ...account, password });
    accounts[key as DemoAccount] = {
      id,
      roleId: account.roleId,
      sessionId: 'demo',
    };
  }

  const urls = new Map<string, string>();
  async function picture(svg: string): Promise<string> {
    const known = urls.get(svg);
    if (known) return known;
    const bytes = await sharp(Buffer.from(svg)).jpeg({ quality: 95 }).toBuffer();
    const { url } = await storeUpload(
      { db, files },
      {
        ownerId: accounts.admin.id,
        kind: 'main',
        name: 'demo.jpg',
        source: bytes,
        size: bytes.length,
      },
    );
    urls.set(svg, url);
    return url;
  }
  return { db, accounts, picture };
}

/** Writes the demo, whole or not at all, into a database without accounts. Returns whether this is a demo site. */
export function seedDemo({ db, files, settings }: Storage, password: string): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    // A second instance waits here until the first has seeded.
    await takeSiteTurn(trx);
    const first = await trx
      .selectFrom('accounts')
      .select('email')
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (first) return first.email === DEMO_ACCOUNTS.agent.email;

    const site = await createDemoSite({ db: trx, files, settings }, password);
    for (const seed of PARTS) await seed(site);
    // The stock was there before the clients, so its approvals are no news to them.
    await passOnChanges.clear(trx);
    await trimNotifications(trx);
    return true;
  });
}
