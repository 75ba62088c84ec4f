import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen } from '@testing-library/react';
import { PropertyCard } from './property-card';

const LISTING = {
  name: 'Loft',
  amount: 1_850_000.4,
  address: 'JVC',
  roi: null,
  numOfRooms: 1,
  numOfBedrooms: 2,
  numOfBathrooms: null,
  landArea: 1240.5,
  mainImageURL: null,
  propertyMedia: [],
  project: null,
  listingStatus: { id: 8 },
  developerApprovalStatus: 'APPROVED',
};

function textOf(fields) {
  renderWithHost(<PropertyCard listing={{ ...LISTING, ...fields }} />);
  return screen.getAllByText(/./).map((element) => element.textContent.replace(/\s+/g, ' ').trim());
}

it('shows the facts that were given, and no others', () => {
  expect(textOf({ name: '' })).toEqual([
    'No image available',
    'Pending',
    'AED 1,850,000',
    'Untitled Property',
    'JVC',
    '1 room',
    '2 beds',
    '1,240.5 sqft',
  ]);
});

it.each([
  [1, 'APPROVED', ['Public', 'Dev Approved', 'Project', 'Part of Quay']],
  [10, 'PENDING', ['Dev Pending', 'Awaiting Developer']],
  [10, 'REJECTED', ['Dev Rejected', 'Sold']],
  [11, 'APPROVED', ['Pending', 'Dev Approved']],
  [9, 'APPROVED', ['Admin Rejected', 'Blurred']],
])('marks a project property of status %i, developer %s', (id, developerApprovalStatus, badges) => {
  const fields = {
    listingStatus: { id },
    isPublic: id === 1,
    developerApprovalStatus,
    project: { name: 'Quay' },
    developerRejectReason: 'Sold',
    rejectedOrBlockReason: 'Blurred',
  };
  expect(textOf(fields)).toEqual(expect.arrayContaining(badges));
});

const RENT = { amount: 95_000, saleType: { id: 2 }, rentalPeriod: 'year', numOfCheques: 4 };
const APPROVED = { listingStatus: { id: 1 }, availability: 'available' };

it.each([
  [RENT, 'AED 95,000 / year, 4 cheques'],
  [{ ...RENT, rentalPeriod: 'month', numOfCheques: 1 }, 'AED 95,000 / month, 1 cheque'],
  [{ ...RENT, rentalPeriod: null, numOfCheques: null }, 'AED 95,000'],
  [{ ...RENT, saleType: { id: 1 } }, 'AED 95,000'],
  [{ numOfBedrooms: 0 }, 'Studio'],
  [{ availability: 'under-offer' }, 'Under offer'],
  [{ permitProblem: 'missing' }, 'No advertising permit'],
  [{ ...APPROVED, isPublic: false, permitProblem: 'expired' }, 'Off the site'],
])('shows %j as %s', (fields, text) => {
  expect(textOf(fields)).toContain(text);
});

it('does not ask for the permit of a property that has been sold', () => {
  const text = textOf({ ...APPROVED, availability: 'sold', permitProblem: 'missing' });
  expect(text).not.toContain('No advertising permit');
});

it('loads the thumbnail, and shows the placeholder if it is broken', () => {
  textOf({ mainImageURL: '/api/media/a.jpg' });
  expect(screen.getByRole('presentation')).toHaveAttribute(
    'src',
    '/api/media/a.jpg?size=thumbnail',
  );
  fireEvent.error(screen.getByRole('presentation'));
  expect(screen.getByText('No image available')).toBeVisible();
});
