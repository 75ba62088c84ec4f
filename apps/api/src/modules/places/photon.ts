import type { Coordinates } from '@agent-panel/domain/core';
import type { Place } from '@agent-panel/validation/core';
import * as z from 'zod';
import { MAX_RESULTS, placeAt } from './gazetteer';

const TIMEOUT_MS = 2500;
/** West, south, east, north. It takes in parts of Qatar, Oman and Saudi Arabia. */
const UAE_BOX = '51.5,22.6,56.5,26.1';

/** Without it, names come in Arabic. A server refuses a language that it did not import, as most did not `ar`. */
const LANGUAGE = 'en';
/** Older servers cannot filter by country, so some of what they find is dropped here. */
const ASKED_RESULTS = 3 * MAX_RESULTS;

const part = z.string().optional();

const photonAnswer = z.object({
  features: z.array(
    z.object({
      geometry: z.object({ coordinates: z.tuple([z.number(), z.number()]) }),
      properties: z.object({
        name: part,
        street: part,
        district: part,
        city: part,
        state: part,
        countrycode: part,
      }),
    }),
  ),
});

async function ask(server: string, path: string, query: Record<string, string>): Promise<Place[]> {
  const url = `${server.replace(/\/$/, '')}/${path}?${new URLSearchParams({ ...query, lang: LANGUAGE })}`;
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`Photon answered ${response.status}`);

  return photonAnswer.parse(await response.json()).features.flatMap(({ geometry, properties }) => {
    const [longitude, latitude] = geometry.coordinates;
    const { name, street, district, city, state } = properties;
    const parts = [...new Set([name, street, district, city, state])].filter(
      (text) => text !== undefined,
    );
    if (!parts[0] || properties.countrycode !== 'AE') return [];
    const areaId = placeAt({ latitude, longitude })?.areaId ?? null;
    return {
      name: parts[0],
      address: parts.join(', '),
      emirate: state ?? null,
      areaId,
      latitude,
      longitude,
    };
  });
}

export function searchPhoton(server: string, text: string): Promise<Place[]> {
  return ask(server, 'api', { q: text, limit: String(ASKED_RESULTS), bbox: UAE_BOX });
}

export function reversePhoton(
  server: string,
  { latitude, longitude }: Coordinates,
): Promise<Place[]> {
  return ask(server, 'reverse', { lat: String(latitude), lon: String(longitude), limit: '1' });
}
