import * as z from 'zod';
import { latitude, longitude, text } from './field-schemas';

export const place = z.object({
  name: z.string(),
  /** The name with its emirate, fit for an address field. */
  address: z.string(),
  /** The address in each of the site's languages. `address` is in the caller's. */
  spellings: z.array(z.string()).optional(),
  emirate: z.string().nullable(),
  areaId: z.int().nullable(),
  latitude: z.number(),
  longitude: z.number(),
});

export const placeSearchQuery = z.object({ q: text('Search text', 200) });

const numeral = z.string().trim().min(1).transform(Number);

export const reverseQuery = z.object({
  latitude: numeral.pipe(latitude),
  longitude: numeral.pipe(longitude),
});

export type Place = z.output<typeof place>;
