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
import { queryString, sectionsFor } from './sections';

function useHostNavigation({ releases }: Site, role: RoleId | undefined): Navigation {
  const { search } = useLocation();
  const navigate = useNavigate();

  return useMemo(() => {
    const params = new URLSearchParams(search);
    params.delete('section');
    return {
      params: Object.fromEntries(params),
      setParams(changes, options) {
        // Read afresh, so that two changes before a render both count.
        const present = Object.fromEntries(new URLSearchParams(location.search));
        void navigate({ search: queryString({ ...present, ...changes }) }, options);
      },
      hasSection: (id) => sectionsFor(releases, role).some((section) => section.id === id),
      openSection: (id, others) =>
        void navigate(role ? homeOf(role) + queryString({ section: id, ...others }) : PATHS.signIn),
      openPath: (path) => void navigate(path),
    };
  }, [search, navigate, releases, role]);
}

interface Props {
  site: Site;
  session: Host['session'];
  children: ReactNode;
}

function LiveHost({ site, session, children }: Props): ReactNode {
  const { profile, credentials } = session;
  const { language } = useTranslation().i18n;
  const navigation = useHostNavigation(site, profile?.role);
  useLeaveBlocker();

  const host = useMemo<Host>(
    () => ({
      session: { profile, credentials },
      navigation,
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
    [profile, credentials, navigation, site, language],
  );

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
