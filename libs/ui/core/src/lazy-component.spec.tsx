import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { lazyComponent } from './lazy-component';
import { lazyDialog } from './lazy-dialog';
import { lazyView } from './lazy-view';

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

it('lets the user close a dialog whose code failed to download', async () => {
  // jsdom has the element, but cannot open it.
  HTMLDialogElement.prototype.showModal = function () {
    this.open = true;
  };
  const Dialog = lazyDialog(() => Promise.reject(new Error('offline')));
  const onClose = jest.fn();
  renderWithHost(<Dialog onClose={onClose} />);

  expect(await screen.findByRole('dialog')).toHaveTextContent('Retry');
  await userEvent.click(screen.getByRole('button', { name: 'Close' }));
  expect(onClose).toHaveBeenCalledTimes(1);
});

it('offers Retry for a view that failed to download', async () => {
  const View = lazyView(() =>
    Promise.reject(Object.assign(new Error(), { name: 'ChunkLoadError' })),
  );
  renderWithHost(<View />);
  expect(await screen.findByRole('button', { name: 'Retry' })).toBeVisible();
});
