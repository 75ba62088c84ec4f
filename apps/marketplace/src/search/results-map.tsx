import type { Coordinates } from '@agent-panel/domain/core';
import { DUBAI, MapView, ZOOM, type MapMarker, type MapViewport } from '@agent-panel/map-picker';
import { usePrice } from '@agent-panel/ui/listings';
import {
  MAX_MAP_CELLS,
  writeBounds,
  type MapBounds,
  type MapCluster,
  type PublicFilters,
} from '@agent-panel/validation/marketplace';
import { Button, theme } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useClustersQuery } from '../marketplace-api';
import { ClusterPreview } from './cluster-preview';
import styles from './search.module.css';

/** In pixels: room for a pin with its price. */
const CELL = { width: 120, height: 66 };
/** In degrees, some fifty metres. Zooming in on a smaller cluster would not part it. */
const ONE_PLACE = 0.0005;
const CLOSEST_ZOOM = 18;

const cornersOf = ({ west, south, east, north }: MapBounds): Coordinates[] => [
  { longitude: west, latitude: south },
  { longitude: east, latitude: north },
];

const cells = (pixels: number, size: number): number =>
  Math.min(MAX_MAP_CELLS, Math.max(1, Math.floor(pixels / size)));

interface Props {
  filters: PublicFilters;
  onSearch(bounds: string): void;
}

/** All results, in clusters. A click zooms in on one, or shows what is at one place. */
export function ResultsMap({ filters, onSearch }: Props): ReactNode {
  const { t } = useTranslation();
  const { token } = theme.useToken();
  const priceOf = usePrice();
  const [view, setView] = useState<MapViewport>();
  // What the visitor did on the map holds until the search changes.
  const search = JSON.stringify(filters);
  const [done, setDone] = useState<{ search: string; chosen?: MapCluster; isMoved?: boolean }>();
  const { chosen, isMoved } =
    done?.search === search ? done : { chosen: undefined, isMoved: false };

  const all = useClustersQuery(filters);
  const [fit, setFit] = useState<{ of?: MapCluster[]; corners?: Coordinates[]; zoom: number }>({
    zoom: ZOOM.city,
  });
  // An area that was searched from the map is in view already.
  if (all.currentData && fit.of !== all.currentData) {
    const isInView = view && filters.bounds === writeBounds(view);
    setFit(
      isInView
        ? { ...fit, of: all.currentData }
        : { of: all.currentData, corners: all.currentData.flatMap(cornersOf), zoom: ZOOM.city },
    );
  }
  const grid = view && {
    bounds: writeBounds(view),
    columns: cells(view.width, CELL.width),
    rows: cells(view.height, CELL.height),
  };
  const inView = useClustersQuery({ ...filters, ...grid }, { skip: !grid || !fit.of });
  const failed = [all, inView].find(({ error }) => error);

  const markers = useMemo(() => {
    function open(cluster: MapCluster): void {
      const isOnePlace =
        Math.max(cluster.east - cluster.west, cluster.north - cluster.south) < ONE_PLACE;
      setDone({ search, isMoved: true, chosen: isOnePlace ? cluster : undefined });
      if (!isOnePlace)
        setFit((last) => ({ ...last, corners: cornersOf(cluster), zoom: CLOSEST_ZOOM }));
    }
    return (inView.data ?? []).map((cluster): MapMarker => {
      const { count, price, isApproximate } = cluster;
      const isChosen = chosen && writeBounds(chosen) === writeBounds(cluster);
      const colour = isApproximate ? token.colorTextSecondary : undefined;
      return {
        position: cluster,
        count: price ? undefined : count,
        label: price ? priceOf({ ...price, saleType: { id: price.saleTypeId } }) : undefined,
        colour: isChosen ? token.colorWarning : colour,
        onClick: () => open(cluster),
      };
    });
  }, [inView.data, chosen, search, token, priceOf]);

  return (
    <aside className={styles.map} aria-label={t('These properties on the map')}>
      <MapView
        centre={DUBAI}
        zoom={ZOOM.city}
        height="100%"
        markers={markers}
        fitTo={fit.corners}
        fitZoom={fit.zoom}
        onPick={() => setDone({ search, isMoved })}
        onMove={(next, isByUser) => {
          setView(next);
          if (isByUser) setDone({ search, chosen, isMoved: true });
        }}
      />
      {chosen && <ClusterPreview cluster={chosen} filters={filters} onSearch={onSearch} />}
      {failed && (
        <Button danger className={styles.overMap} onClick={failed.refetch}>
          {t('The map did not load. Retry')}
        </Button>
      )}
      {!failed && !chosen && isMoved && grid && (
        <Button type="primary" className={styles.overMap} onClick={() => onSearch(grid.bounds)}>
          {t('Search this area')}
        </Button>
      )}
    </aside>
  );
}
