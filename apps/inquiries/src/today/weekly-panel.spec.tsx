import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { screen } from '@testing-library/react';
import { WeeklyChart } from './weekly-panel';

it('says every bar in words, and the median of them all', () => {
  const weeks = [
    { monday: '2027-03-01', count: 1200, medianResponseMinutes: 125 },
    { monday: '2027-03-08', count: 0, medianResponseMinutes: null },
  ];
  renderWithHost(<WeeklyChart weekly={{ count: 1200, medianResponseMinutes: 125, weeks }} />);
  const [busy, quiet] = screen.getAllByRole('img');
  expect(busy).toHaveAccessibleName('Week of 1 Mar: 1,200 received, median first response 2 hours');
  expect(quiet).toHaveAccessibleName('Week of 8 Mar: 0 received');
  expect(screen.getByRole('definition')).toHaveTextContent('2 hours');
});
