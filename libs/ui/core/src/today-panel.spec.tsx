import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen } from '@testing-library/react';
import { TodayPanel } from './today-panel';

const show = (props) =>
  renderWithHost(
    <TodayPanel title="Calls" icon={null} emptyText="None due" query={{ data: {} }} {...props} />,
  );

it('opens an item, and offers the rest when there are more than it lists', () => {
  const [onOpen, onShowAll] = [jest.fn(), jest.fn()];
  show({ items: [{ key: 1, title: 'Sam', when: 'Now', onOpen }], total: 1200, onShowAll });
  fireEvent.click(screen.getByRole('button', { name: 'Sam Now' }));
  fireEvent.click(screen.getByRole('button', { name: 'Show all 1,200' }));
  expect([onOpen.mock.calls, onShowAll.mock.calls]).toEqual([[[]], [[]]]);
});

it('says when there is nothing to do', () => {
  show({ items: [] });
  expect(screen.getByRole('region', { name: 'Calls' })).toHaveTextContent('None due');
});

it('offers Retry, and does not pass a failure off as nothing to do', () => {
  const refetch = jest.fn();
  show({ items: [], query: { error: new Error('Down'), refetch } });
  fireEvent.click(screen.getByRole('button', { name: 'Retry' }));
  expect(refetch).toHaveBeenCalledTimes(1);
  expect(screen.queryByText('None due')).toBeNull();
});
