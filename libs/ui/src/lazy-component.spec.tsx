import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { lazyComponent } from './lazy-component';

it('lets the user retry code that failed to download', async () => {
  const load = jest
    .fn()
    .mockRejectedValueOnce(new Error('offline'))
    .mockResolvedValue(({ name }) => <p>Hello {name}</p>);
  const Greeting = lazyComponent(load);
  renderWithHost(<Greeting name="there" />);

  await userEvent.click(await screen.findByRole('button', { name: 'Retry' }));
  expect(await screen.findByText('Hello there')).toBeVisible();
});
