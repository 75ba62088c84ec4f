import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { App } from 'antd';
import { useAction } from './use-action';

const ask = { title: 'Remove it?', okText: 'Remove' };

async function start(answer, button) {
  const [send, onDone, ended] = [jest.fn(async () => answer), jest.fn(), jest.fn()];
  function Action() {
    const act = useAction();
    const options = { ask, success: 'Removed', failure: () => 'Not removed', onDone };
    return <button onClick={() => act(send, options).then(ended)}>Start</button>;
  }
  renderWithHost(
    <App>
      <Action />
    </App>,
  );
  fireEvent.click(screen.getByText('Start'));
  fireEvent.click(await screen.findByText(button));
  await waitFor(() => expect(ended).toHaveBeenCalled());
  return { sent: send.mock.calls.length, done: onDone.mock.calls, result: ended.mock.calls[0][0] };
}

it('sends nothing when the user cancels', async () => {
  expect(await start({ data: 1 }, 'Cancel')).toEqual({ sent: 0, done: [], result: false });
});

it('takes an empty answer for a success', async () => {
  expect(await start({ data: null }, 'Remove')).toEqual({ sent: 1, done: [[null]], result: true });
  expect(await screen.findByText('Removed')).toBeInTheDocument();
});

it('says a failure, and does not go on', async () => {
  expect(await start({ error: new Error('No') }, 'Remove')).toEqual({
    sent: 1,
    done: [],
    result: false,
  });
  expect(await screen.findByText('Not removed')).toBeInTheDocument();
});
