import { joinFirm } from '../../testing/test-firms';
import { addInquiry, INQUIRY } from '../../testing/test-inquiries';
import { addListing, addProjectListing, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

describe('searching', () => {
  const site = setUpSite();
  const search = async (query, account = 'agent') =>
    (await site.call(account, `GET /api/enquiries/search?${new URLSearchParams(query)}`)).body;
  const names = async (query, account) =>
    (await search(query, account)).content.map(({ name }) => name);

  beforeAll(async () => {
    await addInquiry(site, { name: 'Zoë', phone: '+971501234567', email: 'zed@example.org' });
    const closed = await addInquiry(site, { name: 'أحمد', message: 'Is 10% down enough?' });
    const started = await addInquiry(site, { name: 'adam' });
    await site.call('agent', `PATCH /api/enquiries/${closed}`, { status: 'CLOSED' });
    await site.call('agent', `PATCH /api/enquiries/${started}`, { status: 'IN_PROGRESS' });
  });

  it.each([
    'zoe',
    'ZED@',
    '050 123',
    '0501234567',
    '+97150 123',
    '00971-50-1234567',
    '971501',
    '+971 (0)50 123',
    '٠٥٠١٢٣',
    '\u202a+971 50\u202c',
    '4567',
  ])('finds one inquiry by "%s"', async (q) => {
    expect(await names({ q })).toEqual(['Zoë']);
  });

  it.each(['احمد', '%', 'DOWN enough'])('finds another by "%s"', async (q) => {
    expect(await names({ q })).toEqual(['أحمد']);
  });

  it('filters, sorts and pages, while the counts cover everything', async () => {
    expect(await names({ status: 'PENDING' })).toEqual(['adam', 'Zoë']);
    expect(await names({ sort: 'status', direction: 'asc' })).toEqual(['Zoë', 'adam', 'أحمد']);
    expect(await names({ sort: 'name', direction: 'asc', size: 1, page: 1 })).toEqual(['Zoë']);
    expect(await search({ status: 'FINISHED' })).toMatchObject({
      totalElements: 1,
      counts: { total: 3, pending: 2, resolved: 1, urgent: 1 },
    });
  });

  it.each(['agent2', 'agency', 'developer'])("shows %s none of the agent's", async (account) => {
    expect(await search({ q: '050', agentId: site.ids.agent }, account)).toMatchObject({
      content: [],
      counts: { total: 0 },
    });
    expect((await site.call(account, 'GET /api/enquiries')).body).toEqual([]);
  });
});

describe('receiving', () => {
  const site = setUpSite();
  const ask = (fields) => site.call(null, 'POST /api/enquiries', { ...INQUIRY, ...fields });

  it("reaches the listing's agent, agency and developer, and outlives the listing", async () => {
    await joinFirm(site, 'agent');
    const { id: propertyId, name } = await addProjectListing(site);
    await site.call('developer', `PUT /api/property/developer/approve/${propertyId}`);
    await site.call('admin', `PUT /api/property/status/${propertyId}`, { id: 1 });
    const { id } = (await ask({ propertyId, status: 'CLOSED' })).body;
    await site.call('agent', `DELETE /api/property/${propertyId}`);

    for (const role of ['agent', 'agency', 'developer']) {
      const { body } = await site.call(role, `GET /api/enquiries/${role}/${site.ids[role]}`);
      expect(body).toMatchObject([
        { id, status: 'NEW', phone: '+971 55 000 0000', propertyId: null, propertyName: name },
      ]);
    }
  });

  it('keeps a note until it is cleared', async () => {
    const route = `PATCH /api/enquiries/note/${await addInquiry(site)}`;
    expect((await site.call('agent', route, { note: 'Call at 5' })).body.note).toBe('Call at 5');
    expect((await site.call('agent', route, {})).status).toBe(400);
    expect((await site.call('agent', route, { note: '' })).body.note).toBeNull();
  });

  it('refuses a listing that is not public, and names wrong fields', async () => {
    const propertyId = (await addListing(site)).id;
    expect((await ask({ propertyId })).status).toBe(404);
    const { body } = await ask({ propertyId, email: 'buyer', phone: '05', message: '' });
    expect(body.errors.map(({ field }) => field)).toEqual(['email', 'phone', 'message']);
  });

  it('takes 20 from one address, then asks it to wait', async () => {
    await site.db.deleteFrom('rateLimits').execute();
    const propertyId = (await addPublicListing(site)).id;
    for (let sent = 0; sent < 20; sent += 1) expect((await ask({ propertyId })).status).toBe(201);
    expect((await ask({ propertyId })).status).toBe(429);
  });
});
