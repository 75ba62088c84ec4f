import { distanceKm, findArea, positionOf } from '@agent-panel/domain/core';
import { MapView, ZOOM } from '@agent-panel/map-picker';
import { ListingSection } from '@agent-panel/ui/listings';
import { useFormat } from '@agent-panel/ui/core';
import type { PublicListing } from '@agent-panel/validation/marketplace';
import { theme } from 'antd';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddedPlacesQuery } from '../marketplace-api';
import shared from '../marketplace.module.css';
import styles from './property.module.css';

type Placed = Pick<PublicListing, 'latitude' | 'longitude' | 'locationHighlights' | 'area'>;

export function Neighbourhood({ listing }: { listing: Placed }): ReactNode {
  const { t } = useTranslation();
  const { token } = theme.useToken();
  const format = useFormat();
  const { latitude, longitude, locationHighlights: highlights } = listing;
  const home = useMemo(() => positionOf({ latitude, longitude }), [latitude, longitude]);
  // Its community may be one that an admin added.
  useAddedPlacesQuery(undefined, { skip: home !== null || !listing.area });
  const community = home ? undefined : findArea(listing.area?.id);
  const places = useMemo(
    () => [home ?? community ?? [], highlights].flat(),
    [home, community, highlights],
  );
  const [centre] = places;
  if (!centre) return null;

  const markers = [
    ...(home ? [{ position: home, label: t('This property') }] : []),
    ...(community
      ? [{ position: community, label: t('In this area'), colour: token.colorTextSecondary }]
      : []),
    ...highlights.map((place) => ({
      position: place,
      label: place.label,
      colour: token.colorWarning,
    })),
  ];

  return (
    <div className={highlights.length === 0 ? shared.screenOnly : undefined}>
      <ListingSection title={t('Location')}>
        {community && (
          <p className={`${shared.quiet} ${shared.screenOnly}`}>
            {t('Approximate location: the centre of the community.')}
          </p>
        )}
        <div className={`${styles.map} ${shared.screenOnly}`}>
          <MapView
            centre={centre}
            zoom={community ? ZOOM.city : ZOOM.street}
            height="100%"
            markers={markers}
            fitTo={places}
          />
        </div>
        <ul className={styles.highlights}>
          {highlights.map((place, index) => (
            <li key={index}>
              <bdi>{place.label}</bdi>
              <p className={shared.quiet}>
                {t(place.highlightsType.name)}
                {home && ` · ${t('{{km}} km', { km: format.number(distanceKm(home, place), 1) })}`}
              </p>
            </li>
          ))}
        </ul>
      </ListingSection>
    </div>
  );
}
