import type { Release, Site } from '@agent-panel/validation/core';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { Brand } from '../brand';
import { HostProvider } from '../host/host-provider';
import { LanguageSwitch } from '../language/language-switch';
import { homeOf, PATHS } from '../paths';
import { LocalRemoteNotice } from '../remotes/local-remote-notice';
import { RemotePart } from '../remotes/remote-part';
import { useSession } from '../session';
import styles from './public-frame.module.css';

export interface PublicPage {
  release: Release;
  id: string;
  params: object;
}

export function PublicFrame({ site, page }: { site: Site; page: PublicPage }): ReactNode {
  const { t } = useTranslation();
  const { profile, credentials } = useSession();
  const { pathname } = useLocation();

  useEffect(() => {
    scrollTo(0, 0);
  }, [pathname]);

  return (
    <HostProvider site={site} session={{ profile, credentials }}>
      <header className={styles.header}>
        <Link to="/" className={styles.home} title={t('Home')}>
          <Brand />
        </Link>
        <LanguageSwitch type="text" className={styles.language} />
        <Link to={profile ? homeOf(profile.role) : PATHS.signIn} className={styles.account}>
          {profile ? t('My dashboard') : t('Sign in')}
        </Link>
      </header>
      <main className={styles.main}>
        <LocalRemoteNotice />
        <RemotePart
          key={pathname}
          release={page.release}
          kind="views"
          name={page.id}
          props={page.params}
        />
      </main>
    </HostProvider>
  );
}
