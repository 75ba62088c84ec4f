import { click, renderWithHost } from '@agent-panel/remote-kit/testing';
import { screen } from '@testing-library/react';
import { NotificationPanel } from './notification-panel';

const mockMarkAllRead = jest.fn();
jest.mock('../workspace/shell-api', () => ({ useMarkAllReadMutation: () => [mockMarkAllRead] }));

it('lists unread leads first, and still marks all up to the newest', async () => {
  const latest = [
    { id: 4, kind: 'admin-approve', isRead: false },
    { id: 3, kind: 'inquiry', isRead: true },
    { id: 2, kind: 'inquiry', isRead: false },
    { id: 1, kind: 'inquiry', isRead: false },
  ].map((each) => ({ ...each, title: `No. ${each.id}`, createdAt: '2026-01-01T08:00:00Z' }));
  renderWithHost(<NotificationPanel feed={{ unread: 3, latest }} />);

  const titles = screen.getAllByText(/^No\. /).map(({ textContent }) => textContent);
  expect(titles).toEqual(['No. 2', 'No. 1', 'No. 4', 'No. 3']);
  await click(screen.getByText('Mark all as read'));
  expect(mockMarkAllRead).toHaveBeenCalledWith(4);
});
