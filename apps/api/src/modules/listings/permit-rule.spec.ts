import { ROLE } from '@agent-panel/domain/core';
import { runDueJobs } from '../../platform/jobs/job-worker';
import { fileForm } from '../../testing/test-files';
import { joinFirm } from '../../testing/test-firms';
import { sendImport } from '../../testing/test-imports';
import { addPublicListing } from '../../testing/test-listings';
import { addAdvert, placementOf } from '../../testing/test-portals';
import { setUpSite } from '../../testing/test-site';
import { visibleListings } from './listing-queries';
import { isPublic } from './listing-visibility';
import { placeListings } from './place-listings';

const site = setUpSite();

async function isShown(id) {
  const hasPage = (await site.call(null, `GET /api/public/properties/${id}`)).status === 200;
  const listed = site.db.selectFrom('listings').select('id').where('id', '=', id).where(isPublic());
  expect(await listed.execute()).toEqual(hasPage ? [{ id }] : []);
  return hasPage;
}

beforeAll(() => joinFirm(site, 'agent'));

it('is on for a new firm', async () => {
  await site.call('admin', 'POST /api/admin/agencies', {
    name: 'New Firm',
    email: 'new@example.com',
    roleId: ROLE.agency,
  });
  expect((await site.call('admin', 'GET /api/agency')).body.requiresPermit).toBe(true);
});

it.each([
  [{ area: { id: 5 } }, false],
  [{ address: 'Somewhere, Abu Dhabi' }, false],
  [{ area: { id: 5 }, permitAuthority: 'EXEMPT' }, false],
  [{ area: { id: 5 }, permitNumber: '71' }, true],
  [{ area: { id: 11 } }, true],
  [{ address: 'JAFZA South, Dubai' }, true],
  [{ area: { id: 5 }, subCommunity: 'JAFZA South' }, true],
  [{ address: 'DIFC, Dubai' }, true],
  [{ address: 'Al Majaz, Sharjah' }, true],
])("with the firm's rule on, a listing with %j is public: %s", async (fields, isOnSite) => {
  const { id } = await addPublicListing(site, fields);
  const alone = await addPublicListing(site, { ...fields, permitNumber: null }, 'agent2');
  await site.call('agency', 'PATCH /api/agency', { requiresPermit: true });
  expect([await isShown(id), await isShown(alone.id)]).toEqual([isOnSite, true]);
  await site.call('agency', 'PATCH /api/agency', { requiresPermit: false });
  expect(await isShown(id)).toBe(true);
});

it('reads one listing without going through the others that lack a permit', () => {
  const { sql } = visibleListings(site.db, null).compile();
  expect(sql.match(/from "?listings/g)).toHaveLength(1);
});

it('tells the portals of a missing permit, and blames no agent', async () => {
  await site.call('agency', 'PATCH /api/agency', { requiresPermit: true });
  const fields = { address: 'Dubai Road, Al Majaz, Sharjah', permitNumber: null };
  const { id } = await addAdvert(site, 'agent', fields);
  expect((await placementOf(site, 'agent', id, 'bayut')).problems).toMatchObject([
    { field: 'permitNumber' },
  ]);
});

it('places a stored listing by its address, and an earlier export of it is still current', async () => {
  await site.addAccount('keeper', ROLE.agent);
  const added = [];
  for (const address of ['Bay Square, Business Bay', 'Al Karama, Ajman'])
    added.push(await addPublicListing(site, { address, landArea: 900 }, 'keeper'));
  const { bytes } = await site.call('keeper', 'GET /api/property/export-csv');
  await placeListings.queue(site.db, { after: 0 });
  await runDueJobs(site.app);
  const read = async ({ id }) => (await site.call('keeper', `GET /api/property/${id}`)).body;
  expect([await read(added[0]), await read(added[1])]).toMatchObject([
    { area: { id: 3 }, isPublic: true },
    { area: null },
  ]);
  expect(
    (await sendImport(site, fileForm(bytes, 'export.csv', 'text/csv'), 'keeper')).body,
  ).toMatchObject({ unchanged: 2, leftOut: 0 });
});
