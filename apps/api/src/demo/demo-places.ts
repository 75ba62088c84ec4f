import {
  AREAS,
  REFERENCE_LISTS,
  type Area,
  type ReferenceListName,
} from '@agent-panel/domain/core';
import type { StoredHighlight } from '../modules/estates';

export function demoArea(name: string): Area {
  const area = AREAS.find((candidate) => [candidate.name, ...candidate.shortForms].includes(name));
  if (!area) throw new Error(`The demo names an unknown area: ${name}`);
  return area;
}

export function demoId(list: ReferenceListName, name: string): number {
  const item = REFERENCE_LISTS[list].find((candidate) => candidate.name === name);
  if (!item) throw new Error(`The demo names an unknown item of ${list}: ${name}`);
  return item.id;
}

const NEARBY: [label: string, type: string, north: number, east: number][] = [
  ['Community school', 'School', -0.004, 0.003],
  ['Neighbourhood park', 'Park', 0.002, 0.0035],
  ['Retail centre', 'Mall', -0.003, -0.002],
];

/** Made-up places around a community's centre. */
export function demoHighlights({ latitude, longitude }: Area): StoredHighlight[] {
  return NEARBY.map(([label, type, north, east], index) => ({
    id: index + 1,
    label,
    typeId: demoId('highlightTypes', type),
    latitude: Number((latitude + north).toFixed(6)),
    longitude: Number((longitude + east).toFixed(6)),
  }));
}
