import { dubaiDate } from '@agent-panel/domain/listings';
import { addListing, addPublicListing, search } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const inDays = (days) => dubaiDate(new Date(), days);

const setAvailability = (site, id, availability, agent = 'agent') =>
  site.call(agent, `PUT /api/property/availability/${id}`, { availability });

describe('by default', () => {
  const site = setUpSite();
  const read = async (account, id) => (await site.call(account, `GET /api/property/${id}`)).body;

  /** Whether each way in shows the listing to someone outside it. */
  async function sightings({ id, name, agentId }) {
    const isOk = async (...call) => (await site.call(...call)).status < 300;
    const total = async (...call) => (await site.call(...call)).body.totalElements === 1;
    const inquiry = { name: 'Sam', email: 'sam@example.com', phone: '0501234567', message: 'Hi' };
    return {
      record: await isOk(null, `GET /api/property/${id}`),
      page: await isOk(null, `GET /api/public/properties/${id}`),
      search: await total(null, `GET /api/public/properties?agentId=${agentId}`),
      preview: (await site.call(null, `GET /property/${id}`)).body.includes(name),
      inquiry: await isOk(null, 'POST /api/enquiries', { ...inquiry, propertyId: id }),
      faqs: await total('agent2', `GET /api/project-properties/faqs/search?search=itemId==${id}`),
      colleague: await total('agent2', `GET /api/property/search?search=id==${id}`),
      filter: await total('admin', `GET /api/property/search?search=id==${id};isPublic==1`),
      flag: (await read('admin', id)).isPublic,
    };
  }

  const expire = (id) =>
    site.db
      .updateTable('listings')
      .set({ permitExpiry: inDays(-1) })
      .where('id', '=', id)
      .execute();
  const deactivate = (id) =>
    site.db.updateTable('accounts').set({ isActive: 0 }).where('id', '=', id).execute();

  it.each([
    ['expired', ({ id }) => expire(id)],
    ['withdrawn', ({ id }, agent) => setAvailability(site, id, 'withdrawn', agent)],
    ['deactivated', ({ agentId }) => deactivate(agentId)],
  ])('a listing leaves every public place at once: %s', async (agent, leave) => {
    await site.addAccount(agent, 5);
    const listing = await addPublicListing(site, { permitExpiry: inDays(1) }, agent);
    const faq = { faqType: 'PROPERTY', itemId: listing.id, question: 'Pets?', answer: 'Yes' };
    await site.call(agent, 'POST /api/project-properties/faqs', faq);
    const where = async (isSeen) =>
      Object.entries(await sightings(listing)).filter(([, seen]) => seen === isSeen);

    expect(await where(false)).toEqual([]);
    await leave(listing, agent);
    expect(await where(true)).toEqual([]);
  });

  it('availability changes with no new review, and enters the history once', async () => {
    const listing = await addPublicListing(site, { saleType: { id: 2 } });
    await setAvailability(site, listing.id, 'rented');
    expect((await setAvailability(site, listing.id, 'rented')).body).toMatchObject({
      availability: 'rented',
      isSold: true,
      isPublic: true,
      approvedTime: listing.approvedTime,
    });
    const history = await read('agent', `${listing.id}/history`);
    expect(history.map(({ type }) => type)).toEqual(['rented', 'admin-approve', 'submit']);
    expect((await site.call('agent', 'PUT /api/property', listing)).status).toBe(409);
    expect((await setAvailability(site, listing.id, 'gone')).status).toBe(400);
  });

  it('a permit is shared only while the other listing is live, and outsiders are not told', async () => {
    const first = await addPublicListing(site, { permitNumber: '0012-ab' }, 'agent2');
    expect(first.permitProblem).toBeNull();
    const second = await addPublicListing(site, { permitNumber: '0012-AB' });
    expect(second).toMatchObject({ permitProblem: 'shared', permitSharedWith: first.id });
    expect((await search(site, 'agent2', `id==${first.id}`)).body.content).toMatchObject([
      { permitSharedWith: second.id },
    ]);
    expect(await read(null, second.id)).not.toHaveProperty('permitProblem');

    await setAvailability(site, first.id, 'sold', 'agent2');
    expect((await read('agent', second.id)).permitProblem).toBeNull();
  });

  it('lists are searched by reference, permit or address, and sorted', async () => {
    const agentId = await site.addAccount('sorter', 5);
    for (const fields of [
      { name: 'b', amount: 3, reference: 'X-2', address: 'Résidence Élan' },
      { name: 'C', amount: 1, reference: 'x-3', permitNumber: '007', permitExpiry: '2099-01-02' },
      { name: 'a', amount: 2, reference: 'X-1', permitExpiry: '2099-01-01' },
    ])
      await addListing(site, fields, 'sorter');
    const names = async (text, sort = 'newest') => {
      const filter = `agentId==${agentId};keywords=like="*${text}*"`;
      const { body } = await search(site, 'sorter', filter, { sort });
      return body.content.map(({ name }) => name).join('');
    };

    expect(await Promise.all(['X-3', '007', 'elan', 'a x-1'].map((text) => names(text)))).toEqual([
      'C',
      'C',
      'b',
      'a',
    ]);
    const orders = {
      newest: 'aCb',
      oldest: 'bCa',
      changed: 'aCb',
      'price-asc': 'Cab',
      'price-desc': 'baC',
      name: 'abC',
      reference: 'abC',
      'permit-expiry': 'aCb',
    };
    for (const [sort, order] of Object.entries(orders))
      expect([sort, await names('x-', sort)]).toEqual([sort, order]);
    expect((await search(site, 'sorter', '', { sort: 'id;drop' })).status).toBe(400);
  });
});

describe('with REQUIRE_PERMIT', () => {
  const site = setUpSite({ REQUIRE_PERMIT: 'true' });

  it.each([
    [{}, 'without an advertising permit'],
    [{ permitNumber: '1', permitExpiry: inDays(-1) }, 'has expired'],
    [{ permitAuthority: 'EXEMPT' }, 'Public'],
    [{ permitNumber: '2' }, 'Public'],
    [{ permitNumber: '2' }, 'used by another live listing'],
  ])('approving %j gives "%s"', async (fields, outcome) => {
    const answer = await addPublicListing(site, fields);
    expect(answer.message ?? answer.listingStatus.name).toContain(outcome);
  });
});
