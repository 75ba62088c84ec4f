import { distanceKm, positionOf } from '@agent-panel/domain/core';
import { MapView, ZOOM } from '@agent-panel/map-picker';
import { ListingSection } from '@agent-panel/ui/listings';
import { useFormat } from '@agent-panel/ui/core';
import type { Estate } from '@agent-panel/validation/listings';
import { theme } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';

export function EstateLocation({ estate }: { estate: Estate }): ReactNode {
  const { t } = useTranslation();
  const { token } = theme.useToken();
  const format = useFormat();
  const position = positionOf(estate);
  const places = estate.locationHighlights;
  const markers = places.map((place) => ({
    position: place,
    label: place.label,
    colour: token.purple6,
  }));

  return (
    <ListingSection title={t('Location')}>
      {position ? (
        <MapView
          centre={position}
          zoom={ZOOM.street}
          height={380}
          markers={[...markers, { position }]}
        />
      ) : (
        <p className={styles.quiet}>{t('No place on the map was given.')}</p>
      )}
      <ul className={styles.places}>
        {places.map((place, index) => (
          <li key={index}>
            <bdi>{place.label}</bdi>{' '}
            <span className={styles.quiet}>
              {t(place.highlightsType.name)}
              {position &&
                ` · ${t('{{km}} km away', { km: format.number(distanceKm(position, place), 1) })}`}
            </span>
          </li>
        ))}
      </ul>
    </ListingSection>
  );
}
