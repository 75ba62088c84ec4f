import {
  addBooking,
  addClient,
  addDeal,
  addSoldProject,
  inDays,
  moveDeal,
  succeed,
} from '../../testing/test-deals';
import { addMember } from '../../testing/test-firms';
import { addProject, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const get = (path, account = 'agent') => succeed(site, account, `GET /api/${path}`);
const open = (body, account = 'agent') =>
  site.call(account, 'POST /api/deals', { price: 1000, ...body });
const unit = { building: 'Creek Rise', number: '12-04' };

beforeAll(async () => {
  await addMember(site, 'seller');
  await addMember(site, 'coordinator', { role: 'coordinator' });
});

it('wants a listing or a unit, and a kind that suits the listing', async () => {
  const { id: listingId } = await addPublicListing(site);
  for (const body of [{}, { listingId, unit }, { listingId, kind: 'lease' }])
    expect((await open(body)).body.errors).toMatchObject([{ field: 'listingId' }]);
  expect((await open({ listingId })).body).toMatchObject({ kind: 'resale', unit: null });
});

it("takes an off-plan sale's developer and instalments from a project that only its firm sees", async () => {
  const { id: projectId } = await addSoldProject(site, {}, 'coordinator');
  expect((await site.call('seller', 'POST /api/agency/projects', { name: 'Mine' })).status).toBe(
    403,
  );
  for (const account of ['agent', 'admin', 'developer', 'agency2'])
    expect((await site.call(account, `GET /api/project/${projectId}`)).status).toBe(404);
  expect((await open({ unit, projectId })).status).toBe(400);

  const deal = await addBooking(site, { projectId, developerName: undefined }, 'seller');
  await succeed(site, 'seller', `PATCH /api/deals/${deal.id}`, { bookedOn: '2026-01-31' });
  expect(deal).toMatchObject({ developerName: 'Quay Properties', commission: { fee: 40_000 } });
  expect((await get(`deals/${deal.id}/money`, 'seller')).instalments).toMatchObject([
    { payer: 'developer', amount: 20_000, dueOn: '2026-01-31' },
    { payer: 'developer', amount: 20_000, dueOn: '2026-04-30' },
  ]);
  expect(
    await addSoldProject(site, { projectId: await addProject(site) }, 'coordinator'),
  ).toMatchObject({ isOwn: false, developerName: 'Test developer' });
});

it('keeps the won date through a reopening', async () => {
  const deal = await addDeal(site);
  expect((await moveDeal(site, deal, 'won', { wonOn: inDays(1) })).status).toBe(400);
  await moveDeal(site, deal, 'won', { wonOn: inDays(-40) });
  await moveDeal(site, deal, 'contract');
  expect((await moveDeal(site, deal, 'won')).body.closedOn).toBe(inDays(-40));
});

it("resolves only the present client's lead, also once the fee is paid", async () => {
  const [wrong, right] = [await addClient(site), await addClient(site)];
  const deal = await addDeal(site, { inquiryId: wrong });
  await moveDeal(site, deal, 'won');
  await succeed(site, 'agent', `PUT /api/deals/${deal.id}/payment`, { paidOn: inDays(0) });
  await succeed(site, 'agent', `PATCH /api/deals/${deal.id}`, { inquiryId: right });
  expect([
    (await get(`enquiries/${wrong}`)).status,
    (await get(`enquiries/${right}`)).status,
  ]).toEqual(['IN_PROGRESS', 'RESOLVED']);
});

it('lets no second deal win a deleted listing, or the same unit', async () => {
  const first = await addDeal(site);
  const second = await addDeal(site, { listingId: first.listingId });
  await moveDeal(site, first, 'won');
  await succeed(site, 'agent', `DELETE /api/property/${first.listingId}`);
  expect((await moveDeal(site, second, 'won')).status).toBe(409);

  const twins = [
    await open({ unit }),
    await open({ unit: { building: 'creek rise', number: '1204' } }),
  ];
  const answers = await Promise.all(twins.map(({ body }) => moveDeal(site, body, 'won')));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

it('tenants a home by its lease, renews it, and advertises it at no reopening', async () => {
  const { id: listingId } = await addPublicListing(site, { saleType: { id: 2 }, amount: 60_000 });
  const home = async () => {
    const { occupancy, tenancyEnd, currentRent } = await get(`property/${listingId}/private`);
    return [(await get(`property/${listingId}`)).availability, occupancy, tenancyEnd, currentRent];
  };
  const reminders = async ({ id }) =>
    (await get('tasks?size=50')).content.filter(({ dealId }) => dealId === id);
  const lease = await addDeal(site, { kind: 'lease', listingId, price: 60_000 });
  expect((await moveDeal(site, lease, 'won')).body.errors).toMatchObject([{ field: 'tenancy' }]);
  const tenancy = { startsOn: inDays(-304), endsOn: inDays(60), cheques: 4, deposit: 3000 };
  const first = ['rented', 'tenanted', inDays(60), 60_000];
  for (const stage of ['won', 'offer', 'won']) {
    expect((await moveDeal(site, lease, stage, { tenancy })).status).toBe(200);
    expect(await home()).toEqual(first);
  }
  expect((await get('renewals')).content).toMatchObject([{ listingId, noticeBy: inDays(-30) }]);

  const renewal = await succeed(site, 'agent', 'POST /api/renewals', { listingId });
  expect((await succeed(site, 'agent', 'POST /api/renewals', { dealId: lease.id })).id).toBe(
    renewal.id,
  );
  expect(renewal).toMatchObject({
    price: 60_000,
    tenancy: { startsOn: inDays(61), deposit: 3000 },
  });
  expect((await moveDeal(site, renewal, 'won', { tenancy })).status).toBe(400);
  await moveDeal(site, renewal, 'won', {
    tenancy: { ...renewal.tenancy, rent: 63_000, cheques: 2 },
  });
  expect(await home()).toEqual(['rented', 'tenanted', renewal.tenancy.endsOn, 63_000]);
  expect((await reminders(renewal)).map(({ title }) => title)).toEqual([
    'Rent cheque 1/2: AED 31,500',
    'Rent cheque 2/2: AED 31,500',
  ]);
  expect((await get('renewals')).content).toEqual([]);

  for (const stage of ['offer', 'lost']) {
    await moveDeal(site, renewal, stage, { reason: 'Leaving' });
    expect([await home(), await reminders(renewal)]).toEqual([first, []]);
  }
  await moveDeal(site, lease, 'lost', { reason: 'Never signed' });
  expect(await home()).toEqual(['available', null, null, null]);
});

it("gives a unit's lease the notice of its emirate", async () => {
  const { body } = await open({ kind: 'lease', unit: { ...unit, emirate: 'Abu Dhabi' } }, 'agent2');
  const endsOn = `${inDays(60).slice(0, 8)}15`;
  await moveDeal(site, body, 'won', { tenancy: { startsOn: inDays(-9), endsOn } }, 'agent2');
  const twoMonthsBefore = new Date(endsOn);
  twoMonthsBefore.setUTCMonth(twoMonthsBefore.getUTCMonth() - 2);
  expect((await get('renewals', 'agent2')).content).toMatchObject([
    { dealId: body.id, noticeBy: twoMonthsBefore.toISOString().slice(0, 10) },
  ]);
});

it('renews the tenancy of a home that is for sale, and leaves it on sale', async () => {
  const { id: listingId } = await addPublicListing(site);
  const describeHome = (details) =>
    succeed(site, 'agent', `PUT /api/property/${listingId}/private`, details);
  await describeHome({ occupancy: 'tenanted', tenancyEnd: inDays(30) });
  expect((await site.call('agent', 'POST /api/renewals', { listingId })).status).toBe(409);
  await describeHome({ currentRent: 90_000 });
  const renewal = await succeed(site, 'agent', 'POST /api/renewals', { listingId });
  expect((await moveDeal(site, renewal, 'won')).body).toMatchObject({
    kind: 'lease',
    price: 90_000,
  });
  expect((await get(`property/${listingId}/private`)).tenancyEnd).toBe(renewal.tenancy.endsOn);
  expect((await get(`property/${listingId}`)).availability).toBe('available');
  await moveDeal(site, await addDeal(site, { listingId }), 'won');
  expect((await get(`property/${listingId}`)).availability).toBe('sold');
});

it('takes units of one name in two projects for two homes', async () => {
  for (const name of ['North Bay', 'South Bay']) {
    const { id: projectId } = await addSoldProject(site, { name });
    const { body } = await open({ projectId, unit: { building: 'Tower A', number: '101' } });
    expect((await moveDeal(site, body, 'won')).status).toBe(200);
  }
});

it("lets a lead be about one of the firm's projects, in place of a listing", async () => {
  const { id: aboutProjectId, name } = await addSoldProject(site, { name: 'Zephyr Bay' });
  const { id: propertyId } = await addPublicListing(site);
  const id = await addClient(site, { aboutProjectId });
  const correct = async (body) =>
    (await site.call('agent', `PATCH /api/enquiries/${id}/details`, body)).body;
  const aboutIt = {
    aboutProjectId,
    projectId: aboutProjectId,
    propertyId: null,
    propertyName: name,
  };
  expect((await get('enquiries/search?q=zephyr')).content).toMatchObject([{ id, ...aboutIt }]);
  expect(await correct({ name: 'Rana Corrected' })).toMatchObject(aboutIt);
  expect(await correct({ propertyId })).toMatchObject({ propertyId, aboutProjectId: null });
  expect((await correct({ propertyId, aboutProjectId })).errors).toMatchObject([
    { field: 'aboutProjectId' },
  ]);
  expect(await correct({ aboutProjectId })).toMatchObject(aboutIt);
  expect(await correct({ aboutProjectId: null })).toMatchObject({
    projectId: null,
    propertyName: '',
  });
  await expect(addClient(site, { aboutProjectId }, 'agent2')).rejects.toThrow('400');
});
