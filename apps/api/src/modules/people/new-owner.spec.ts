import { addClient, addDeal, byLink, succeed } from '../../testing/test-deals';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
const call = (route, body?) => succeed(site, 'agent', route, body);

it("gives a new owner none of the last one's offers and history, and gives them back to one who is put back", async () => {
  const { id: listingId } = await addPublicListing(site);
  const setOwner = async (ownerName, ownerPhone) =>
    (await call(`PUT /api/property/${listingId}/private`, { ownerName, ownerPhone })).contactId;
  const kindsFor = async (id) =>
    (await call(`GET /api/contacts/${id}/timeline`)).map(({ kind }) => kind).sort();
  async function totals() {
    const { link } = await call(`PUT /api/property/${listingId}/report/link`);
    const { inquiries, offers, viewings } = (await byLink(site, link, 'GET /api/links/report')).body
      .totals;
    return [inquiries, offers, viewings];
  }

  const first = await setOwner('First Owner', '050 555 0001');
  const inquiryId = await addClient(site, { propertyId: listingId });
  await call(`POST /api/enquiries/${inquiryId}/viewings`, { startsAt: '2026-03-01T08:00:00Z' });
  await addDeal(site, { listingId, inquiryId });
  expect([await setOwner('First Owner', '050 555 0009'), await totals()]).toEqual([
    first,
    [1, 1, 1],
  ]);

  const second = await setOwner('Somebody Else', '050 555 0002');
  expect([await totals(), await kindsFor(second), await kindsFor(first)]).toEqual([
    [0, 0, 0],
    ['instruction'],
    ['instruction', 'offer'],
  ]);
  expect([await setOwner('First Owner', '050 555 0009'), await totals()]).toEqual([
    first,
    [1, 1, 1],
  ]);
  expect((await call('GET /api/contacts?q=somebody')).content).toEqual([]);
});

it.each([
  ['office@example.com', '050 555 0011', '050 555 0012'],
  ['noemail@example.com', null, null],
])('takes another name for a new owner, though %s stays', async (ownerEmail, one, other) => {
  const { id } = await addPublicListing(site);
  const setOwner = async (owner) =>
    (await call(`PUT /api/property/${id}/private`, owner)).contactId;
  const first = await setOwner({ ownerName: 'Adel Seller', ownerPhone: one, ownerEmail });
  const { link } = await call(`PUT /api/property/${id}/report/link`);
  expect(await setOwner({ ownerName: 'Bea Buyer', ownerPhone: other })).not.toBe(first);
  expect((await call(`GET /api/contacts/${first}`)).name).toBe('Adel Seller');
  expect((await byLink(site, link, 'GET /api/links/report')).status).toBe(404);
});
