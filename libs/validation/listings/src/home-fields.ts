import * as z from 'zod';
import { calendarDate, mediaUrl, optional, text, wholeNumber } from '@agent-panel/validation/core';

// The fields of one home that need no rule but their own. Each is a column of the same name, and
// the server stores, returns, imports and records whichever are named here.

export const HOME_LABELS = {
  floorNumber: 'Floor Number',
  numOfRooms: 'Rooms',
  numOfBedrooms: 'Bedrooms',
  numOfBathrooms: 'Bathrooms',
  floorPlanImageURL: 'Floor Plan Image',
  layoutImageURL: 'Layout Image',
  addedOnDate: 'Added On',
};

export type HomeField = keyof typeof HOME_LABELS;
type ForEach = Record<HomeField, z.ZodType>;

export const HOME_FIELDS = Object.keys(HOME_LABELS) as HomeField[];

export const homeRules = {
  floorNumber: z.preprocess(
    (value) => (typeof value === 'number' ? String(value) : value),
    text(HOME_LABELS.floorNumber, 20),
  ),
  numOfRooms: wholeNumber(HOME_LABELS.numOfRooms, 1, 10_000),
  numOfBedrooms: wholeNumber(HOME_LABELS.numOfBedrooms, 0, 10_000),
  numOfBathrooms: wholeNumber(HOME_LABELS.numOfBathrooms, 0, 10_000),
  floorPlanImageURL: mediaUrl(HOME_LABELS.floorPlanImageURL),
  layoutImageURL: mediaUrl(HOME_LABELS.layoutImageURL),
  addedOnDate: calendarDate(HOME_LABELS.addedOnDate),
} satisfies ForEach;

/** A new field is `clearable`, so that a client which does not know it leaves it as it is. */
export const homeInput = {
  floorNumber: optional(homeRules.floorNumber),
  numOfRooms: optional(homeRules.numOfRooms),
  numOfBedrooms: optional(homeRules.numOfBedrooms),
  numOfBathrooms: optional(homeRules.numOfBathrooms),
  floorPlanImageURL: optional(homeRules.floorPlanImageURL),
  layoutImageURL: optional(homeRules.layoutImageURL),
  addedOnDate: optional(homeRules.addedOnDate),
} satisfies ForEach;

export const homeOutput = z.object({
  floorNumber: z.string().nullable(),
  numOfRooms: z.number().nullable(),
  numOfBedrooms: z.number().nullable(),
  numOfBathrooms: z.number().nullable(),
  floorPlanImageURL: z.string().nullable(),
  layoutImageURL: z.string().nullable(),
  addedOnDate: z.string().nullable(),
} satisfies ForEach);

export type HomeValues = z.output<typeof homeOutput>;

/** The home's fields, out of a request or an imported row. */
export function homeValues<Values extends Partial<HomeValues>>(
  values: Values,
): Pick<Values, HomeField> {
  return Object.fromEntries(HOME_FIELDS.map((name) => [name, values[name]])) as Pick<
    Values,
    HomeField
  >;
}
