import { firmOf } from '@agent-panel/domain/core';
import {
  HostContext,
  SteadyHostContext,
  useHost,
  useSteadied,
  type Host,
} from '@agent-panel/remote-kit';
import { EmptyState, RowButton, useIsNarrow } from '@agent-panel/ui/core';
import type { Profile } from '@agent-panel/validation/agents';
import type { Release } from '@agent-panel/validation/core';
import { Drawer } from 'antd';
import { memo, useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { useSiteName } from '../brand';
import { OVERVIEW, presentAddress, sectionsFor, type MenuSection } from '../host/sections';
import { Overview } from '../overview/overview';
import { LocalRemoteNotice } from '../remotes/local-remote-notice';
import { RemotePart } from '../remotes/remote-part';
import { useNewerReleases } from '../remotes/use-newer-releases';
import { usePrefetch } from '../remotes/use-prefetch';
import { acceptShares } from '../sharing/accept-shares';
import { BottomBar } from './bottom-bar';
import styles from './frame.module.css';
import { Header } from './header';
import { KeptSection } from './kept-section';
import { SectionMenu, useSectionLabel } from './section-menu';
import { useKeptSections } from './use-kept-sections';

/** Only the profile knows the grants, and they open sections too. */
function useGrantedHost(sections: MenuSection[], { id, roleId, agency, grants }: Profile): Host {
  const firmId = firmOf({ id, roleId, firmId: agency?.id });
  const host = useHost();
  const hasSection = useCallback(
    (sectionId: string) => sections.some((each) => each.id === sectionId),
    [sections],
  );
  return useMemo(
    () => ({ ...host, grants, firmId, navigation: { ...host.navigation, hasSection } }),
    [host, grants, firmId, hasSection],
  );
}

const Content = memo(function Content({
  section,
  profile,
}: {
  section: MenuSection | undefined;
  profile: Profile;
}): ReactNode {
  const { t } = useTranslation();
  if (section) return <RemotePart release={section.release} kind="views" name={section.id} />;
  if (profile.grants.includes('sell')) return <Overview name={profile.name} />;
  return (
    <EmptyState
      title={t('Nothing here for your role')}
      description={t('No section for this kind of account is installed on this site.')}
    />
  );
});

export function Frame({ profile, releases }: { profile: Profile; releases: Release[] }): ReactNode {
  const { t, i18n } = useTranslation();
  const siteName = useSiteName();
  const labelOf = useSectionLabel();
  const isNarrow = useIsNarrow();
  // Undefined until it is first opened.
  const [isDrawerOpen, setIsDrawerOpen] = useState<boolean>();
  const { roleId, grants } = profile;
  const sections = useMemo(() => sectionsFor(releases, roleId, grants), [releases, roleId, grants]);
  const asked = useLocation().search;
  const search = presentAddress(asked, sections);
  const host = useGrantedHost(sections, profile);
  const steadyHost = useSteadied(host);

  usePrefetch(releases, sections);
  useNewerReleases();

  const hasOverview = grants.includes('sell');
  const sectionWith = (id: string | null): MenuSection | undefined =>
    sections.find((each) => each.id === id);
  const idAt = (query: string): string =>
    (
      sectionWith(new URLSearchParams(query).get('section')) ??
      (hasOverview ? undefined : sections[0])
    )?.id ?? OVERVIEW;
  const shownId = idAt(search);
  const section = sectionWith(shownId);
  const [kept, changeHidden] = useKeptSections(shownId, search);

  useEffect(() => {
    scrollTo(0, 0);
  }, [shownId]);
  useEffect(acceptShares, []);

  const menu = (
    <SectionMenu
      sections={sections}
      kept={kept}
      shownId={shownId}
      hasOverview={hasOverview}
      onChoose={() => isDrawerOpen && setIsDrawerOpen(false)}
    />
  );

  return (
    <HostContext value={host}>
      {search !== asked && <Navigate replace to={{ search }} />}
      <div className={styles.frame}>
        <title>{`${section ? labelOf(section) : t('Dashboard')} · ${siteName}`}</title>
        <RowButton className={styles.skip} onClick={() => document.querySelector('main')?.focus()}>
          {t('Skip to content')}
        </RowButton>
        <SteadyHostContext value={steadyHost}>
          <Header
            profile={profile}
            sections={sections}
            kept={kept}
            onOpenMenu={isNarrow ? () => setIsDrawerOpen(true) : undefined}
          />
        </SteadyHostContext>
        {isNarrow ? (
          isDrawerOpen !== undefined && (
            <Drawer
              open={isDrawerOpen}
              placement={i18n.dir() === 'rtl' ? 'right' : 'left'}
              size={280}
              title={siteName}
              styles={{ body: { padding: 12 } }}
              onClose={() => setIsDrawerOpen(false)}
            >
              {menu}
            </Drawer>
          )
        ) : (
          <aside className={styles.sidebar}>{menu}</aside>
        )}
        <main className={styles.main} tabIndex={-1}>
          <LocalRemoteNotice />
          {kept
            .filter(({ id }) => id === OVERVIEW || sectionWith(id))
            .map(({ id, key, search: last }) => (
              <KeptSection
                key={key}
                id={id}
                search={last}
                isShown={id === shownId}
                opensAt={(query) => idAt(query) === id}
                changeHidden={changeHidden}
              >
                <Content section={sectionWith(id)} profile={profile} />
              </KeptSection>
            ))}
        </main>
        {isNarrow && (
          <BottomBar sections={sections} kept={kept} shownId={shownId} hasOverview={hasOverview} />
        )}
      </div>
    </HostContext>
  );
}
