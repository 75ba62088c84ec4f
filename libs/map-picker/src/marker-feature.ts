import type { Coordinates } from '@agent-panel/domain/core';
import type { GlobalToken } from 'antd';
import Feature from 'ol/Feature';
import Point from 'ol/geom/Point';
import { Circle, Fill, Icon, Stroke, Style, Text } from 'ol/style';
import { toMap } from './projection';

export interface MapMarker {
  position: Coordinates;
  /** A theme token's value. The accent by default. */
  colour?: string;
  label?: string;
  /** Makes it a disc with this number on it, in place of a pin. */
  count?: number;
  /** Dragging it reports through `onPick`. */
  draggable?: boolean;
  onClick?(): void;
}

function pinImage(colour: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="40"><path d="M15 39C9 29 1.500 23 1.500 15a13.500 13.500 0 0 1 27 0C28.500 23 21 29 15 39z" fill="${colour}" stroke="#fff" stroke-width="2"/><circle cx="15" cy="15" r="5" fill="#fff"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function discStyle({ count = 0, colour }: MapMarker, token: GlobalToken): Style {
  const text = count.toLocaleString('en', { notation: 'compact' });
  return new Style({
    image: new Circle({
      radius: 12 + 3 * text.length,
      fill: new Fill({ color: colour ?? token.colorPrimary }),
      stroke: new Stroke({ color: token.colorBgContainer, width: 2 }),
      declutterMode: 'none',
    }),
    text: new Text({
      text,
      font: `600 13px ${token.fontFamily}`,
      fill: new Fill({ color: token.colorBgContainer }),
      declutterMode: 'none',
    }),
  });
}

export function markerFeature(marker: MapMarker, token: GlobalToken): Feature<Point> {
  const feature = new Feature({ geometry: new Point(toMap(marker.position)), marker });
  feature.setStyle(
    marker.count
      ? discStyle(marker, token)
      : new Style({
          image: new Icon({
            src: pinImage(marker.colour ?? token.colorPrimary),
            anchor: [0.5, 1],
            // Where markers crowd, labels give way and pins never do.
            declutterMode: 'none',
          }),
          text: new Text({
            text: marker.label,
            offsetY: -50,
            font: `600 12px ${token.fontFamily}`,
            fill: new Fill({ color: token.colorText }),
            stroke: new Stroke({ color: token.colorBgContainer, width: 4 }),
          }),
        }),
  );
  return feature;
}
