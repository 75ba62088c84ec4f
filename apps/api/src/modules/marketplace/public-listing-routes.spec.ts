import { ROLE } from '@agent-panel/domain/core';
import { addListing, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const PATH = '/api/public/properties';

describe('search', () => {
  const site = setUpSite();
  const find = async (query = '') =>
    (await site.call(null, `GET ${PATH}?${query}`)).body.content.map(({ name }) => name);

  beforeAll(async () => {
    const add = (name, amount, landArea, numOfBedrooms, [area, category, saleType], more = {}) =>
      addPublicListing(site, {
        name,
        amount,
        landArea,
        numOfBedrooms,
        address: 'Plot 1',
        area: { id: area },
        propertyCategory: { id: category },
        saleType: { id: saleType },
        ...more,
      });
    await add('Café', 60_000, 400, 0, [4, 1, 2], { address: 'Bloom Towers' });
    await add('Garden', 3_000_000, 5000, 6, [4, 2, 1]);
    await add('Quay', 1_500_000, null, 2, [5, 1, 1]);
    await add('Sold', 1, 1, 1, [5, 1, 1], { isSold: true });
    await add('Withdrawn', 1, 1, 1, [5, 1, 1], { isActive: false });
    await addListing(site, { name: 'Pending' });
  });

  it.each([
    ['', ['Quay', 'Garden', 'Café']],
    ['sort=price-asc', ['Café', 'Quay', 'Garden']],
    ['sort=price-desc', ['Garden', 'Quay', 'Café']],
    ['sort=largest', ['Garden', 'Café', 'Quay']],
    ['size=2&page=1', ['Café']],
    ['saleType=2', ['Café']],
    ['area=4&category=1', ['Café']],
    ['bedrooms=0', ['Café']],
    ['bedrooms=5', ['Garden']],
    ['minPrice=1500000&maxPrice=1500000', ['Quay']],
    ['q=CAFE', ['Café']],
    ['q=bloom', ['Café']],
    ['q=villa,+JVC', ['Garden']],
    ['q=apartments+dubai', ['Quay', 'Café']],
    [`q=${encodeURIComponent('مارينا')}`, ['Quay']],
    ['q=%25', []],
    ['q=pending&search=listingStatus.id==8', []],
  ])('answers ?%s', async (query, names) => {
    expect(await find(query)).toEqual(names);
  });

  it("narrows to one agent's listings", async () => {
    expect(await find(`agentId=${site.ids.agent}`)).toHaveLength(3);
    expect(await find(`agentId=${site.ids.agent2}`)).toEqual([]);
  });

  it.each([
    ['area=9999', 'Area must be one from its list.'],
    ['minPrice=cheap', 'Lowest price must be a number.'],
    ['sort=viewCount', 'Sort must be one of'],
    ['q=%00', 'null character'],
    ['size=201', 'Size must be at most 200.'],
  ])('refuses ?%s', async (query, message) => {
    const { status, body } = await site.call(null, `GET ${PATH}?${query}`);
    expect(status).toBe(400);
    expect(body.message).toContain(message);
  });
});

describe('one property', () => {
  const site = setUpSite();
  const view = (id, remoteAddress) =>
    site.call(null, `POST ${PATH}/${id}/views`, undefined, { remoteAddress });
  const inquire = (propertyId) =>
    site.call(null, 'POST /api/enquiries', {
      propertyId,
      name: 'Mona',
      email: 'mona@example.com',
      phone: '0501234567',
      message: 'Hello',
    });

  it('comes with its own FAQs and its agent, and with nothing private', async () => {
    const { id } = await addPublicListing(site);
    const other = await addPublicListing(site);
    for (const itemId of [id, other.id])
      await site.call('agent', 'POST /api/project-properties/faqs', {
        itemId,
        question: `Q${itemId}`,
        answer: 'A',
      });
    await site.db
      .updateTable('listings')
      .set({ rejectedOrBlockReason: 'SECRET', developerRejectReason: 'SECRET' })
      .execute();

    // Not even the agent's own token adds to a public answer.
    const { body } = await site.call('agent', `GET ${PATH}/${id}`);
    const { body: page } = await site.call('agent', `GET ${PATH}`);
    expect(body).toMatchObject({ agent: { name: 'Test agent' }, faqs: [{ question: `Q${id}` }] });
    expect(page.totalElements).toBe(2);
    expect(JSON.stringify([body, page])).not.toMatch(
      /SECRET|agent@example|reason|version|requestKey|password|ApprovalStatus/i,
    );
  });

  it('says that it is sold', async () => {
    const { id } = await addPublicListing(site, { isSold: true });
    expect((await site.call(null, `GET ${PATH}/${id}`)).body.isSold).toBe(true);
  });

  it.each([
    ['pending', () => addListing(site)],
    ['withdrawn', () => addPublicListing(site, { isActive: false })],
    [
      "a deactivated agent's",
      async () => {
        const id = await site.addAccount('leaver', ROLE.agent);
        const listing = await addPublicListing(site, {}, 'leaver');
        await site.db.updateTable('accounts').set({ isActive: 0 }).where('id', '=', id).execute();
        return listing;
      },
    ],
  ])('is nowhere to be found when it is %s', async (_state, add) => {
    const { id } = await add();
    expect((await site.call(null, `GET ${PATH}/${id}`)).status).toBe(404);
    expect((await view(id)).status).toBe(404);
    expect((await inquire(id)).status).toBe(404);
    expect((await site.call(null, `GET /property/${id}`)).body).not.toContain('og:');
    const { content } = (await site.call(null, `GET ${PATH}`)).body;
    expect(content.map((listing) => listing.id)).not.toContain(id);
  });

  it('counts a view once per visitor, and not as an edit', async () => {
    const { id, version, updatedAt } = await addPublicListing(site);
    const other = await addPublicListing(site);
    await view(other.id, '192.0.2.1');
    for (const address of ['192.0.2.1', '192.0.2.1', '192.0.2.2'])
      expect((await view(id, address)).status).toBe(204);
    await site.restart();
    const { body } = await site.call('agent', `GET /api/property/${id}`);
    expect(body).toMatchObject({ viewCount: 2, version, updatedAt });
  });
});
