import { AREAS } from '@agent-panel/domain/core';
import { click, fakeApi, pageOf, refusal, renderView } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen } from '@testing-library/react';
import remote from '../remote';

const FILE = {
  ...{ listingId: 5, listingName: 'Lake two-bed', reference: 'R-5', areaId: null, contactId: null },
  ...{ ownerName: 'Karim', ownerPhone: null, ownerEmail: null, unitNumber: '12', keys: null },
  ...{ occupancy: 'tenanted', tenancyEnd: '2027-06-30', currentRent: 80_000, indexRent: null },
  ...{ agreementExpiry: null, isExclusive: false, hiddenPrice: null, privateNotes: null },
  ...{ titleDeedNumber: null, formANumber: null, serviceCharge: null },
};

function open(file, routes = {}) {
  const api = fakeApi({
    'GET /api/property/5/private': file,
    'GET /api/property/5/documents': [],
    'GET /api/property/5/report': { link: { path: '/report#token' }, proposals: [] },
    'GET /api/areas/added': { areas: [], spellings: [] },
    ...routes,
  });
  renderView(remote.slots['listing-file'], { props: { listingId: 5, onClose: jest.fn() } });
  return api;
}

it('gives the last day for notice, and the rise for the index rent as it is typed', async () => {
  open(FILE);
  fireEvent.change(await screen.findByLabelText('Index rent a year'), {
    target: { value: '105k' },
  });
  for (const text of ['1 Apr 2027', '10%', /AED.88,000/, /guidance, taken from secondary sources/])
    expect(screen.getByText(text)).toBeInTheDocument();

  fireEvent.change(screen.getByLabelText('Index rent a year'), { target: { value: 'about so' } });
  expect([screen.queryByText('Rise allowed'), screen.queryByText('Save')]).toEqual([null, null]);
});

it.each([
  ['Sharjah', /its own rules on notice/],
  ['Abu Dhabi', /asks for two months/],
])("does not apply Dubai's rules in %s", async (name, advice) => {
  open({ ...FILE, areaId: AREAS.find(({ emirate }) => emirate === name).id });
  await screen.findByText(advice);
  expect(screen.queryByLabelText('Index rent a year')).toBeNull();
});

it('saves only the details that were changed', async () => {
  const api = open(FILE, { 'PUT /api/property/5/private': FILE });
  await click(await screen.findByText('Edit'));
  fireEvent.change(await screen.findByLabelText('Keys'), { target: { value: 'Desk' } });
  await click(screen.getByText('Save'));
  await screen.findByText('Private details saved');
  expect(api.sent('PUT /api/property/5/private').map(({ body }) => body)).toEqual([
    { keys: 'Desk' },
  ]);
});

it("shows a colleague their own buyers, and nothing of the owner's", async () => {
  open(refusal(404), { 'GET /api/property/5/matches': pageOf([]), 'GET /api/deals': pageOf([]) });
  await screen.findByText(/None of your open leads/);
  expect([screen.queryByText('Private details'), screen.queryByText('Retry')]).toEqual([
    null,
    null,
  ]);
});

it("warns before a corrected email ends the owner's link", async () => {
  open({ ...FILE, ownerEmail: 'karim@exmaple.com' });
  await click(await screen.findByText('Edit'));
  const email = await screen.findByLabelText("Owner's email");
  expect(screen.queryByText(/ends the owner's link/)).toBeNull();
  fireEvent.change(email, { target: { value: 'karim@example.com' } });
  expect(await screen.findByText(/ends the owner's link/)).toBeInTheDocument();
});
