import type { Coordinates } from '@agent-panel/domain/core';
import Zoom from 'ol/control/Zoom';
import type { FeatureLike } from 'ol/Feature';
import type Point from 'ol/geom/Point';
import Translate from 'ol/interaction/Translate';
import TileLayer from 'ol/layer/Tile';
import VectorLayer from 'ol/layer/Vector';
import OlMap from 'ol/Map';
import { clamp } from 'ol/math';
import type { Pixel } from 'ol/pixel';
import { transformExtent } from 'ol/proj';
import VectorSource from 'ol/source/Vector';
import XYZ from 'ol/source/XYZ';
import type View from 'ol/View';
import type { MapMarker } from './marker-feature';
import { fromMap } from './projection';

const MAX_ZOOM = 19;

/** What is in view: its edges in degrees, and its size in pixels. */
export type MapViewport = Record<'west' | 'south' | 'east' | 'north' | 'width' | 'height', number>;

function viewportOf(map: OlMap): MapViewport {
  const [width = 0, height = 0] = map.getSize() ?? [];
  const extent = transformExtent(map.getView().calculateExtent(), 'EPSG:3857', 'EPSG:4326');
  const [west = 0, south = 0, east = 0, north = 0] = extent.map((degrees) =>
    Number(clamp(degrees, -180, 180).toFixed(5)),
  );
  return { west, south, east, north, width, height };
}

interface Options {
  target: HTMLElement;
  tileUrl: string | undefined;
  zoomLabels: { zoomInTipLabel: string; zoomOutTipLabel: string };
  onPick(position: Coordinates): void;
  onMove(view: MapViewport, isByUser: boolean): void;
  onTiles(areLoading: boolean): void;
}

export interface LiveMap {
  map: OlMap;
  markers: VectorSource;
  /** Any other move is the user's. */
  place(move: (view: View) => void): void;
}

const markerOf = (feature: FeatureLike): MapMarker => feature.get('marker');

export function createMap({
  target,
  tileUrl,
  zoomLabels,
  onPick,
  onMove,
  onTiles,
}: Options): LiveMap {
  const map = new OlMap({ target, controls: [new Zoom(zoomLabels)] });
  map.getView().setMaxZoom(MAX_ZOOM);

  if (tileUrl) {
    const source = new XYZ({ url: tileUrl, maxZoom: MAX_ZOOM });
    source.on('tileloadend', () => onTiles(true));
    source.on('tileloaderror', () => onTiles(false));
    map.addLayer(new TileLayer({ source }));
  }

  const markers = new VectorSource();
  const markerLayer = new VectorLayer({ source: markers, declutter: true });
  map.addLayer(markerLayer);

  const drag = new Translate({
    filter: (feature, layer) => layer === markerLayer && Boolean(markerOf(feature).draggable),
  });
  drag.on('translateend', ({ features }) =>
    onPick(fromMap((features.item(0).getGeometry() as Point).getCoordinates())),
  );
  map.addInteraction(drag);

  const clickAt = (pixel: Pixel): MapMarker['onClick'] =>
    map.forEachFeatureAtPixel(pixel, (feature) => markerOf(feature).onClick, {
      layerFilter: (layer) => layer === markerLayer,
    });
  // 'singleclick' comes 250 ms late, and would undo what was typed or chosen in between.
  map.on('click', ({ pixel, coordinate }) => {
    const onClick = clickAt(pixel);
    if (onClick) onClick();
    else onPick(fromMap(coordinate));
  });
  map.on('pointermove', ({ pixel }) => {
    target.style.cursor = clickAt(pixel) ? 'pointer' : '';
  });

  const view = map.getView();
  const placeOf = (): string => [view.getCenter(), view.getZoom()].join();
  let [placedAt, reported] = ['', ''];
  // Not 'moveend', which is silent about the first view.
  map.on('postrender', () => {
    if (view.getInteracting() || view.getAnimating() || !view.isDef()) return;
    const viewport = viewportOf(map);
    if (JSON.stringify(viewport) !== reported) onMove(viewport, placeOf() !== placedAt);
    reported = JSON.stringify(viewport);
  });

  function place(move: (view: View) => void): void {
    move(view);
    placedAt = placeOf();
  }

  return { map, markers, place };
}
