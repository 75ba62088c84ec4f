import { refusal } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { field, listingsServer, openEditForm, press, type } from '../testing/fake-listings';

async function update(api) {
  await press('Update Property');
  await screen.findByText('Property updated successfully!');
  return api.sent('PUT /api/property').at(-1).body;
}

it('works the ROI out again for a new price, past a slip, and can keep the old one', async () => {
  const api = listingsServer({}, { amount: 2_000_000, roi: 6 });
  await openEditForm();
  type('amount', '1,5');
  await screen.findByText(/The ROI of 6% was for the old price, so it was cleared/);
  type('amount', '1,5M');
  await screen.findByText(/The ROI of 6% was for the old price, so it was worked out again/);
  expect(field('roi')).toHaveValue('8');
  await press('Keep 6%');
  expect(await update(api)).toMatchObject({ amount: 1_500_000, roi: 6 });
});

it('asks before it saves a sale at AED 2.5', async () => {
  const api = listingsServer();
  await openEditForm();
  type('amount', '2,5');
  await press('Update Property');
  await screen.findAllByText('Is the price only AED 2.5?');
  expect(api.sent('PUT /api/property')).toEqual([]);
  await press('Yes, it is right');
  await waitFor(() =>
    expect(api.sent('PUT /api/property')).toMatchObject([{ body: { amount: 2.5 } }]),
  );
});

it.each([
  ['clears the quarter with its date', '2027-12-05', null],
  ['keeps a quarter that was chosen with no date', null, 4],
])('%s', async (_name, handoverDate, handoverQta) => {
  const api = listingsServer({}, { handoverDate, handoverQta: 4 });
  await openEditForm();
  type('handoverDate', '5 De');
  type('handoverDate', '');
  expect(await update(api)).toMatchObject({ handoverDate: null, handoverQta });
});

describe('the pin', () => {
  const MARINA = { latitude: 25.0805, longitude: 55.1403 };
  const atMarina = { place: { ...MARINA, address: 'Marina, Dubai', areaId: 5 } };
  const atYas = { place: { address: 'Yas Island, Abu Dhabi', areaId: 70 } };
  const home = {
    ...MARINA,
    address: 'Marina, Dubai',
    area: { id: 5 },
    tower: 'Princess Tower',
    locationHighlights: [
      { id: 1, label: 'Tram', ...MARINA, highlightsType: { id: 3, name: 'Metro Station' } },
    ],
  };
  const inPicker = (index) => document.querySelectorAll('[role=dialog] input[inputmode]')[index];

  async function openPicker(listing, elsewhere) {
    const reverse = ({ params }) => (params.latitude === '25.0805' ? atMarina : elsewhere);
    const api = listingsServer({ 'GET /api/places/reverse': reverse }, listing);
    await openEditForm();
    await press('Pick on Map');
    await screen.findByText('Marina, Dubai', { selector: '[role=dialog] *' });
    return api;
  }

  async function moveTo(position, shown) {
    position.forEach((value, index) => fireEvent.change(inPicker(index), { target: { value } }));
    await screen.findByText(shown);
    await press('Select This Location');
  }

  it('starts in the community of a listing that has none', async () => {
    await openPicker({ area: { id: 5 } }, null);
    expect([inPicker(0).value, inPicker(1).value]).toEqual(['25.0805', '55.1403']);
  });

  it('takes out the tower and highlights that it has left, and can put them back', async () => {
    const api = await openPicker(home, atYas);
    await moveTo(['24.49', '54.6'], atYas.place.address);
    await screen.findByText(/The pin moved 85 km.*Tower and Nearby Location Highlights/);
    expect(field('tower')).toHaveValue('');
    await waitFor(() => expect(screen.queryByText('Tram')).toBeNull());

    await press('Put them back');
    expect(await update(api)).toMatchObject({
      address: atYas.place.address,
      area: { id: 70 },
      tower: 'Princess Tower',
      removedHighlightIds: [],
    });
  });

  it('keeps the address and area when its place cannot be looked up', async () => {
    const api = await openPicker(home, refusal(503));
    await moveTo(['25.081', '55.141'], /This place could not be looked up/);
    await screen.findByText(/so the address is as it was/);
    expect(await update(api)).toMatchObject({
      latitude: 25.081,
      address: 'Marina, Dubai',
      area: { id: 5 },
    });
  });
});
