import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { screen } from '@testing-library/react';
import { EndNotice } from './end-notice';

let mockSession;
jest.mock('../session', () => ({ useSession: () => mockSession }));

it.each([
  [{ cause: 'refused' }, 'Your sign-in has expired.Agent ID not found.'],
  [{ cause: 'refused', message: 'Your password was changed.' }, 'Your password was changed.'],
  [{ cause: 'signed-out' }, 'You signed out in another tab.'],
])("adds a section's own words only where the cause is unknown: %j", (endReason, text) => {
  mockSession = { endReason };
  renderWithHost(<EndNotice notice="Agent ID not found." />);
  expect(screen.getByRole('alert').textContent).toBe(text);
});
