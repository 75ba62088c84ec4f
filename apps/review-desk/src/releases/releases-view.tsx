import { Loaded, PageHeader } from '@agent-panel/ui/core';
import type { ReleaseRecord } from '@agent-panel/validation/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReleaseRow } from './release-row';
import { useReleasesQuery } from './releases-api';
import styles from './releases.module.css';
import { actionsFor, groupByRemote, type Remote } from './remotes';

const REFRESH_MS = 15_000;

function RemoteCard({ remote }: { remote: Remote }): ReactNode {
  const { t } = useTranslation();
  const { name, current, earlier } = remote;
  const rows = (releases: ReleaseRecord[]): ReactNode => (
    <ul>
      {releases.map((release) => (
        <ReleaseRow key={release.id} release={release} actions={actionsFor(release, remote)} />
      ))}
    </ul>
  );

  return (
    <section className={styles.remote} aria-label={name}>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      {rows(current)}
      {earlier.length > 0 && (
        <details>
          <summary>{t('Other releases ({{total}})', { total: earlier.length })}</summary>
          {rows(earlier)}
        </details>
      )}
    </section>
  );
}

export function ReleasesView(): ReactNode {
  const { t } = useTranslation();
  const query = useReleasesQuery(undefined, { pollingInterval: REFRESH_MS });
  return (
    <>
      <PageHeader
        title={t('Releases')}
        description={t(
          'Which version of each part of the site is live, and what browsers report of it.',
        )}
      />
      <Loaded query={query} failure={t('The releases could not be loaded')}>
        {(releases) => (
          <div className={styles.remotes}>
            {groupByRemote(releases).map((remote) => (
              <RemoteCard key={remote.name} remote={remote} />
            ))}
          </div>
        )}
      </Loaded>
    </>
  );
}
