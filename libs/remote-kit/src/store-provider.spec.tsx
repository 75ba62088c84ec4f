import { createApi } from '@reduxjs/toolkit/query/react';
import { act, render, screen } from '@testing-library/react';
import { HostContext } from './host-context';
import { createStoreProvider } from './store-provider';

function setUp() {
  let calls = 0;
  const api = createApi({
    baseQuery: async (_call, { extra }) => ({ data: `${extra.getToken()}, call ${(calls += 1)}` }),
    tagTypes: ['Listings'],
    endpoints: (build) => ({
      answer: build.query({ query: () => '/', providesTags: ['Listings'] }),
    }),
  });
  const Store = createStoreProvider({ api, staleOn: { 'listings.changed': ['Listings'] } });
  const Answer = () => <p>{api.useAnswerQuery().data ?? 'Loading'}</p>;

  const listeners = {};
  const events = {
    on(event, listener) {
      listeners[event] = listener;
      return () => undefined;
    },
  };
  const page = (token) => (
    <HostContext
      key={token}
      value={{ session: { credentials: { getToken: () => token } }, events }}
    >
      <Store>
        <Answer />
      </Store>
    </HostContext>
  );
  return { page, listeners };
}

it("shows the next sign-in nothing of the last one's cache", async () => {
  const { page } = setUp();
  const { rerender } = render(page('first'));
  await screen.findByText('first, call 1');
  rerender(page('second'));
  expect(screen.getByText('Loading')).toBeVisible();
  expect(await screen.findByText('second, call 2')).toBeVisible();
});

it('asks again when another app reports a change', async () => {
  const { page, listeners } = setUp();
  render(page('first'));
  await screen.findByText('first, call 1');
  act(() => void listeners['listings.changed']());
  expect(await screen.findByText('first, call 2')).toBeVisible();
});
