import type { Coordinates } from '@agent-panel/domain/core';
import { useHost } from '@agent-panel/remote-kit';
import { LoadFailure } from '@agent-panel/ui/core';
import { theme } from 'antd';
import { boundingExtent } from 'ol/extent';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import { createMap, type LiveMap, type MapViewport } from './create-map';
import styles from './map-view.module.css';
import { markerFeature, type MapMarker } from './marker-feature';
import { createOutlineLayer } from './outline-layer';
import { toMap } from './projection';

export type { MapMarker, MapViewport };

export interface MapViewProps {
  /** The map moves here whenever the centre or the zoom changes. */
  centre: Coordinates;
  zoom: number;
  markers: MapMarker[];
  /** Places to keep in view in place of the centre, at `zoom` or further out. */
  fitTo?: Coordinates[];
  /** In place of `zoom`, for `fitTo`. */
  fitZoom?: number;
  height?: number | string;
  /** Called with the place of a click, or of a dragged marker. */
  onPick?(position: Coordinates): void;
  /** Called whenever the map has come to rest. */
  onMove?(view: MapViewport, isByUser: boolean): void;
}

/** Top, right, bottom and left: a pin and its label stand above their place. */
const FIT_PADDING = [110, 64, 48, 64];

const OSM_COPYRIGHT = 'https://www.openstreetmap.org/copyright';

function Credit({ tiles }: { tiles: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const isOsm = tiles?.includes('OpenStreetMap');
  return (
    <p className={styles.credit} dir="auto">
      {isOsm ? (
        <a href={OSM_COPYRIGHT} target="_blank" rel="noreferrer">
          {tiles}
        </a>
      ) : (
        (tiles ?? t('Coastline: Natural Earth'))
      )}
      {' · '}
      {t('Places: GeoNames')}
    </p>
  );
}

function LiveMapView({
  centre,
  zoom,
  markers,
  fitTo,
  fitZoom = zoom,
  height = 500,
  onPick,
  onMove,
}: MapViewProps): ReactNode {
  const { t } = useTranslation();
  const { token } = theme.useToken();
  const { tiles } = useHost().config;
  const element = useRef<HTMLDivElement>(null);
  const [live, setLive] = useState<LiveMap>();
  const [hasTiles, setHasTiles] = useState(tiles !== null);
  const pick = useEffectEvent((position: Coordinates) => onPick?.(position));
  const move = useEffectEvent((view: MapViewport, isByUser: boolean) => onMove?.(view, isByUser));
  const tileUrl = tiles?.url;

  useEffect(() => {
    const created = createMap({
      target: element.current as HTMLElement,
      tileUrl,
      zoomLabels: { zoomInTipLabel: t('Zoom in'), zoomOutTipLabel: t('Zoom out') },
      onPick: (position) => pick(position),
      onMove: (view, isByUser) => move(view, isByUser),
      onTiles: setHasTiles,
    });
    setLive(created);
    return () => created.map.dispose();
  }, [tileUrl, t]);

  useEffect(() => {
    const outline = createOutlineLayer(token, t);
    live?.map.addLayer(outline);
    return () => void live?.map.removeLayer(outline);
  }, [live, token, t]);

  const { latitude, longitude } = centre;
  useEffect(() => {
    live?.place((view) => {
      view.setCenter(toMap({ latitude, longitude }));
      view.setZoom(zoom);
    });
  }, [live, latitude, longitude, zoom]);

  useEffect(() => {
    if (!fitTo?.length) return;
    const extent = boundingExtent(fitTo.map(toMap));
    live?.place((view) => view.fit(extent, { maxZoom: fitZoom, padding: FIT_PADDING }));
  }, [live, fitTo, fitZoom]);

  useEffect(() => {
    live?.markers.clear();
    live?.markers.addFeatures(markers.map((marker) => markerFeature(marker, token)));
  }, [live, markers, token]);

  return (
    <div className={styles.frame} dir="ltr" style={{ height }}>
      <div
        ref={element}
        className={styles.map}
        role="application"
        aria-label={t('Map')}
        tabIndex={0}
      />
      {!hasTiles && (
        <p className={styles.notice} role="status">
          <bdi>{t('The street map is not available. The coast and communities are shown.')}</bdi>
        </p>
      )}
      <Credit tiles={hasTiles ? tiles?.credit : undefined} />
    </div>
  );
}

export function MapView(props: MapViewProps): ReactNode {
  const { t } = useTranslation();
  return (
    <ErrorBoundary
      fallbackRender={({ resetErrorBoundary }) => (
        <LoadFailure title={t('Failed to initialize map')} onRetry={resetErrorBoundary} />
      )}
    >
      <LiveMapView {...props} />
    </ErrorBoundary>
  );
}
