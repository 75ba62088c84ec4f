import { sql } from 'kysely';
import { addClient, succeed } from '../testing/test-deals';
import { addPublicListing } from '../testing/test-listings';
import { overview } from '../testing/test-portals';
import { PASSWORD, setUpSite } from '../testing/test-site';

const site = setUpSite();

it('leaves nothing in the database that opens a link or makes a sign-in code', async () => {
  const { id } = await addPublicListing(site);
  const asAgent = (route, body?) => succeed(site, 'agent', route, body);
  const shortlist = { inquiryId: await addClient(site), listingIds: [id] };
  const secrets = [
    await asAgent('PUT /api/calendar-address'),
    await asAgent(`PUT /api/property/${id}/report/link`),
    await asAgent('POST /api/shortlists', shortlist),
    await asAgent('PUT /api/auth/second-factor/secret', { password: PASSWORD }),
    (await overview(site, 'agency')).feeds,
  ].map((answer) => JSON.stringify(answer).match(/[\w-]{32,}/g) ?? []);

  let dump = '';
  for (const { name } of await site.db.introspection.getTables())
    dump += JSON.stringify((await sql`select * from ${sql.table(name)}`.execute(site.db)).rows);

  expect(secrets.map((found) => found.length > 0)).toEqual([true, true, true, true, true]);
  expect(secrets.flat().filter((secret) => dump.includes(secret))).toEqual([]);
});
