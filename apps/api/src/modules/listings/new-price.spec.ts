import { writeCsv } from '@agent-panel/validation/import';
import { fileForm } from '../../testing/test-files';
import { sendImport } from '../../testing/test-imports';
import { addListing, addProject, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const reprice = (listings, amount, keepLive = true) =>
  site.call('agent', 'PUT /api/property/prices', {
    listings: [listings].flat().map(({ id }) => ({ id, amount })),
    keepLive,
  });
const reject = ({ id }) => site.call('admin', `PUT /api/property/reject/${id}`, { reason: 'No' });
const lastSent = async ({ id }) =>
  (await site.call('agent', `GET /api/property/${id}?withPendingEdit=true`)).body;
const editLive = (listing, fields) =>
  site.call('agent', 'PUT /api/property', { ...listing, ...fields, keepLive: true });

describe('a price that is sent again', () => {
  it('goes back to review, once, if it was rejected', async () => {
    const listing = await addPublicListing(site);
    await reprice(listing, 900_000);
    await reject(listing);
    expect((await reprice(listing, 900_000)).body).toMatchObject({ waiting: 1 });
    expect((await lastSent(listing)).pendingEdit.listingStatus.id).toBe(8);
    expect((await reprice(listing, 900_000)).body).toMatchObject({ unchanged: 1 });
  });

  it('takes a rejected listing back to review', async () => {
    const listing = await addListing(site);
    await reject(listing);
    expect((await reprice(listing, listing.amount)).body).toMatchObject({ changed: 1 });
    expect((await lastSent(listing)).listingStatus.id).toBe(8);
  });

  it('leaves rejected changes that were not about the price', async () => {
    const listing = await addPublicListing(site);
    await editLive(listing, { name: 'Renamed' });
    await reject(listing);
    expect((await reprice(listing, listing.amount)).body).toMatchObject({ unchanged: 1 });
  });

  it('replaces the listing that it waited beside, without keepLive', async () => {
    const listing = await addPublicListing(site);
    await reprice(listing, 900_000);
    await reprice(listing, 900_000, false);
    expect(await lastSent(listing)).toMatchObject({ amount: 900_000, pendingEdit: null });
  });
});

describe('the ROI', () => {
  it('waits with the new price, and is as stated when the price is changed back', async () => {
    const listing = await addPublicListing(site, { amount: 2_000_000, roi: 6.125 });
    await reprice(listing, 1_750_000);
    expect((await lastSent(listing)).roi).toBe(7);
    expect((await site.call(null, `GET /api/property/${listing.id}`)).body.roi).toBe(6.125);
    await reprice(listing, 2_000_000);
    expect(await lastSent(listing)).toMatchObject({ roi: 6.125, pendingEdit: null });
  });

  it('goes on from one that the agent has stated since', async () => {
    const listing = await addPublicListing(site, { amount: 2_000_000, roi: 6 });
    await editLive(listing, { roi: 4 });
    await reprice(listing, 1_000_000);
    expect((await lastSent(listing)).roi).toBe(8);
  });

  it("is cleared with a new rent, and stays the project's in a unit", async () => {
    const rental = await addListing(site, { saleType: { id: 2 }, roi: 6 });
    const unit = await addListing(site, { projectIdOfThis: await addProject(site, { roi: 7 }) });
    await reprice([rental, unit], 95_000);
    expect([(await lastSent(rental)).roi, (await lastSent(unit)).roi]).toEqual([null, 7]);
  });
});

describe('a pending reference', () => {
  async function renamed(reference) {
    const listing = await addPublicListing(site);
    await editLive(listing, { reference });
    return listing;
  }

  it('goes along with a price that replaces the listing', async () => {
    const listing = await renamed('NEW-1');
    await reprice(listing, 900_000, false);
    expect(await lastSent(listing)).toMatchObject({ reference: 'NEW-1', pendingEdit: null });
  });

  it('goes along with an import that replaces the listing', async () => {
    const listing = await renamed('NEW-2');
    const file = writeCsv([
      ['reference', 'amount'],
      [listing.reference, '900000'],
    ]);
    const mapping = JSON.stringify({ reference: 'reference', amount: 'amount' });
    const { body } = await sendImport(site, fileForm(file, 'prices.csv', 'text/csv', { mapping }));
    expect(body).toMatchObject({ updated: 1 });
    expect(await lastSent(listing)).toMatchObject({ reference: 'NEW-2', pendingEdit: null });
  });

  it('stops the change if another listing has taken it, or takes it in the same change', async () => {
    const [overtaken, ...twins] = [
      await renamed('NEW-3'),
      await renamed('NEW-4'),
      await renamed('new-4'),
    ];
    await addListing(site, { reference: 'new-3' });
    for (const listings of [overtaken, twins])
      expect(await reprice(listings, 900_000, false)).toMatchObject({
        status: 409,
        body: { message: expect.stringContaining('Edit or withdraw them first') },
      });
    expect((await reprice(overtaken, 900_000)).body).toMatchObject({ waiting: 1 });
  });
});
