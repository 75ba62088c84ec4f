import type { Permission } from '@agent-panel/domain/core';
import type { SessionProfile } from '@agent-panel/validation/core';
import { createContext, use, useContext, useMemo } from 'react';
import type { Host, Navigation } from './contract';

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error('useHost was called outside a view or a slot');
  return host;
}

/** All of the host but the address's parameters. */
export type SteadyHost = Omit<Host, 'navigation'> & { navigation: Omit<Navigation, 'params'> };

export const SteadyHostContext = createContext<SteadyHost | null>(null);

/** The same object for as long as only the parameters change. */
export function useSteadied({ navigation, ...host }: Host): SteadyHost {
  const { setParams, hasSection, openSection, openPath } = navigation;
  const { session, grants, firmId, config, language, events } = host;
  const { guardLeave, hasSlot, renderSlot } = host;
  // prettier-ignore
  return useMemo(
    () => ({
      session, grants, firmId, config, language, events, guardLeave, hasSlot, renderSlot,
      navigation: { setParams, hasSection, openSection, openPath },
    }),
    [
      session, grants, firmId, config, language, events, guardLeave, hasSlot, renderSlot,
      setParams, hasSection, openSection, openPath,
    ],
  );
}

/** For a list's rows: unlike `useHost`, it does not render them again when the address changes. */
export function useSteadyHost(): SteadyHost {
  const host = use(SteadyHostContext) ?? use(HostContext);
  if (!host) throw new Error('useSteadyHost was called outside a view or a slot');
  return host;
}

/** The host with these parameters alone, for a part that the others do not concern. */
export function useHostWith(params: Navigation['params']): Host {
  const host = useSteadyHost();
  const search = JSON.stringify(params);
  return useMemo(
    () => ({ ...host, navigation: { ...host.navigation, params: JSON.parse(search) } }),
    [host, search],
  );
}

/** For sections, which the shell shows only to someone who is signed in. */
export function useSignedIn(): SessionProfile {
  const { profile } = useSteadyHost().session;
  if (!profile) throw new Error('Agent ID not found. Please log in again.');
  return profile;
}

/** Whether to offer an action. The server has decided, and checks again when it is asked. */
export const useCan = (permission: Permission): boolean =>
  useSteadyHost().grants.includes(permission);
