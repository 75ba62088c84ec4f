import { addClient, byLink, contactOf, succeed } from '../../testing/test-deals';
import { addListing, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const open = (link) => byLink(site, link, 'GET /api/links/shortlist');
const mark = (link, id, change) =>
  byLink(site, link, `PATCH /api/links/shortlist/properties/${id}`, change);

async function sendTwo() {
  const inquiryId = await addClient(site);
  const listingIds = [
    (await addPublicListing(site, { name: 'First' })).id,
    (await addPublicListing(site, { name: 'Second' })).id,
  ].reverse();
  return {
    inquiryId,
    listingIds,
    ...(await succeed(site, 'agent', 'POST /api/shortlists', { inquiryId, listingIds })),
  };
}

it("takes the client's answers, and shows them to the agent on the timeline", async () => {
  const {
    link,
    inquiryId,
    listingIds: [second, first],
  } = await sendTwo();
  expect(link.path).toMatch(/^\/shortlist#[\w-]{43}$/);
  await mark(link, first, { reaction: 'disliked', comment: 'Too small' });
  await mark(link, second, { reaction: 'liked' });
  await mark(link, second, { wantsViewing: true });
  await mark(link, second, { wantsViewing: true });

  expect((await open(link)).body.items).toMatchObject([
    { listing: { name: 'Second' }, reaction: 'liked', wantsViewing: true },
    { listing: { name: 'First' }, reaction: 'disliked', wantsViewing: false },
  ]);
  const timeline = await succeed(
    site,
    'agent',
    `GET /api/contacts/${await contactOf(site, inquiryId)}/timeline`,
  );
  expect(
    timeline.map(({ kind, listingName, text }) => [kind, listingName, text].join()).sort(),
  ).toEqual([
    'disliked,First,Too small',
    'lead,,',
    'liked,Second,',
    'shortlist,,',
    'viewing-asked,Second,',
  ]);
  const { latest } = await succeed(site, 'agent', 'GET /api/notifications');
  expect(latest.filter(({ kind }) => kind === 'viewing-asked')).toMatchObject([
    { title: 'A client asks to view Second' },
  ]);
});

it("sends nothing that is not public, or is a rival's", async () => {
  const inquiryId = await addClient(site);
  for (const { id } of [await addListing(site), await addPublicListing(site, {}, 'agent2')])
    expect(
      (await site.call('agent', 'POST /api/shortlists', { inquiryId, listingIds: [id] })).status,
    ).toBe(400);
});

it('drops a listing that leaves the site, and takes no answer about one that was not sent', async () => {
  const {
    link,
    listingIds: [id],
  } = await sendTwo();
  await succeed(site, 'agent', 'PUT /api/property/availability', {
    listings: [{ id, availability: 'withdrawn' }],
  });
  expect((await open(link)).body.items).toHaveLength(1);
  expect((await mark(link, (await addPublicListing(site)).id, { reaction: 'liked' })).status).toBe(
    404,
  );
});

it('lasts 30 days or until it is ended, and the answers outlast it', async () => {
  const {
    id,
    link,
    inquiryId,
    listingIds: [listingId],
  } = await sendTwo();
  expect(Math.round((Date.parse(link.expiresAt) - Date.now()) / 86_400_000)).toBe(30);
  await mark(link, listingId, { reaction: 'liked' });
  await succeed(site, 'agent', `DELETE /api/shortlists/${id}/link`);

  expect([
    (await open(link)).status,
    (await mark(link, listingId, { reaction: null })).status,
  ]).toEqual([404, 404]);
  expect(
    (await succeed(site, 'agent', `GET /api/enquiries/${inquiryId}/client`)).shortlists,
  ).toMatchObject([{ link: null, items: [{ reaction: 'liked' }, { reaction: null }] }]);
});
