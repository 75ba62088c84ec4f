import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen } from '@testing-library/react';
import { ListingDetails } from './listing-details';

function show(fields, isProject?) {
  const listing = {
    name: 'Loft',
    amount: 1_500_000,
    address: 'JVC',
    mainImageURL: '/api/media/a.jpg',
    propertyMedia: [],
    amenitiesEntities: [],
  };
  renderWithHost(<ListingDetails isProject={isProject} listing={{ ...listing, ...fields }} />);
}

it('shows the facts that were given, and no empty section', () => {
  show({ numOfBedrooms: 0, numOfParking: 0, numOfBathrooms: null, landArea: 1200 });
  expect(screen.getAllByRole('definition').map((fact) => fact.textContent)).toEqual([
    'Studio',
    '1,200 sqft',
    '0',
  ]);
  expect(screen.getByText('AED 1,250 per sqft')).toBeVisible();
  expect(screen.queryByRole('heading')).toBeNull();
});

it("calls a project's land its plot", () => {
  show({ landArea: 85_000 }, true);
  expect(screen.getByRole('term')).toHaveTextContent('Plot size');
});

it('shows each file once, and plays a video', () => {
  show({
    propertyMedia: [
      { url: '/api/media/a.jpg', type: 'image', isFeatured: true },
      { url: '/api/media/b.mp4', type: 'video', description: 'Tour' },
    ],
  });
  expect(screen.getAllByRole('button')).toHaveLength(2);
  fireEvent.click(screen.getByRole('button', { name: 'Video 2' }));
  expect(screen.getByLabelText('Tour')).toHaveAttribute('src', '/api/media/b.mp4');
});

it.each(['error', 'loadedData'])(
  'offers a video that shows nothing at %s as a download',
  (event) => {
    show({ mainImageURL: null, propertyMedia: [{ url: '/api/media/b.avi', type: 'video' }] });
    fireEvent[event](screen.getByLabelText('Loft'));
    expect(screen.getByRole('link', { name: 'Download the video' })).toHaveAttribute(
      'href',
      '/api/media/b.avi',
    );
  },
);

it('turns the shares of a payment plan into amounts', () => {
  const paymentMilestones = [{ name: 'Booking', pct: 12.5, paymentSchedule: [] }];
  show({ paymentPlans: [{ name: 'Easy', resaleAvailablePCT: null, paymentMilestones }] });
  expect(screen.getByRole('row', { name: /Booking/ })).toHaveTextContent('12.5%AED 187,500');
});
