import * as z from 'zod';
import {
  calendarDate,
  clearable,
  decimal,
  mediaUrl,
  optional,
  text,
  webUrl,
  wholeNumber,
} from '@agent-panel/validation/core';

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
  tower: 'Tower',
  subCommunity: 'Sub-community',
  nameAr: 'Arabic Title',
  descriptionAr: 'Arabic Description',
  plotSize: 'Plot Size',
  availableFrom: 'Available From',
  deposit: 'Deposit',
  videoUrl: 'Video Link',
  tourUrl: 'Virtual Tour Link',
};

export type HomeField = keyof typeof HOME_LABELS;
type ForEach = Record<HomeField, z.ZodType>;

export const HOME_FIELDS = Object.keys(HOME_LABELS) as HomeField[];

const MAX_PLACE_LENGTH = 200;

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
  tower: text(HOME_LABELS.tower, MAX_PLACE_LENGTH),
  subCommunity: text(HOME_LABELS.subCommunity, MAX_PLACE_LENGTH),
  nameAr: text(HOME_LABELS.nameAr, 200),
  descriptionAr: text(HOME_LABELS.descriptionAr, 10_000),
  plotSize: decimal(HOME_LABELS.plotSize, 1, 1_000_000_000),
  availableFrom: calendarDate(HOME_LABELS.availableFrom),
  deposit: decimal(HOME_LABELS.deposit, 0, 1_000_000_000),
  videoUrl: webUrl(HOME_LABELS.videoUrl),
  tourUrl: webUrl(HOME_LABELS.tourUrl),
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
  tower: clearable(homeRules.tower),
  subCommunity: clearable(homeRules.subCommunity),
  nameAr: clearable(homeRules.nameAr),
  descriptionAr: clearable(homeRules.descriptionAr),
  plotSize: clearable(homeRules.plotSize),
  availableFrom: clearable(homeRules.availableFrom),
  deposit: clearable(homeRules.deposit),
  videoUrl: clearable(homeRules.videoUrl),
  tourUrl: clearable(homeRules.tourUrl),
} satisfies ForEach;

export const homeOutput = z.object({
  floorNumber: z.string().nullable(),
  numOfRooms: z.number().nullable(),
  numOfBedrooms: z.number().nullable(),
  numOfBathrooms: z.number().nullable(),
  floorPlanImageURL: z.string().nullable(),
  layoutImageURL: z.string().nullable(),
  addedOnDate: z.string().nullable(),
  tower: z.string().nullable(),
  subCommunity: z.string().nullable(),
  nameAr: z.string().nullable(),
  descriptionAr: z.string().nullable().describe('Plain text'),
  plotSize: z.number().nullable().describe('Square feet'),
  availableFrom: z.string().nullable(),
  deposit: z.number().nullable().describe('AED'),
  videoUrl: z.string().nullable(),
  tourUrl: z.string().nullable(),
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
