import { EMIRATES, placeKey, ruleMessage } from '@agent-panel/domain/core';
import * as z from 'zod';
import { decimal, latitude, longitude, referenceId, text } from './field-schemas';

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

const placeName = (label: string): z.ZodString =>
  text(label, 80).refine(
    (name) => name === '' || (/\p{L}/u.test(placeKey(name)) && !/[,،|>]/.test(name)),
    ruleMessage('{{label}} must be one name, with letters and no comma.', { label }),
  );

export const areaInput = z.object({
  name: placeName('Name'),
  emirate: z
    .string('Choose an emirate.')
    .refine((name) => EMIRATES.includes(name), 'Choose an emirate.'),
  latitude: decimal('Latitude', 22, 27),
  longitude: decimal('Longitude', 51, 57),
});

export const spellingInput = z.object({
  areaId: referenceId('Community', 'areas'),
  text: placeName('Spelling'),
});

export const addedArea = place
  .pick({ name: true, latitude: true, longitude: true })
  .extend({ id: z.int(), emirate: z.string() });
export const addedSpelling = z.object({ id: z.int(), areaId: z.int(), text: z.string() });
export const addedPlaces = z.object({
  areas: z.array(addedArea),
  spellings: z.array(addedSpelling),
});

export type AreaInput = z.output<typeof areaInput>;
export type SpellingInput = z.output<typeof spellingInput>;
export type Place = z.output<typeof place>;
