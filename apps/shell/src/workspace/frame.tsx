import { ROLE } from '@agent-panel/domain/core';
import { EmptyState, useIsNarrow } from '@agent-panel/ui/core';
import type { Profile } from '@agent-panel/validation/agents';
import type { Release } from '@agent-panel/validation/core';
import { MenuOutlined } from '@ant-design/icons';
import { Button, Drawer } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { Brand, useSiteName } from '../brand';
import { sectionsFor } from '../host/sections';
import { NotificationBell } from '../notifications/notification-bell';
import { Overview } from '../overview/overview';
import { LocalRemoteNotice } from '../remotes/local-remote-notice';
import { RemotePart } from '../remotes/remote-part';
import { usePrefetch } from '../remotes/use-prefetch';
import styles from './frame.module.css';
import { ProfileMenu } from './profile-menu';
import { SectionMenu, useSectionLabel } from './section-menu';
import { ThemeToggle } from './theme-toggle';

export function Frame({ profile, releases }: { profile: Profile; releases: Release[] }): ReactNode {
  const { t, i18n } = useTranslation();
  const siteName = useSiteName();
  const labelOf = useSectionLabel();
  const isNarrow = useIsNarrow();
  const [isDrawerOpen, setIsDrawerOpen] = useState(false);
  const [params] = useSearchParams();

  usePrefetch(releases, profile.roleId);

  const hasOverview = profile.roleId === ROLE.agent;
  const sections = sectionsFor(releases, profile.roleId, profile.grants);
  const section =
    sections.find(({ id }) => id === params.get('section')) ??
    (hasOverview ? undefined : sections[0]);

  useEffect(() => {
    scrollTo(0, 0);
  }, [section?.id]);

  const menu = (
    <SectionMenu
      sections={sections}
      current={section}
      hasOverview={hasOverview}
      onChoose={() => setIsDrawerOpen(false)}
    />
  );

  return (
    <div className={styles.frame}>
      <title>{`${section ? labelOf(section) : t('Dashboard')} · ${siteName}`}</title>
      <Button
        type="link"
        className={styles.skip}
        onClick={() => document.querySelector('main')?.focus()}
      >
        {t('Skip to content')}
      </Button>
      <header className={styles.header}>
        {isNarrow && (
          <Button
            type="text"
            icon={<MenuOutlined />}
            aria-label={t('Open menu')}
            onClick={() => setIsDrawerOpen(true)}
          />
        )}
        <Link to="/" className={styles.home} title={t('Home')}>
          <Brand />
        </Link>
        <ThemeToggle />
        <NotificationBell profile={profile} />
        <ProfileMenu profile={profile} />
      </header>
      {isNarrow ? (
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
      ) : (
        <aside className={styles.sidebar}>{menu}</aside>
      )}
      <main className={styles.main} tabIndex={-1}>
        <LocalRemoteNotice />
        {section && (
          <RemotePart key={section.id} release={section.release} kind="views" name={section.id} />
        )}
        {!section && hasOverview && <Overview name={profile.name} />}
        {!section && !hasOverview && (
          <EmptyState
            title={t('Nothing here for your role')}
            description={t('No section for this kind of account is installed on this site.')}
          />
        )}
      </main>
    </div>
  );
}
