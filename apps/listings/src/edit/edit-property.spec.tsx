import { click, inTurn, OFFLINE, refusal } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import {
  choose,
  field,
  imageSlot,
  listingsServer,
  openEditForm,
  pickImage,
  press,
  type,
} from '../testing/fake-listings';

async function update(api) {
  await press('Update Property');
  await screen.findByText('Property updated successfully!');
  return api.sent('PUT /api/property').at(-1).body;
}

it('stores each typed value as it was meant, and a cleared one as nothing', async () => {
  const api = listingsServer();
  const host = await openEditForm();
  type('amount', 'Dhs 135,000');
  type('roi', '6,5');
  type('landArea', '120 sqm');
  type('permitExpiry', '05 Sep 2027');
  type('numOfBedrooms', '');
  expect(field('landArea').value).toMatch(/^1,29[12]/);

  expect(await update(api)).toMatchObject({
    amount: 135_000,
    roi: 6.5,
    landArea: expect.closeTo(1291.67, 0),
    permitExpiry: '2027-09-05',
    numOfBedrooms: null,
  });
  expect(host.navigation.openSection).toHaveBeenCalledWith('admin-reviewed', {
    tab: 'pending',
    sort: 'changed',
  });
});

it('saves a price on request, and the place that the address names once it is taken', async () => {
  const api = listingsServer({}, { area: null, address: 'Quay 2, The Quays, Dubai Marina' });
  await openEditForm();
  const onRequest = () => click(screen.getByText('Price on request'));
  await onRequest();
  await onRequest();
  expect(field('amount')).toHaveValue('1,850,000');
  await onRequest();
  await click(await screen.findByText('Fill in the place'));

  expect(await update(api)).toMatchObject({
    amount: 0,
    area: { id: 5 },
    tower: 'Quay 2',
    subCommunity: 'The Quays',
  });
});

it('saves the amenities that are ticked, and no other', async () => {
  const api = listingsServer({}, { amenitiesEntities: [{ id: 2 }, { id: 5 }] });
  await openEditForm();
  const [first, second] = field('amenitiesEntities').querySelectorAll('input');
  expect([first.checked, second.checked]).toEqual([false, true]);
  await click(first);
  await click(second);

  expect((await update(api)).amenitiesEntities).toEqual([{ id: 1 }, { id: 5 }]);
});

it('sends nothing while a field cannot be read or the price is cleared', async () => {
  const api = listingsServer();
  await openEditForm();
  type('permitExpiry', '31/02/2027');
  type('landArea', '1.250');
  type('amount', '');
  await press('Update Property');

  await screen.findByText('Please correct the highlighted fields.');
  for (const [id, reason] of [
    ['amount', /is required/],
    ['permitExpiry', /^Expected a day that exists/],
    ['landArea', /^This can mean 1.25 or 1250/],
  ])
    await waitFor(() => expect(field(id)).toHaveAccessibleDescription(reason));
  expect(field('permitExpiry')).toHaveValue('31/02/2027');
  expect(api.sent('PUT /api/property')).toEqual([]);
});

it('changes the price of an imported listing, which has no description or pictures', async () => {
  const bare = {
    description: null,
    mainImageURL: null,
    floorPlanImageURL: null,
    layoutImageURL: null,
  };
  const api = listingsServer({}, bare);
  await openEditForm();
  type('amount', '1,5M');
  expect(await update(api)).toMatchObject({ ...bare, amount: 1_500_000 });
});

it('leaves an unchanged public listing on the site', async () => {
  const api = listingsServer({}, { isPublic: true });
  await openEditForm();
  type('amount', '1.85m');
  await press('Update Property');
  await screen.findByText('Nothing has changed, so the property stays on the public site.');
  expect(api.sent('PUT /api/property')).toEqual([]);
});

