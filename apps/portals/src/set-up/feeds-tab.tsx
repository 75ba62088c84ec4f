import { PORTALS } from '@agent-panel/domain/leads';
import { Loaded, useAction, useFormat } from '@agent-panel/ui/core';
import type { PortalsOverview } from '@agent-panel/validation/portals';
import { Alert, Button, Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NAMES } from '../names';
import {
  KEPT_FRESH,
  useOverviewQuery,
  useRenewFeedMutation,
  useSetDefaultsMutation,
} from '../portals-api';
import styles from '../portals.module.css';
import { Copyable } from './copyable';
import { Panel } from './panel';

function Feed({
  feed,
  url,
  listings,
  fetchedAt,
  byApi,
}: PortalsOverview['feeds'][number] & { byApi: boolean }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const format = useFormat();
  const [renewFeed] = useRenewFeedMutation();

  const renew = (): Promise<boolean> =>
    act(() => renewFeed(feed), {
      ask: {
        title: t('Renew this address?'),
        content: t(
          'The present address stops working at once. The portal gets no changes until you give it the new one.',
        ),
        okText: t('Renew'),
      },
      success: t('The feed has a new address'),
    });

  return (
    <Panel title={feed === 'bayut' ? t('Bayut and dubizzle feed') : t('Property Finder feed')}>
      <p className={styles.quiet}>{t('Give this address to the portal, and to nobody else.')}</p>
      {feed === 'property-finder' && (
        <p className={styles.quiet}>
          {byApi
            ? t(
                'Your listings go through the API, so do not give Property Finder this feed as well.',
              )
            : t(
                'Property Finder may no longer take feeds. If it does not, publish through its API, under Connections.',
              )}
        </p>
      )}
      <Copyable label={t('Feed address')} value={url} />
      <p>
        {t('Listings in it: {{listings}}.', { listings: format.number(listings) })}{' '}
        {fetchedAt
          ? t('Fetched {{time}}', { time: format.dateTime(fetchedAt) })
          : t('Not fetched yet')}
      </p>
      <div className={styles.actions}>
        <Button onClick={renew}>{t('Renew Address')}</Button>
      </div>
    </Panel>
  );
}

function Defaults({
  defaults,
  byApi,
  isBusy,
}: Pick<PortalsOverview, 'defaults'> & { byApi: boolean; isBusy: boolean }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [setDefaults, { isLoading, isSuccess, originalArgs }] = useSetDefaultsMutation();
  return (
    <Panel title={t('Ticks for new listings')}>
      <p className={styles.quiet}>
        {t('Listings that are added or imported from now on start with these ticks.')}
      </p>
      <Checkbox.Group
        value={isLoading || (isSuccess && isBusy) ? originalArgs : defaults}
        options={PORTALS.map((value) => ({ value, label: t(NAMES[value]) }))}
        onChange={(portals) => act(() => setDefaults(portals), { success: t('Saved') })}
      />
      {byApi && (
        <Alert
          showIcon
          type="warning"
          role="note"
          title={t('Publishing spends Property Finder credits.')}
        />
      )}
    </Panel>
  );
}

export function FeedsTab(): ReactNode {
  const query = useOverviewQuery(undefined, KEPT_FRESH);
  return (
    <Loaded query={query}>
      {({ feeds, defaults, connections }) => {
        const byApi = connections.some(({ publishes }) => publishes);
        return (
          <div className={styles.panels}>
            {feeds.map((feed) => (
              <Feed key={feed.feed} {...feed} byApi={byApi} />
            ))}
            <Defaults defaults={defaults} byApi={byApi} isBusy={query.isFetching} />
          </div>
        );
      }}
    </Loaded>
  );
}
