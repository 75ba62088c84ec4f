import { lazyComponent } from '@agent-panel/ui/core';
import type { Release } from '@agent-panel/validation/core';
import type { ReactNode } from 'react';
import { matchPath, Navigate, useLocation } from 'react-router-dom';
import { NotFoundPage } from '../errors/error-pages';
import { homeOf, PATHS } from '../paths';
import { SiteGate } from '../remotes/site-gate';
import { useSession } from '../session';
import type { PublicPage } from './public-frame';

const PublicFrame = lazyComponent(async () => (await import('./public-frame')).PublicFrame);

function findPage(releases: Release[], pathname: string): PublicPage | undefined {
  return releases.flatMap((release) =>
    release.pages.flatMap(({ id, path }) => {
      const match = matchPath(path, pathname);
      return match ? { release, id, params: match.params } : [];
    }),
  )[0];
}

/** Any path that is not the shell's own belongs to whichever remote declares it. */
export function PublicRoute(): ReactNode {
  const { isRestoring, profile } = useSession();
  const { pathname } = useLocation();
  if (isRestoring) return null;

  return (
    <SiteGate loading={null}>
      {(site) => {
        const page = findPage(site.releases, pathname);
        if (page) return <PublicFrame site={site} page={page} />;
        return pathname === '/' ? (
          <Navigate to={profile ? homeOf(profile.role) : PATHS.agentSignIn} replace />
        ) : (
          <NotFoundPage />
        );
      }}
    </SiteGate>
  );
}
