import { AREAS } from '@agent-panel/domain/core';
import type { GlobalToken } from 'antd';
import Feature from 'ol/Feature';
import MultiPolygon from 'ol/geom/MultiPolygon';
import Point from 'ol/geom/Point';
import VectorLayer from 'ol/layer/Vector';
import VectorSource from 'ol/source/Vector';
import { Circle, Fill, Stroke, Style, Text } from 'ol/style';
import land from './generated/land.json';
import { toMap } from './projection';

/** The coast and the communities' names. It lies under the street tiles, and is the map where they fail. */
export function createOutlineLayer(
  token: GlobalToken,
  translate: (name: string) => string,
): VectorLayer {
  const coast = new Feature(new MultiPolygon(land).transform('EPSG:4326', 'EPSG:3857'));
  coast.setStyle(
    new Style({
      fill: new Fill({ color: token.colorBgLayout }),
      stroke: new Stroke({ color: token.colorBorder, width: 1.5 }),
    }),
  );

  const ink = new Fill({ color: token.colorTextSecondary });
  const dot = new Circle({ radius: 2.5, fill: ink });
  const communities = AREAS.map((area) => {
    const community = new Feature(new Point(toMap(area)));
    const text = new Text({
      text: translate(area.name),
      offsetY: 12,
      font: `12px ${token.fontFamily}`,
      fill: ink,
    });
    community.setStyle(new Style({ image: dot, text, zIndex: 1 }));
    return community;
  });

  return new VectorLayer({
    source: new VectorSource({ features: [coast, ...communities] }),
    background: token.blue2,
    declutter: true,
    zIndex: -1,
  });
}
