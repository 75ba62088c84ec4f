import { coverOf } from '@agent-panel/domain/core';
import { LoadFailure, Picture } from '@agent-panel/ui/core';
import { useListingName, usePrice } from '@agent-panel/ui/listings';
import {
  writeBounds,
  type MapCluster,
  type PublicFilters,
} from '@agent-panel/validation/marketplace';
import { Button, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useListingsQuery } from '../marketplace-api';
import { usePageLink } from '../use-page-link';
import styles from './search.module.css';

const SHOWN = 6;

interface Props {
  cluster: MapCluster;
  filters: PublicFilters;
  onSearch(bounds: string): void;
}

/** What is at one place of the map. */
export function ClusterPreview({ cluster, filters, onSearch }: Props): ReactNode {
  const { t } = useTranslation();
  const priceOf = usePrice();
  const nameOf = useListingName();
  const linkTo = usePageLink();
  const bounds = writeBounds(cluster);
  const {
    currentData: found,
    error,
    refetch,
  } = useListingsQuery({ ...filters, bounds, size: SHOWN });
  return (
    <div className={styles.previews}>
      {cluster.isApproximate && <p>{t('Approximate location: the centre of the community.')}</p>}
      {error && (
        <LoadFailure title={t('Properties could not be loaded')} error={error} onRetry={refetch} />
      )}
      {!error && !found && <Skeleton active title={false} paragraph={{ rows: 2 }} />}
      {found?.content.map((listing) => (
        <a key={listing.id} {...linkTo(`/property/${listing.id}`)}>
          {coverOf(listing) && <Picture url={coverOf(listing)} alt="" />}
          <span>
            <strong>{priceOf(listing)}</strong>
            <bdi>{nameOf(listing)}</bdi>
          </span>
        </a>
      ))}
      {found && !found.last && (
        <Button type="link" onClick={() => onSearch(bounds)}>
          {t('Show all {{total}}', { total: found.totalElements })}
        </Button>
      )}
    </div>
  );
}
