import { coverOf } from '@agent-panel/domain/core';
import { DUBAI, MapView, ZOOM, type MapMarker } from '@agent-panel/map-picker';
import { Picture } from '@agent-panel/ui/core';
import { useListingName, usePrice } from '@agent-panel/ui/listings';
import type { ListingCard } from '@agent-panel/validation/listings';
import { theme } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePageLink } from '../use-page-link';
import { spotsOf } from './map-spots';
import styles from './search.module.css';

/** A pin for each place on this page of results. A click on it shows what is there. */
export function ResultsMap({ listings }: { listings: ListingCard[] | undefined }): ReactNode {
  const { t } = useTranslation();
  const { token } = theme.useToken();
  const priceOf = usePrice();
  const nameOf = useListingName();
  const linkTo = usePageLink();
  const [chosenKey, choose] = useState<string>();
  const spots = useMemo(() => spotsOf(listings ?? []), [listings]);
  const positions = useMemo(() => spots.map(({ position }) => position), [spots]);
  const chosen = spots.find(({ key }) => key === chosenKey);

  const markers = spots.map(
    ({ key, position, isApproximate, listings: [first, ...others] }): MapMarker => {
      // A pin has no room for the cheques. Its preview has them.
      const label =
        first && others.length === 0
          ? priceOf({ ...first, numOfCheques: null })
          : t('{{count}} properties', { count: others.length + 1 });
      const colour = isApproximate ? token.colorTextSecondary : undefined;
      return {
        position,
        label: isApproximate ? t('{{label}} (in this area)', { label }) : label,
        colour: key === chosenKey ? token.colorWarning : colour,
        onClick: () => choose(key),
      };
    },
  );

  return (
    <aside className={styles.map} aria-label={t('These properties on the map')}>
      <MapView
        centre={DUBAI}
        zoom={ZOOM.city}
        height="100%"
        markers={markers}
        fitTo={positions}
        onPick={() => choose(undefined)}
      />
      {chosen && (
        <div className={styles.previews}>
          {chosen.isApproximate && <p>{t('Approximate location: the centre of the community.')}</p>}
          {chosen.listings.map((listing) => (
            <a key={listing.id} {...linkTo(`/property/${listing.id}`)}>
              {coverOf(listing) && <Picture url={coverOf(listing)} alt="" />}
              <span>
                <strong>{priceOf(listing)}</strong>
                <bdi>{nameOf(listing)}</bdi>
              </span>
            </a>
          ))}
        </div>
      )}
    </aside>
  );
}
