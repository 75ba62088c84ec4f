import { createStoreProvider } from '@agent-panel/remote-kit';
import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { screen } from '@testing-library/react';
import { inquiriesApi } from './inquiries-api';
import { InquiryCards } from './inquiry-cards';

const Store = createStoreProvider({ api: inquiriesApi });

function show(fields) {
  const inquiry = {
    id: 1,
    name: 'Sam',
    email: 'sam@example.com',
    phone: '+971 50 000 0001',
    message: 'Hello',
    status: 'NEW',
    source: 'website',
    createdAt: new Date().toISOString(),
    propertyId: 1,
    propertyName: 'Loft & roof',
    propertyImageURL: null,
    ...fields,
  };
  renderWithHost(
    <Store>
      <InquiryCards inquiries={[inquiry]} onOpen={jest.fn()} />
    </Store>,
  );
}

const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

it('offers a call, a WhatsApp chat and an email about the property', () => {
  show({});
  expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
    'tel:+971500000001',
    expect.stringMatching(/^https:\/\/wa\.me\/971500000001\?text=Hello%20Sam.*Loft%20%26%20roof/),
    'mailto:sam@example.com?subject=Loft%20%26%20roof',
  ]);
});

it.each([
  [0, 'Waiting 1 minute'],
  [150, 'Waiting 2 hours'],
  [4400, 'Waiting 3 days'],
])('after %d minutes says "%s"', (minutes, text) => {
  show({ createdAt: minutesAgo(minutes) });
  expect(screen.getByText(text)).toBeVisible();
});

it('does not call imported history waiting', () => {
  show({ isImported: true });
  expect(screen.queryByText(/Waiting/)).toBeNull();
});

it('shows markup as text, a deleted listing by name, and no wait once answered', () => {
  show({ message: '<b>Hi</b>', propertyId: null, status: 'IN_PROGRESS' });
  expect(screen.getByRole('article')).toHaveTextContent('<b>Hi</b>Loft & roofListing deleted');
  expect(screen.queryByText(/Waiting/)).toBeNull();
});

it('offers only the ways of contact that a lead left, and marks what is next', () => {
  const lead = { source: 'walk-in', email: '', propertyId: null, propertyName: '' };
  show({ ...lead, isRepeat: true, followUpAt: minutesAgo(5) });
  expect(screen.getAllByRole('link').map(({ title }) => title)).toEqual(['Call', 'WhatsApp']);
  expect(screen.getByRole('article')).toHaveTextContent(
    /Walk-inRepeat contact.*Follow-up overdue.*No particular property/,
  );
});