it("drops a sale's terms from a rental, and gives it a period", async () => {
  const terms = {
    offeringType: { id: 1 },
    preHandoverPaymentPCT: 40,
    constructionStatus: { id: 1 },
    saleStartDate: '2026-02-01',
    paymentPlanDetails: '<p>10% on booking.</p>',
    paymentPlans: [{ name: 'Cash', paymentMilestones: [{ name: 'On transfer', pct: 100 }] }],
  };
  const api = listingsServer({}, terms);
  await openEditForm();
  expect(screen.getByText('Offering Type')).toBeInTheDocument();
  await choose('saleType_id', 'Rent');
  await waitFor(() => expect(screen.queryByText('Offering Type')).toBeNull());
  expect(await update(api)).toMatchObject({
    rentalPeriod: 'year',
    offeringType: null,
    preHandoverPaymentPCT: null,
    constructionStatus: { id: null },
    saleStartDate: null,
    paymentPlanDetails: null,
    paymentPlans: [],
  });
});

it('keeps the good picture when its replacement is damaged', async () => {
  const api = listingsServer({ 'POST /api/upload/*': refusal(400, 'This picture is damaged.') });
  await openEditForm();
  pickImage('Main Image');
  await waitFor(() =>
    expect(imageSlot('Main Image')).toHaveTextContent('This picture is damaged.'),
  );
  expect((await update(api)).mainImageURL).toBe('/api/media/main.jpg');
});

it('sends a picture again when the network returns', async () => {
  const api = listingsServer({
    'POST /api/upload/*': inTurn(OFFLINE, { url: '/api/media/new.jpg' }),
  });
  await openEditForm();
  pickImage('Main Image');
  await waitFor(() => expect(imageSlot('Main Image')).toHaveTextContent('Network error'));
  fireEvent.online(window);
  await waitFor(() => expect(api.sent('POST /api/upload/main')).toHaveLength(2));
  expect((await update(api)).mainImageURL).toBe('/api/media/new.jpg');
});

it('says what a conflict is, with no status code', async () => {
  listingsServer({
    'PUT /api/property': refusal(409, 'This property has changed since you opened it.'),
  });
  await openEditForm();
  await press('Update Property');
  await screen.findByText(
    'Failed to update property. This property has changed since you opened it.',
  );
});

it('leaves Tab in a list of the description to the browser', async () => {
  listingsServer({}, { description: '<ul><li><p>One</p></li><li><p>Two</p></li></ul>' });
  await openEditForm();
  const { editor } = await waitFor(() => field('description').editor.view && field('description'));
  editor.commands.setTextSelection(editor.state.doc.content.size - 4);
  expect(fireEvent.keyDown(field('description'), { key: 'Tab', keyCode: 9 })).toBe(true);
  expect(field('description').querySelectorAll('ul')).toHaveLength(1);
});

describe('saved location highlights', () => {
  const place = (id, label) => ({
    id,
    label,
    latitude: 25.1,
    longitude: 55 + id / 10,
    highlightsType: { id: 1, name: 'School' },
    isFromProject: false,
  });
  const listing = {
    latitude: 25,
    longitude: 55,
    locationHighlights: [place(1, 'Scool'), place(2, 'Gone')],
  };
  const inDialog = (label) => document.querySelector(`[role=dialog] [aria-label="${label}"]`);

  it('can be corrected and removed, and Done keeps the one in hand', async () => {
    const api = listingsServer({}, listing);
    await openEditForm();
    await press('Manage Locations');
    await click(await waitFor(() => inDialog('Remove Gone').closest('button')));
    await waitFor(() => expect(inDialog('Remove Gone')).toBeNull());
    await click(inDialog('Edit Scool'));
    fireEvent.change(screen.getByDisplayValue('Scool'), { target: { value: 'School' } });
    await press('Done');
    expect(await update(api)).toMatchObject({
      locationHighlights: [{ id: 1, label: 'School' }],
      removedHighlightIds: [2],
    });
  });

  it('asks before Done drops a half-filled one', async () => {
    listingsServer({}, listing);
    await openEditForm();
    await press('Manage Locations');
    await click(await waitFor(() => inDialog('Edit Scool').closest('button')));
    fireEvent.change(screen.getByDisplayValue('Scool'), { target: { value: '' } });
    await press('Done');
    expect(await screen.findAllByText('Discard the unfinished location?')).not.toEqual([]);
  });
});
