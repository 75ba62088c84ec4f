import type { RoleId } from '@agent-panel/domain/core';
import { HostContext, type Host, type Navigation } from '@agent-panel/remote-kit';
import type { Site } from '@agent-panel/validation/core';
import { App } from 'antd';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { homeOf, PATHS } from '../paths';
import { RemotePart } from '../remotes/remote-part';
import { events } from './events';
import { guardLeave, useLeaveBlocker } from './leave-guard';
import { paramsOf, queryString, withChanges } from './sections';

function useHostNavigation(role: RoleId | undefined): Navigation {
  const { search } = useLocation();
  const navigate = useNavigate();

  const actions = useMemo<Omit<Navigation, 'params'>>(
    () => ({
      // The address is read afresh, so that two changes before a render both count.
      setParams: (changes, options) =>
        void navigate({ search: withChanges(location.search, changes) }, options),
      // Only the workspace has a menu.
      hasSection: () => false,
      openSection: (id, others) =>
        void navigate(role ? homeOf(role) + queryString({ section: id, ...others }) : PATHS.signIn),
      openPath: (path) => void navigate(path),
    }),
    [navigate, role],
  );
  return useMemo(() => ({ ...actions, params: paramsOf(search) }), [actions, search]);
}

interface Props {
  site: Site;
  session: Host['session'];
  children: ReactNode;
}

function LiveHost({ site, session, children }: Props): ReactNode {
  const { profile, credentials } = session;
  const { language } = useTranslation().i18n;
  const navigation = useHostNavigation(profile?.role);
  useLeaveBlocker();

  const lasting = useMemo<Omit<Host, 'navigation'>>(
    () => ({
      session: { profile, credentials },
      // They come with the profile, which only the workspace reads.
      grants: [],
      firmId: null,
      config: site.config,
      language,
      events,
      guardLeave,
      hasSlot: (name) => site.releases.some(({ slots }) => slots.includes(name)),
      renderSlot(name, props, fallback) {
        const release = site.releases.find(({ slots }) => slots.includes(name));
        return release ? (
          <RemotePart
            release={release}
            kind="slots"
            name={name}
            props={props}
            fallback={fallback}
          />
        ) : (
          fallback
        );
      },
    }),
    [profile, credentials, site, language],
  );
  const host = useMemo(() => ({ ...lasting, navigation }), [lasting, navigation]);

  return <HostContext value={host}>{children}</HostContext>;
}

/** What remotes need above them: the host, and antd's toasts and dialogs. */
export function HostProvider(props: Props): ReactNode {
  return (
    <App>
      <LiveHost {...props} />
    </App>
  );
}
