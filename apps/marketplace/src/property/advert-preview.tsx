import type { Slots } from '@agent-panel/remote-kit';
import { LoadFailure } from '@agent-panel/ui/core';
import { useListingName } from '@agent-panel/ui/listings';
import { Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AgentCard } from '../agent/agent-card';
import { useAdvertQuery } from '../marketplace-api';
import shared from '../marketplace.module.css';
import { AdvertBody } from './advert-body';

/** The public page without its form, inside the dashboard. It counts no view. */
export function AdvertPreview(props: Slots['listing-advert']): ReactNode {
  const { t } = useTranslation();
  const nameOf = useListingName();
  const { currentData: listing, error, refetch } = useAdvertQuery(props);
  if (error)
    return (
      <LoadFailure title={t('This page could not be loaded')} error={error} onRetry={refetch} />
    );
  if (!listing) return <Skeleton active paragraph={{ rows: 8 }} />;
  const { agent } = listing;
  return (
    <div className={shared.stack}>
      <h2 className={shared.title}>
        <bdi>{nameOf(listing)}</bdi>
      </h2>
      <AdvertBody listing={listing} />
      <div className={shared.panel}>
        <AgentCard
          agent={agent}
          avatarSize={64}
          name={
            <strong>
              <bdi>{agent.name}</bdi>
            </strong>
          }
        />
      </div>
    </div>
  );
}
