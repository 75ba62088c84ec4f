import type { Credentials } from '@agent-panel/api-client';
import {
  configureStore,
  type Action,
  type Middleware,
  type Reducer,
  type Store,
} from '@reduxjs/toolkit';
import { useEffect, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import type { HostEvent } from './contract';
import { useSteadyHost } from './host-context';

export interface StoreOptions<Tag extends string> {
  /** The app's one RTK Query API. */
  api: {
    reducerPath: string;
    reducer: Reducer;
    middleware: Middleware;
    util: { invalidateTags(tags: NoInfer<Tag>[]): Action };
    internalActions: { onFocus(): Action };
  };
  /** The cache tags that each of the host's events makes stale. */
  staleOn?: Partial<Record<HostEvent, Tag[]>>;
}

/** Makes the provider of an app's own store, which lasts for one sign-in. */
export function createStoreProvider<Tag extends string = never>({
  api,
  staleOn = {},
}: StoreOptions<Tag>): (props: { children: ReactNode }) => ReactNode {
  const stores = new WeakMap<Credentials, Store>();

  function storeFor(credentials: Credentials): Store {
    const store =
      stores.get(credentials) ??
      configureStore({
        reducer: { [api.reducerPath]: api.reducer },
        middleware: (defaults) =>
          defaults({ thunk: { extraArgument: credentials } }).concat(api.middleware),
      });
    stores.set(credentials, store);
    return store;
  }

  const staleTags = new WeakMap<Store, Set<Tag>>();

  /** Several events, heard by several parts of the app, cause one reload. */
  function invalidate(store: Store, tags: Tag[]): void {
    const waiting = staleTags.get(store);
    staleTags.set(store, new Set([...(waiting ?? []), ...tags]));
    if (waiting) return;
    queueMicrotask(() => {
      const stale = [...(staleTags.get(store) ?? [])];
      staleTags.delete(store);
      store.dispatch(api.util.invalidateTags(stale));
    });
  }

  return function StoreProvider({ children }) {
    const { session, events } = useSteadyHost();
    const store = storeFor(session.credentials);

    useEffect(() => {
      const stops = Object.entries(staleOn).map(([event, tags]) =>
        events.on(event as HostEvent, () => invalidate(store, tags)),
      );
      return () => stops.forEach((stop) => stop());
    }, [events, store]);

    // RTK's setupListeners serves only the first store that calls it, and RTK is shared by all apps.
    useEffect(() => {
      const refetch = (): void => {
        if (!document.hidden) store.dispatch(api.internalActions.onFocus());
      };
      document.addEventListener('visibilitychange', refetch);
      return () => document.removeEventListener('visibilitychange', refetch);
    }, [store]);

    return <Provider store={store}>{children}</Provider>;
  };
}
